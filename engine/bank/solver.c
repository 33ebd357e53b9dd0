/* Reads a solver, and notes each ${name} that the rest of its question will want from it. */
#include "engine/bank/readers.h"

#include "engine/base/text.h"

const Form solver_form = {
    .name = "solver",
    .what = "a solver",
    .fields = (const Field[]){{0}},
    .with = &program_form,
};

/* ---- Mentions ------------------------------------------------------------------------------- */

typedef struct {
    Reader *reader;
    GPtrArray *mentions;
} MentionSearch;

/* A place in a text as its file has it, which only moves forward. */
typedef struct {
    const char *at, *end;
    Position position;
} SourceCursor;

static Position advance_to(SourceCursor *cursor, const char *name) {
    g_autofree char *written = g_strdup_printf("${%s}", name);
    const char *found = memmem(cursor->at, cursor->end - cursor->at, written, strlen(written));
    for (; found && cursor->at < found; cursor->at = g_utf8_next_char(cursor->at))
        if (*cursor->at == '\n')
            cursor->position = (Position){cursor->position.line + 1, 1};
        else
            cursor->position.column++;
    cursor->end = found ? cursor->end : cursor->at;
    return cursor->position;
}

static bool is_the_answer(const char *name) {
    return g_str_equal(name, "answer") || g_str_has_prefix(name, "answer.");
}

/* With a backslash before it, it is text; with one inside, it is TeX. */
static void note_mentions(const MentionSearch *search, const Node *node, bool after_answer) {
    SourceCursor cursor = {node->start, node->end, node->at};
    for (const char *at = node->text; (at = strchr(at, '$')); at++) {
        size_t length = at[1] == '{' ? strcspn(at + 2, "$}\\\n") : 0;
        if (!length || at[2 + length] != '}' || (at > node->text && at[-1] == '\\'))
            continue;
        g_autofree char *name = g_strndup(at + 2, length);
        if (reader_has_blank(search->reader, name))
            continue;
        NameMention *mention = g_new(NameMention, 1);
        mention->name = g_steal_pointer(&name);
        mention->at = advance_to(&cursor, mention->name);
        g_ptr_array_add(search->mentions, mention);
        if (!after_answer && is_the_answer(mention->name))
            diagnostic_help(reader_error(search->reader, mention->at,
                                         "`${%.60s}` would give the answer away here",
                                         mention->name),
                            "it is for `explanation`, `why` and `because`; to offer the answer as "
                            "a choice, write `distractors`");
    }
}

static void search_node(const MentionSearch *search, const Node *node, bool after_answer) {
    const char *const *shown_after = NAMES("explanation", "why", "because", "disputed", "answer");
    if (node->kind == NODE_TEXT)
        note_mentions(search, node, after_answer);
    for (unsigned i = 0; node->kind == NODE_LIST && i < node->children->len; i++)
        search_node(search, node->children->pdata[i], after_answer);
    for (unsigned i = 0; node->kind == NODE_MAP && i + 1 < node->children->len; i += 2) {
        const char *field = ((const Node *)node->children->pdata[i])->text;
        if (field && text_index(NAMES("solver", "params"), field) < 0)
            search_node(search, node->children->pdata[i + 1],
                        after_answer || text_index(shown_after, field) >= 0);
    }
}

/* ---- The fields ----------------------------------------------------------------------------- */

void read_solver(Reader *reader, const Node *node, const Field *field G_GNUC_UNUSED, void *slot) {
    Question *question = slot;
    if (node->kind != NODE_MAP) {
        diagnostic_help(reader_error(reader, node->at, "a solver is a mapping of fields"),
                        "below `solver:`, indent its `language` and `code`");
        return;
    }
    if (!form_read(reader, node, &solver_form, question))
        return;
    for (const char *const *name = NAMES("ask", "of", "ends", "silent", "assumes"); *name; name++)
        form_refuse(reader, node, *name, "is not for a solver",
                    "remove it: a solver prints one mapping, and ends normally");
    question->solver = program_read(reader, node);
    question->solver->silent = true; /* Empty output gets a clearer error later. */
    /* From the top of the document, since parts share their solver and their stem. */
    search_node(&(MentionSearch){reader, question->mentions}, reader->nodes->pdata[0], false);
}

void read_answer(Reader *reader, const Node *node, const Field *field, void *slot) {
    Question *question = slot;
    read_text(reader, node, field, &question->answer);
    question->answer_at = node->at;
    if (question->answer && !strstr(question->answer, "${"))
        diagnostic_help(reader_error(reader, node->at, "`answer` takes a solver's ${name}"),
                        "an answer that is written down goes in `key`, with its `source`");
}

void read_tolerance(Reader *reader, const Node *node, const Field *field, void *slot) {
    (node->text && strstr(node->text, "${") ? read_text : read_decimal)(reader, node, field, slot);
}

static void check_statement(Reader *reader, const Node *map, const Statement *statement) {
    if (!statement->holds)
        return;
    if (!node_get(map, "solver"))
        diagnostic_help(reader_error(reader, statement->at, "`holds` needs a `solver`"),
                        "add one, or settle the statement with `witness` or `cited`");
    else if (!g_str_has_prefix(statement->holds, "${"))
        diagnostic_help(reader_error(reader, statement->at, "`holds` takes a solver's ${name}"),
                        "to give it by hand, write `cited: true` or `cited: false`");
}

void solver_check(Reader *reader, const Node *map, const Question *question) {
    for (unsigned i = 0; i < question->statements->len; i++)
        check_statement(reader, map, question->statements->pdata[i]);
    if (!node_get(map, "solver"))
        form_refuse(reader, map, "answer", "needs `solver`",
                    "an answer that is written down goes in `key`, with its `source`");
    else if (question_is_solved(question) && !node_get(map, "prompt") && !node_get(map, "title"))
        form_refuse(reader, map, "solver", "needs `prompt`", "write the question that it answers");
}
