/* Regular expressions, on PCRE2. Any thread may call these, and each compiles a pattern once. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* ---- Authors' patterns, which must match a whole text, and in which `.` matches a newline ---- */

typedef enum { REGEX_NO, REGEX_YES, REGEX_UNDECIDED /* a limit was reached */ } RegexMatch;

/* What is wrong with the pattern, or NULL if nothing is. */
char *regex_fault(const char *pattern);
/* The text may hold any bytes. A faulty pattern is undecided. */
RegexMatch regex_match_whole(const char *pattern, const char *text, size_t length);
/* A pattern that matches just this text. */
char *regex_escape(const char *text);

/* ---- runkey's own patterns, in which a fault is a bug ----------------------------------------
 * These have PCRE2's plain meaning. A pattern sees bytes unless it starts with REGEX_UNICODE, `.`
 * matches a newline only after (?s), and ^ and $ match at each line only after (?m). */

#define REGEX_UNICODE "(*UTF)(*UCP)"

bool regex_occurs(const char *pattern, const char *text);
/* The first match and then its groups, with "" for one that took no part; or NULL. */
GStrv regex_find(const char *pattern, const char *text);
/* The same for every match. */
GPtrArray *regex_find_all(const char *pattern, const char *text);

typedef struct {
    size_t start, end;
    unsigned mark; /* the number in the last (*:N) that the match passed, or 0 */
} RegexSpan;

GArray *regex_spans(const char *pattern, const char *text); /* RegexSpan, for every match */
/* Replaces every match. In the replacement, $1 is a group and $$ is a dollar sign. */
char *regex_substitute(const char *pattern, const char *text, const char *replacement);
/* The pieces between matches, with each match's groups between them. An empty text has none. */
GStrv regex_split(const char *pattern, const char *text);
