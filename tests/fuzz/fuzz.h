/* A fuzz target is one file in targets/. guided.c drives it with libFuzzer, and seeded.c with a
 * small mutator. seeds.bash names its seeds, and inputs/ keeps each input that found a fault. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Each target defines this. It aborts if a property fails, and returns whether the input was sound
 * enough to get past the parser. The input may hold any bytes. */
bool fuzz_one(const GString *input);

/* The same text as Windows saves it: with a BOM, and CRLF. NULL if it has either already. */
GString *saved_on_windows(const GString *text);

unsigned count_lines(const GString *text); /* at most, whichever way they end */
void assert_printable(const char *text);
