/* What a user types into a search, as terms. It is never read as FTS5's query language. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Each term is a word, or a phrase with single spaces. With `loosely`, quotes make no phrase. */
GStrv terms_read(const char *query, bool loosely);
char *terms_write(GStrv terms); /* as a user would type them */

/* FTS5 drops punctuation ("signs"), so a term such as `i++` or `<-` is searched for as written. */
bool term_has_signs(const char *term);
char *terms_match(GStrv terms);   /* FTS5's query for those with no signs; it may be "" */
char *terms_pattern(GStrv terms); /* a regular expression that finds them in a text */
