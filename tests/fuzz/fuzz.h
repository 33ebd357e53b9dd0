/* A fuzz target is one file in targets/. guided.c drives it with libFuzzer, and seeded.c with a
 * small mutator. seeds.bash names its seeds, and inputs/ keeps each input that found a fault. */
#pragma once

#include "engine/markup/styled.h"

#include <jansson.h>
#include <stdbool.h>

/* Each target defines this. It aborts if a property fails, and returns whether the input was sound
 * enough to get past the parser. The input may hold any bytes. */
bool fuzz_one(const GString *input);

/* The same text as Windows saves it: with a BOM, and CRLF. NULL if it has either already. */
GString *saved_on_windows(const GString *text);

unsigned count_lines(const GString *text); /* at most, whichever way they end */
void assert_printable(const char *text);
void assert_fit_for_terminal(const Styled *styled);
/* It is well-formed XML that runs and fetches nothing. */
void assert_inert(const char *xml);
/* The value of an XPath expression in the XML, as text. */
char *ask_xml(const char *xml, const char *xpath);

/* Changing bytes seldom changes the type of a JSON value, so this does: the text's hash picks one
 * value, and what replaces it. NULL if the text is not JSON. */
char *with_a_value_replaced(const char *text);

/* An empty folder of this process's own. Each call empties it again. */
const char *scratch_folder(void);
char *scratch_file(const char *folder, const char *name, const char *bytes, gssize length);
