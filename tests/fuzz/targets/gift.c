/* GIFT. */
#include "engine/exchange/in/old.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/importers.h"

bool fuzz_one(const GString *input) {
    return fuzz_importer(gift_importer, input);
}
