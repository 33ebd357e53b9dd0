/* Another program's text, as the lines that its reader saw. Each is kept both as plain text, in
 * which code can be found, and as Markdown. */
#pragma once

#include "engine/base/lazy/xml.h"
#include "runner/regex.h"

#include <jansson.h>

/* MARKUP_AUTO is Moodle's own: plain text that may hold HTML. */
typedef enum { MARKUP_PLAIN, MARKUP_MARKDOWN, MARKUP_HTML, MARKUP_AUTO } Markup;

typedef enum {
    LINE_PROSE,  /* it may yet turn out to be code */
    LINE_SHAPED, /* its Markdown must stay as it is: a list's entry, a table's row */
    LINE_CODE,   /* a whole block, in `plain` */
} LineKind;

typedef struct {
    LineKind kind;
    bool opens;       /* it starts a paragraph */
    bool of_program;  /* an export marked it with CLASS_PROGRAM */
    bool has_raw_tex; /* a formula that runkey cannot show */
    GString *plain, *markdown;
    char *language; /* of code, as its author named it; or NULL */
} Line;

/* What a text may refer to. Both are borrowed. */
typedef struct {
    GHashTable *attached;  /* see images.h */
    const json_t *carried; /* from an earlier text of its question, or NULL */
} PassageContext;

typedef struct {
    PassageContext context;
    GHashTable *pictures;   /* those that it shows, by the names of their new files */
    GPtrArray *lines;       /* Line */
    GPtrArray *attachments; /* the names of the images and files that it lacks */
    json_t *carried;        /* what an export put in CARRIED_ATTRIBUTE, or NULL */
    bool is_cut;            /* its HTML could not be read to the end */
} Passage;

/* Patterns: C's main, a call that prints, and the number that a book puts before a line of code. */
#define C_MAIN "\\bmain\\s*+\\([^{]{0,400}+\\{"
#define C_PRINTS "(?<![.\\w])(printf|puts|putchar) *\\([^)]{0,400}+\\)"
#define LINE_NUMBER "\\d{1,3}+(?:[.:)]|(?=\\s))"

/* `text` is printable. */
Passage *passage_read(const char *text, Markup markup, PassageContext context);
void passage_free(Passage *passage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Passage, passage_free)

/* Neither starts or ends with a blank line, and each is NULL if it would be empty. */
char *passage_markdown(const Passage *passage, bool wrapped);
char *passage_plain(const Passage *passage);

Line *passage_line(const Passage *passage, unsigned index);
Line *passage_add(Passage *passage, LineKind kind);
void line_add_text(Line *line, const char *text); /* TeX in Moodle's delimiters becomes math */
void line_add_attachment(Line *line, Passage *passage, const char *address);

/* With `keep_lines`, the text may be plain: then it adds nothing, and returns false. */
bool passage_add_html(Passage *passage, const char *html, bool keep_lines);
void passage_find_code(Passage *passage);

/* Replaces every match in an allocated text, and returns what `*text` now is. */
char *substitute(char **text, const char *pattern, const char *replacement);
/* "" if there is no such attribute, or no node. */
const char *xml_attribute(const xmlNode *node, const char *name);
bool xml_is(const xmlNode *node, const char *element);
