/* Pieces of patterns that the traits of several languages share.
 *
 * Highlighting takes linear time because no pattern fails after reading far: repeats are possessive
 * or bounded, and a string or comment that is never closed runs to the end of its line or text. */
#pragma once

#define REST_OF_LINE "[^\\n]*+"
#define UP_TO(closing) "(?s:.*?)(?:" closing "|\\z)"
#define QUOTED(q) q "(?:[^" q "\\\\\\n]++|\\\\(?s:.))*+" q "?"
#define SLASH_COMMENT "//" REST_OF_LINE "|/\\*" UP_TO("\\*/")
#define C_STRING QUOTED("\"") "|" QUOTED("'")

#define STANDARD_ERROR_NAMES "\\b(?:stderr|perror|cerr|clog|STDERR_FILENO)\\b"

/* Signs of a language in code that has no label. Each list rules out the languages after it. */
#define SIGNS_OF_OTHER_MAIN "\\b(public|static) (static )?\\w+ [mM]ain\\b|\\b(fn|fun|func) main\\("
#define SIGNS_OF_CPP                                                                               \
    "(?s)\\A(?=.*(std::|using namespace|cout *<<|#include ?<\\w+>)).*\\bmain\\s*\\("
#define SIGNS_AGAINST_C SIGNS_OF_OTHER_MAIN "|std::|cout *<<|\\$\\w+ *=|" SIGNS_OF_CPP
#define SIGNS_OF_C                                                                                 \
    "(?<!def )\\bmain\\s*+\\([^{]{0,400}+\\{|(?<![.\\w])(printf|puts|putchar) *\\([^)]{0,400}+\\)"
