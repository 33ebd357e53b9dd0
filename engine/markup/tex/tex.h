/* The TeX that exam questions use, as a tree, and the ways to show it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    TEX_LONGEST = 16384 /* bytes */,
    TEX_DEEPEST = 32,
    TEX_MOST_COLUMNS = 64,
    TEX_MOST_ROWS = 256
};

typedef enum {
    /* These have only `text`. */
    TEX_LETTER,
    TEX_NUMBER,
    TEX_SIGN,
    TEX_PREFIX,
    TEX_OPERATOR,
    TEX_RELATION,
    TEX_PUNCTUATION,
    TEX_OPENING,
    TEX_CLOSING,
    TEX_FUNCTION,
    TEX_LARGE, /* a sum or an integral */
    TEX_WORDS,
    TEX_SPACE, /* `text` is its width in ems */
    /* These have parts. One that was not given is an empty row. */
    TEX_ROW,
    TEX_FRACTION, /* above, below */
    TEX_BINOMIAL, /* above, below */
    TEX_ROOT,     /* radicand, degree */
    TEX_SCRIPTS,  /* base, lower, upper */
    TEX_STACK,    /* base, under, over */
    TEX_ACCENT,   /* base; `text` is the mark, and then its combining form if it has one */
    TEX_OVERLINE, /* likewise */
    TEX_UNDERLINE,
    TEX_BOX,
    TEX_FENCED, /* opening, content, closing */
    TEX_TABLE,  /* rows of cells; `text` has l, c or r for each column, and | for each rule */
    TEX_KINDS,
} TexKind;

typedef struct {
    TexKind kind;
    char *text;
    GPtrArray *parts; /* TexNode */
    const char *font; /* "roman", "bold", "italic", "sans" or "mono"; NULL for the usual one */
    bool spaced;      /* white space came before it */
    bool limits;      /* its scripts go under and over it */
    bool large;       /* a fraction or a whole formula that asks for the size of a display */
    bool ruled;       /* a table's row with a rule above it, or a table with one below */
    bool equations;   /* a table whose columns pair up, to be aligned where they meet */
} TexNode;

typedef struct {
    TexNode *root;                 /* NULL if it cannot be shown */
    char *fault;                   /* why not */
    size_t fault_at, fault_length; /* the piece of the source that is to blame */
    char *portable; /* the source, with what only runkey allows put as MathJax needs it */
} Tex;

/* `source` is printable UTF-8. It takes linear time. */
Tex *tex_parse(const char *source);
void tex_free(Tex *tex);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tex, tex_free)

bool tex_knows(const char *command); /* which starts after the backslash, and may run on */

static inline const TexNode *tex_part(const TexNode *node, unsigned index) {
    return index < node->parts->len ? node->parts->pdata[index] : NULL;
}

static inline bool tex_is_empty(const TexNode *node) {
    return node->kind == TEX_ROW && !node->parts->len;
}

/* The kind that decides its spacing: that of its base, if it has scripts. NULL starts a row. */
static inline TexKind tex_role(const TexNode *node) {
    while (node && (node->kind == TEX_SCRIPTS || node->kind == TEX_STACK))
        node = tex_part(node, 0);
    return node ? node->kind : TEX_OPENING;
}

/* The alignment of a table's column, and whether a rule stands before it. */
char tex_column(const TexNode *table, unsigned column, bool *ruled);
unsigned tex_column_count(const TexNode *table);

void tex_add_mathml(GString *html, const TexNode *root, bool display);

char *tex_to_line(const TexNode *root);
/* As lines of at most `width` columns, with tables in two dimensions, and in a display overlines
 * too. NULL if it needs only one line, or does not fit. */
GStrv tex_draw(const TexNode *root, bool display, unsigned width, unsigned *baseline);
