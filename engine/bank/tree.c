/* Builds the tree from libyaml's events, within limits that libyaml does not have. */
#include "engine/bank/tree.h"

#include <yaml.h>

enum { DEEPEST = 16, ALIAS_GROWTH = 10 };

typedef struct {
    Node *node; /* NULL while it is still being read */
    Position at;
    bool used;
} YamlAnchor;

typedef struct {
    Reader *reader;
    const Document *document;
    yaml_parser_t parser;
    yaml_event_t event;
    GHashTable *anchors; /* YamlAnchor, by name */
    size_t weight;       /* of all that aliases have repeated */
    bool stopped;
    const char *cursor; /* the character at `mark` */
    yaml_mark_t mark;
} TreeBuilder;

/* ---- Readers -------------------------------------------------------------------------------- */

static void node_free(void *data) {
    Node *node = data;
    g_free(node->text);
    g_clear_pointer(&node->children, g_ptr_array_unref);
    g_free(node);
}

Reader *reader_new(const char *file, Diagnostics *diagnostics) {
    Reader *reader = g_new(Reader, 1);
    *reader = (Reader){file, diagnostics, 0, g_ptr_array_new_with_free_func(node_free)};
    return reader;
}

void reader_free(Reader *reader) {
    g_ptr_array_unref(reader->nodes);
    g_free(reader);
}

Diagnostic *reader_report(Reader *reader, Severity severity, Position at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    reader->errors += severity == SEVERITY_ERROR;
    return diagnostics_add(reader->diagnostics, severity, reader->file, at, "%s", message);
}

/* ---- Events --------------------------------------------------------------------------------- */

static bool advance(TreeBuilder *builder) {
    yaml_event_delete(&builder->event);
    if (!builder->stopped && !yaml_parser_parse(&builder->parser, &builder->event)) {
        syntax_report(builder->reader, builder->document, &builder->parser);
        builder->stopped = true;
    }
    return !builder->stopped;
}

static Position here(const TreeBuilder *builder) {
    yaml_mark_t mark = builder->event.start_mark;
    return (Position){builder->document->line + mark.line, mark.column + 1};
}

/* libyaml gives positions in characters and in order, so one cursor finds them all in one pass. */
static const char *seek(TreeBuilder *builder, yaml_mark_t to) {
    const char *end = builder->document->text + builder->document->length;
    yaml_mark_t *at = &builder->mark;
    for (; at->line < to.line && builder->cursor < end; at->line++, at->column = 0)
        builder->cursor = strchr(builder->cursor, '\n') + 1;
    for (; at->column < to.column && builder->cursor < end; at->column++)
        builder->cursor = g_utf8_next_char(builder->cursor);
    return builder->cursor;
}

/* ---- Nodes ---------------------------------------------------------------------------------- */

static Node *node_new(TreeBuilder *builder, NodeKind kind, Written written) {
    Node *node = g_new(Node, 1);
    *node = (Node){.kind = kind, .written = written, .at = here(builder), .weight = 1};
    node->children = kind == NODE_TEXT ? NULL : g_ptr_array_new();
    g_ptr_array_add(builder->reader->nodes, node);
    return node;
}

static Node *refuse(TreeBuilder *builder, Node *node, const char *sign, const char *meaning) {
    diagnostic_help(reader_error(builder->reader, node->at, "YAML reads `%s` as %s", sign, meaning),
                    QUOTE_IT);
    node->written = WRITTEN_WRONGLY;
    return node;
}

/* A bare `&x + 1` is far more likely C than YAML, so bare text takes no anchor. */
static YamlAnchor *read_properties(TreeBuilder *builder, Node *node, const void *name,
                                   const void *tag) {
    if (tag)
        refuse(builder, node, "!", "a tag, and drops the word that it starts");
    if (!name)
        return NULL;
    bool bare = node->kind == NODE_TEXT && node->written == WRITTEN_BARE;
    YamlAnchor *anchor = g_new0(YamlAnchor, 1);
    *anchor = (YamlAnchor){.at = node->at, .used = bare};
    if (bare)
        refuse(builder, node, "&", "an anchor, and drops the word that it starts");
    if (!g_hash_table_contains(builder->anchors, name)) {
        g_hash_table_insert(builder->anchors, g_strdup(name), anchor);
        return anchor;
    }
    reader_error(builder->reader, node->at, "the anchor `&%s` is set twice", (const char *)name);
    g_free(anchor);
    return NULL;
}

static Node *build_text(TreeBuilder *builder, bool in_brackets) {
    static const Written styles[] = {[YAML_SINGLE_QUOTED_SCALAR_STYLE] = WRITTEN_QUOTED,
                                     [YAML_DOUBLE_QUOTED_SCALAR_STYLE] = WRITTEN_QUOTED,
                                     [YAML_LITERAL_SCALAR_STYLE] = WRITTEN_LITERAL,
                                     [YAML_FOLDED_SCALAR_STYLE] = WRITTEN_FOLDED};
    const yaml_event_t *event = &builder->event;
    Node *node = node_new(builder, NODE_TEXT, styles[event->data.scalar.style]);
    node->text = g_strdup((const char *)event->data.scalar.value);
    node->weight += event->data.scalar.length;
    const char *before = builder->cursor;
    node->start = seek(builder, event->start_mark);
    node->after_comment = memchr(before, '#', node->start - before);
    node->end = seek(builder, event->end_mark);
    node->in_brackets = in_brackets;
    if (strlen(node->text) < event->data.scalar.length)
        refuse(builder, node, "\\0", "a NUL character, which text cannot hold");
    YamlAnchor *anchor =
        read_properties(builder, node, event->data.scalar.anchor, event->data.scalar.tag);
    if (anchor)
        anchor->node = node;
    return node;
}

static Node *build_alias(TreeBuilder *builder) {
    YamlAnchor *anchor = g_hash_table_lookup(builder->anchors, builder->event.data.alias.anchor);
    if (!anchor || !anchor->node) {
        Node *node = node_new(builder, NODE_TEXT, WRITTEN_BARE);
        node->text = g_strdup("");
        node->start = node->end = builder->cursor;
        return refuse(builder, node, "*", "an alias, but no anchor of that name comes before it");
    }
    anchor->used = true;
    builder->weight += anchor->node->weight;
    if (builder->weight > ALIAS_GROWTH * builder->document->length) {
        reader_error(builder->reader, here(builder),
                     "aliases make this document more than the limit of %d times its size",
                     ALIAS_GROWTH);
        builder->stopped = true;
    }
    return anchor->node;
}

static Node *build(TreeBuilder *builder, unsigned depth, bool in_brackets);

static Node *build_collection(TreeBuilder *builder, unsigned depth) {
    const yaml_event_t *event = &builder->event;
    bool list = event->type == YAML_SEQUENCE_START_EVENT;
    bool flow = list ? event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE
                     : event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    Node *node =
        node_new(builder, list ? NODE_LIST : NODE_MAP, flow ? WRITTEN_IN_BRACKETS : WRITTEN_BARE);
    YamlAnchor *anchor = read_properties(
        builder, node, list ? event->data.sequence_start.anchor : event->data.mapping_start.anchor,
        list ? event->data.sequence_start.tag : event->data.mapping_start.tag);
    if (depth == DEEPEST) {
        reader_error(builder->reader, node->at, "this is nested deeper than the limit of %d levels",
                     DEEPEST);
        builder->stopped = true;
    }
    while (advance(builder) && event->type != YAML_SEQUENCE_END_EVENT &&
           event->type != YAML_MAPPING_END_EVENT) {
        Node *child = build(builder, depth + 1, flow);
        g_ptr_array_add(node->children, child);
        node->weight += child->weight;
    }
    if (anchor)
        anchor->node = node;
    return node;
}

static Node *build(TreeBuilder *builder, unsigned depth, bool in_brackets) {
    if (builder->event.type == YAML_SCALAR_EVENT)
        return build_text(builder, in_brackets);
    if (builder->event.type == YAML_ALIAS_EVENT)
        return build_alias(builder);
    return build_collection(builder, depth);
}

static void check_anchor(void *name, void *data, void *reader) {
    const YamlAnchor *anchor = data;
    if (!anchor->used)
        diagnostic_help(reader_error(reader, anchor->at,
                                     "YAML reads `&%s` as an anchor, and no alias uses it",
                                     (const char *)name),
                        QUOTE_IT);
}

static Node *build_document(TreeBuilder *builder) {
    Node *root = NULL;
    while (advance(builder) && builder->event.type != YAML_STREAM_END_EVENT)
        if (builder->event.type == YAML_DOCUMENT_START_EVENT && advance(builder))
            root = build(builder, 0, false);
    if (builder->stopped)
        return root;
    g_hash_table_foreach(builder->anchors, check_anchor, builder->reader);
    return root ? root : node_new(builder, NODE_MAP, WRITTEN_BARE);
}

const Node *reader_parse(Reader *reader, const Document *document, bool *whole) {
    *whole = false;
    if (!syntax_check_text(reader, document))
        return NULL;
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    TreeBuilder builder = {
        .reader = reader, .document = document, .anchors = anchors, .cursor = document->text};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, (const guchar *)document->text, document->length);
    const Node *root = build_document(&builder);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    *whole = !builder.stopped;
    return root;
}

/* ---- Looking things up ---------------------------------------------------------------------- */

/* The field's name, followed by its value; or NULL. */
static Node **find_field(const Node *map, const char *name) {
    for (unsigned i = 0; map && map->kind == NODE_MAP && i + 1 < map->children->len; i += 2) {
        Node **field = (Node **)&map->children->pdata[i];
        if (g_strcmp0(field[0]->text, name) == 0)
            return field;
    }
    return NULL;
}

const Node *node_get(const Node *map, const char *name) {
    Node **field = find_field(map, name);
    return field ? field[1] : NULL;
}

Position node_where(const Node *map, const char *name) {
    Node **field = find_field(map, name);
    return field ? field[0]->at : (Position){0};
}

/* The margin is the indentation that the first line with words in it has lost. */
Position node_text_start(const Node *text) {
    const char *header_end = text->written == WRITTEN_LITERAL ? strchr(text->start, '\n') : NULL;
    if (!header_end)
        return text->at;
    const char *source = header_end + 1, *value = text->text;
    for (const char *end; *(end = value + strspn(value, " ")) == '\n'; value = end + 1)
        source = strchr(source, '\n') + 1;
    return (Position){text->at.line + 1, 1 + strspn(source, " ") - strspn(value, " ")};
}
