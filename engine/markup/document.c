/* Builds the tree from md4c's events. */
#include "engine/markup/document.h"

#include "engine/markup/verbatim.h"

#include <md4c.h>
#include <string.h>

/* Blocks or spans nested deeper than this lose their markup and keep their text. */
enum { DEEPEST_BLOCK = 24, DEEPEST_SPAN = DEEPEST_BLOCK + 8 };

/* Empty cells, and links that share a long address, can make a short text into a huge tree. */
enum { BUDGET_AT_LEAST = 10000, BUDGET_A_BYTE = 2, ADDRESS_BYTES_A_NODE = 32 };

typedef struct {
    const char *source, *end;
    const char *masked; /* the copy of the source that md4c reads */
    const char *read;   /* the end of the last text taken from the source */
    gssize budget;      /* in nodes */
    GPtrArray *open;    /* Node: for each element entered, where its content goes */
    unsigned spans;     /* how many of those are spans */
} Builder;

Node *node_new(NodeKind kind) {
    Node *node = g_new0(Node, 1);
    node->kind = kind;
    node->children = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
    node->text = g_string_new(NULL);
    return node;
}

void node_free(Node *node) {
    g_ptr_array_unref(node->children);
    g_string_free(node->text, true);
    g_free(node->target);
    g_free(node);
}

static Node *innermost(const Builder *builder) {
    return builder->open->pdata[builder->open->len - 1];
}

static Node *add_child(Node *parent, NodeKind kind) {
    Node *child = node_new(kind);
    g_ptr_array_add(parent->children, child);
    return child;
}

static Node *last_or_new_child(Node *parent, NodeKind kind) {
    Node *last = node_child(parent, parent->children->len - 1);
    return last && last->kind == kind ? last : add_child(parent, kind);
}

/* Where words go. md4c leaves out the paragraphs of a tight list, so they are made here. */
static Node *sentence(const Builder *builder) {
    Node *parent = innermost(builder);
    if (parent->kind != NODE_ENTRY && parent->kind != NODE_QUOTE)
        return parent;
    Node *paragraph = last_or_new_child(parent, NODE_PARAGRAPH);
    paragraph->tight = true;
    return paragraph;
}

static bool in_source(const Builder *builder, const char *text) {
    return (guintptr)text >= (guintptr)builder->source && (guintptr)text < (guintptr)builder->end;
}

/* md4c points into the masked copy, and the same place in the source has what was written. */
static const char *unmasked(const Builder *builder, const char *text) {
    guintptr offset = (guintptr)text - (guintptr)builder->masked;
    return offset < (guintptr)(builder->end - builder->source) ? builder->source + offset : text;
}

/* Returns what md4c expects of a callback: 0 to go on. */
static int enter(Builder *builder, Node *node) {
    g_ptr_array_add(builder->open, node);
    builder->budget -= 1 + (node->target ? strlen(node->target) / ADDRESS_BYTES_A_NODE : 0);
    return builder->budget < 0 ? -1 : 0;
}

static int leave(Builder *builder) {
    g_ptr_array_set_size(builder->open, builder->open->len - 1);
    return 0;
}

/* On some tangles of brackets md4c 0.4.8 leaves a span open, or ends one that it never began. */
static void leave_all_spans(Builder *builder) {
    for (; builder->spans; builder->spans--)
        leave(builder);
}

static void add_entity(GString *text, const char *entity, size_t size) {
    /* Only the commonest names, since `p = &copy;` is C. */
    static const char *const named[][2] = {{"&amp;", "&"},   {"&lt;", "<"},   {"&gt;", ">"},
                                           {"&quot;", "\""}, {"&apos;", "'"}, {"&nbsp;", "\u00a0"}};
    if (entity[1] == '#') {
        bool hex = g_ascii_tolower(entity[2]) == 'x';
        gunichar c = g_ascii_strtoull(entity + 2 + hex, NULL, hex ? 16 : 10);
        g_string_append_unichar(text, c && g_unichar_validate(c) ? c : 0xfffd);
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (strncmp(entity, named[i][0], size) == 0) {
            g_string_append(text, named[i][1]);
            return;
        }
    }
    g_string_append_len(text, entity, size);
}

static char *attribute_text(const Builder *builder, const MD_ATTRIBUTE *attribute) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; attribute->size && attribute->substr_offsets[i] < attribute->size; i++) {
        const char *part = unmasked(builder, attribute->text) + attribute->substr_offsets[i];
        size_t size = attribute->substr_offsets[i + 1] - attribute->substr_offsets[i];
        if (attribute->substr_types[i] == MD_TEXT_ENTITY)
            add_entity(text, part, size);
        else
            g_string_append_len(text, part, size);
    }
    return g_string_free(text, false);
}

/* ---- Blocks --------------------------------------------------------------------------------- */

static void describe_fence(const Builder *builder, Node *block, const MD_BLOCK_CODE_DETAIL *fence) {
    g_autofree char *info = attribute_text(builder, &fence->info);
    block->target = attribute_text(builder, &fence->lang);
    block->numbered = g_str_has_suffix(info, " numbered");
}

static void describe_block(const Builder *builder, Node *node, const Node *parent,
                           MD_BLOCKTYPE type, const void *detail) {
    static const Alignment alignments[] = {
        [MD_ALIGN_CENTER] = ALIGN_CENTRE, [MD_ALIGN_RIGHT] = ALIGN_RIGHT};
    if (type == MD_BLOCK_UL) {
        node->tight = ((const MD_BLOCK_UL_DETAIL *)detail)->is_tight;
    } else if (type == MD_BLOCK_OL) {
        node->marker = MARKER_NUMBER;
        node->tight = ((const MD_BLOCK_OL_DETAIL *)detail)->is_tight;
        node->number = ((const MD_BLOCK_OL_DETAIL *)detail)->start;
    } else if (node->kind == NODE_ENTRY) {
        node->number = parent->number + parent->children->len - 1;
    } else if (node->kind == NODE_HEADING) {
        node->number = ((const MD_BLOCK_H_DETAIL *)detail)->level;
    } else if (node->kind == NODE_CELL) {
        node->alignment = alignments[((const MD_BLOCK_TD_DETAIL *)detail)->align];
    } else if (node->kind == NODE_BLOCK) {
        describe_fence(builder, node, detail);
    }
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data) {
    static const NodeKind kinds[] = {
        [MD_BLOCK_QUOTE] = NODE_QUOTE, [MD_BLOCK_UL] = NODE_LIST,     [MD_BLOCK_OL] = NODE_LIST,
        [MD_BLOCK_LI] = NODE_ENTRY,    [MD_BLOCK_HR] = NODE_RULE,     [MD_BLOCK_H] = NODE_HEADING,
        [MD_BLOCK_CODE] = NODE_BLOCK,  [MD_BLOCK_P] = NODE_PARAGRAPH, [MD_BLOCK_TABLE] = NODE_TABLE,
        [MD_BLOCK_TR] = NODE_ROW,      [MD_BLOCK_TH] = NODE_CELL,     [MD_BLOCK_TD] = NODE_CELL};
    Builder *builder = data;
    leave_all_spans(builder);
    Node *parent = innermost(builder), *node = parent;
    NodeKind kind = kinds[type];
    bool nests = kind == NODE_QUOTE || kind == NODE_LIST ||
                 (kind == NODE_ENTRY && parent->kind != NODE_LIST);
    if (kind != NODE_DOCUMENT && !(nests && builder->open->len > DEEPEST_BLOCK)) {
        node = add_child(parent, kind);
        describe_block(builder, node, parent, type, detail);
    }
    return enter(builder, node);
}

/* md4c turns the tabs that start a line of code into spaces. Where the fence is at the left
 * margin and names a language, the lines can be taken from the source as they are. */
static void restore_tabs(const Builder *builder, GString *code, const char *info) {
    const char *fence = info;
    while (fence > builder->source && fence[-1] != '\n')
        fence--;
    const char *start = strchr(info, '\n'), *end = start;
    if (!strchr("`~", *fence) || !start)
        return;
    for (size_t i = 0; end && i < code->len; i++)
        if (code->str[i] == '\n')
            end = strchr(end + 1, '\n');
    if (end)
        g_string_append_len(g_string_truncate(code, 0), start + 1, end - start);
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data) {
    Builder *builder = data;
    const MD_BLOCK_CODE_DETAIL *fence = detail;
    leave_all_spans(builder);
    const char *info = type == MD_BLOCK_CODE ? unmasked(builder, fence->info.text) : NULL;
    if (in_source(builder, info))
        restore_tabs(builder, innermost(builder)->text, info);
    return leave(builder);
}

/* ---- Spans and text ------------------------------------------------------------------------- */

static int enter_span(MD_SPANTYPE type, void *detail, void *data) {
    static const struct {
        NodeKind kind;
        const char *delimiter;
    } spans[MD_SPAN_U + 1] = {
        [MD_SPAN_EM] = {NODE_EMPHASIS, "*"},    [MD_SPAN_STRONG] = {NODE_STRONG, "**"},
        [MD_SPAN_A] = {NODE_LINK, NULL},        [MD_SPAN_CODE] = {NODE_CODE, NULL},
        [MD_SPAN_LATEXMATH] = {NODE_MATH, "$"}, [MD_SPAN_LATEXMATH_DISPLAY] = {NODE_MATH, "$$"},
    };
    Builder *builder = data;
    Node *node = sentence(builder);
    /* An image has no node, so its alternative text joins the sentence. */
    if (spans[type].kind != NODE_DOCUMENT && builder->open->len <= DEEPEST_SPAN) {
        node = add_child(node, spans[type].kind);
        node->delimiter = spans[type].delimiter;
        if (type == MD_SPAN_A)
            node->target = attribute_text(builder, &((const MD_SPAN_A_DETAIL *)detail)->href);
    }
    builder->spans++;
    return enter(builder, node);
}

static int leave_span(G_GNUC_UNUSED MD_SPANTYPE type, G_GNUC_UNUSED void *detail, void *data) {
    Builder *builder = data;
    if (!builder->spans)
        return 0;
    builder->spans--;
    return leave(builder);
}

/* md4c does not say which mark made the emphasis, but its first text lies just after that mark. */
static void note_underscores(const Builder *builder, Node *node, const char *text) {
    bool emphasised = node->kind == NODE_EMPHASIS || node->kind == NODE_STRONG;
    if (emphasised && !node->children->len && in_source(builder, text) && text[-1] == '_')
        node->delimiter = node->kind == NODE_STRONG ? "__" : "_";
}

static bool break_is_meant(const Builder *builder) {
    const char *newline = strchr(builder->read, '\n');
    return newline && verbatim_keeps_break(builder->source, newline);
}

static int add_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *data) {
    Builder *builder = data;
    Node *node = sentence(builder);
    if (type == MD_TEXT_BR || (type == MD_TEXT_SOFTBR && break_is_meant(builder))) {
        add_child(node, NODE_BREAK);
        return 0;
    }
    text = unmasked(builder, text);
    builder->read = in_source(builder, text) ? text + size : builder->read;
    note_underscores(builder, node, text);
    if (node->kind != NODE_BLOCK && node->kind != NODE_CODE && node->kind != NODE_MATH)
        node = last_or_new_child(node, NODE_TEXT);

    if (type == MD_TEXT_ENTITY)
        add_entity(node->text, text, size);
    else if (type == MD_TEXT_SOFTBR)
        g_string_append_c(node->text, ' ');
    else
        g_string_append_len(node->text, text, size);
    return 0;
}

static char *with_newlines(const char *text) {
    char *copy = g_strdup(text), *end = copy;
    for (; *text; text++)
        if (text[0] != '\r' || text[1] != '\n')
            *end++ = *text == '\r' ? '\n' : *text;
    *end = '\0';
    return copy;
}

Node *document_parse(const char *markdown) {
    static const MD_PARSER parser = {
        .flags =
            MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = add_text,
    };
    g_autofree char *source = with_newlines(markdown);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_autofree char *masked = verbatim_mask(source);
    size_t size = strlen(source);
    Builder builder = {.source = source,
                       .end = source + size,
                       .masked = masked,
                       .read = source,
                       .budget = BUDGET_AT_LEAST + size * BUDGET_A_BYTE,
                       .open = open};
    Node *document = node_new(NODE_DOCUMENT);
    g_ptr_array_add(open, document);
    if (md_parse(masked, size, &parser, &builder) != 0 || builder.budget < 0) {
        g_ptr_array_set_size(document->children, 0);
        g_string_append(add_child(document, NODE_BLOCK)->text, source);
    }
    document_settle(document);
    return document;
}
