/* Looking at source text and at tools' messages, without parsing either. */
#pragma once

#include "runner/regex.h"

/* C, C++ or Go with its comments, and the insides of its literals, turned to spaces. Every other
 * byte keeps its place. */
char *source_skeleton(const char *code);

/* Whether that position is outside every comment and literal. */
bool source_is_code(const char *code, const char *position);

/* The first line of the snippet that a tool's message names, or 0. */
unsigned snippet_line_in(const char *message);
unsigned number_in(const char *digits);
/* The line on which `position` lies in `text`. */
unsigned line_at(const char *text, const char *position);
/* At most that many lines from the start of the text. */
char *first_lines(const char *text, unsigned count);

/* A command line in the making. Its `pdata` is always a list that ends in NULL. */
GPtrArray *words_new(void);
void words_add(GPtrArray *words, ...) G_GNUC_NULL_TERMINATED;
void words_add_all(GPtrArray *words, const char *const *list); /* which may be NULL */
/* This list lasts only to the end of its block, and the body of an `if` is a block. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define AS_WORDS(array) ((const char *const *)(array)->pdata)
