#pragma once

#include "engine/exchange/format.h"

/* What an importer accepts loads as a question, and is the same when saved on Windows. */
bool fuzz_importer(Importer *importer, const GString *input);
