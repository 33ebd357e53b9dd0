/* A question as rows of the index: its summary, its text, and the words that find it. */
#include "engine/store/index_private.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/markup/markdown.h"
#include "runner/regex.h"

enum { LONGEST_TITLE = 80, DIGEST_LENGTH = 24 };

char *document_digest(const Document *document) {
    char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)document->text,
                                               document->length);
    digest[DIGEST_LENGTH] = '\0';
    return digest;
}

/* ---- Words ---------------------------------------------------------------------------------- */

static const char *or_empty(const char *text) {
    return text ? text : "";
}

static void add_line(GString *words, const char *text) {
    if (text)
        g_string_append_c(g_string_append(words, text), '\n');
}

static void add_lines(GString *words, GStrv texts) {
    for (; texts && *texts; texts++)
        add_line(words, *texts);
}

static char *without_figures(const char *markdown) {
    return regex_substitute("(?s)```dot\\b.*?```|!\\[[^]]*+]\\([^)]*+\\)", or_empty(markdown), "");
}

/* The columns of the table `words`. An excerpt quotes only the prose and the code. */
typedef enum { TITLE, LABELS, PROSE, CODE, OFFERED, EXPLAINED, WORD_COLUMNS } WordColumn;

static void add_prose(GString **words, const char *markdown) {
    bool has_figure = markdown && (strstr(markdown, "```dot") || strstr(markdown, "!["));
    g_autofree char *prose = has_figure ? without_figures(markdown) : NULL;
    add_line(words[PROSE], has_figure ? prose : markdown);
    add_line(words[PROSE], "");
    add_line(words[OFFERED], has_figure ? markdown : NULL);
}

static void add_program(GString *code, GString *rest, const Program *program) {
    if (!program)
        return;
    add_line(code, program->snippet.code);
    add_lines(code, program->snippet.files);
    add_lines(rest, program->snippet.of);
}

static void add_options(GString **words, const GPtrArray *options) {
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        add_line(words[OFFERED], option->text);
        add_line(words[EXPLAINED], option->why);
    }
}

static void add_body(GString **words, const Question *question) {
    add_prose(words, question->stem);
    add_prose(words, question->prompt);
    add_program(words[CODE], words[OFFERED], question->program);
    add_options(words, question->options);
    add_options(words, question->distractors);
    for (unsigned i = 0; i < question->statements->len; i++) {
        const Statement *statement = question->statements->pdata[i];
        add_prose(words, statement->text);
        add_line(words[EXPLAINED], statement->because);
        add_program(words[EXPLAINED], words[EXPLAINED], statement->witness);
    }
    add_line(words[EXPLAINED], question->hint);
    for (unsigned i = 0; i < question->explanation->len; i++)
        add_line(words[EXPLAINED], ((const Paragraph *)question->explanation->pdata[i])->text);
}

static bool add_words(Db *db, gint64 number, const Question *question, GError **error) {
    GString *words[WORD_COLUMNS];
    for (WordColumn column = 0; column < WORD_COLUMNS; column++)
        words[column] = g_string_new(NULL);
    g_autofree char *source = source_describe(&question->source);
    add_line(words[TITLE], question->title);
    add_line(words[LABELS], question->id);
    add_line(words[LABELS], question->topic);
    add_line(words[LABELS], question_language(question));
    add_lines(words[LABELS], question->tags);
    add_line(words[OFFERED], source);
    add_body(words, question);
    DbValue values[1 + WORD_COLUMNS + 1] = {db_int(number)};
    for (WordColumn column = 0; column < WORD_COLUMNS; column++)
        values[1 + column] = db_text(words[column]->str);
    bool added = db_run(db, "add_words", values, error);
    for (WordColumn column = 0; column < WORD_COLUMNS; column++)
        g_string_free(words[column], true);
    return added;
}

/* ---- Summaries ------------------------------------------------------------------------------ */

static char *words_of(const char *markdown) {
    g_autofree char *line = text_squeeze(markdown);
    return markdown_words(line);
}

static char *title_of(const Question *question) {
    if (question->title)
        return words_of(question->title);
    g_autofree char *words = without_figures(question->prompt ? question->prompt : question->stem);
    g_auto(GStrv) paragraphs = g_strsplit(g_strchug(words), "\n\n", 2);
    g_autofree char *opening = words_of(or_empty(*paragraphs));
    if (g_utf8_strlen(opening, -1) <= LONGEST_TITLE)
        return g_steal_pointer(&opening);
    *g_utf8_offset_to_pointer(opening, LONGEST_TITLE - 1) = '\0';
    return g_strconcat(g_strchomp(opening), "…", NULL);
}

/* The library files that its programs name in `uses`, with spaces between. */
static char *uses_list(const Question *question) {
    GString *names = g_string_new(NULL);
    g_autoptr(GPtrArray) programs = library_users(question);
    for (unsigned i = 0; i < programs->len; i++)
        for (char **name = ((const Program *)programs->pdata[i])->uses; *name; name++)
            g_string_append_printf(names, "%s%s", names->len ? " " : "", *name);
    return g_string_free(names, false);
}

static bool add_summary(Db *db, gint64 file, const Document *document, const char *digest,
                        const Question *question, const char *title, bool warned, GError **error) {
    g_autofree char *tags = question->tags ? g_strjoinv("\n", question->tags) : NULL;
    g_autofree char *needs = question_needs(question);
    g_autofree char *uses = uses_list(question);
    return db_run(
        db, "add_question",
        DB_ARGS(db_int(file), db_int(document->line), db_int(question->at.line - document->line),
                db_int(question->at.column), db_int(warned), db_text(digest), db_text(question->id),
                db_text(or_empty(question->whole)), db_text(title),
                db_text(or_empty(question_language(question))),
                db_text(or_empty(question->source.exam)), db_text(or_empty(question->source.year)),
                db_text(or_empty(tags)), db_text(needs), db_text(uses), db_int(question->kind),
                db_int(question_basis(question)), db_int(question->difficulty),
                db_int(question->marks.numerator), db_int(question->marks.denominator),
                db_int((gint64)question_variant_count(question))),
        error);
}

bool rows_add_question(Db *db, gint64 file, const Document *document, const char *digest,
                       const Question *question, bool warned, GError **error) {
    g_autoptr(Question) first = question->params->len ? question_variant(question, 0) : NULL;
    g_autofree char *title = title_of(first ? first : question);
    if (!add_summary(db, file, document, digest, question, title, warned, error))
        return false;
    gint64 number = db_last_id(db);
    g_autofree char *yaml = g_strndup(document->text, document->length);
    return db_run(db, "add_document", DB_ARGS(db_int(number), db_text(yaml)), error) &&
           add_words(db, number, first ? first : question, error);
}

/* False for a row that is damaged. */
static bool read_slot(Rows *row, GHashTable *files_by_id, GStringChunk *strings, Indexed *slot) {
    Entry *entry = &slot->entry;
    int column = 0;
    slot->file = g_hash_table_lookup(files_by_id, GINT_TO_POINTER(rows_int(row, column++)));
    entry->line = rows_int(row, column++);
    slot->column = rows_int(row, column++);
    const char **texts[] = {&entry->digest,   &entry->id,   &entry->whole, &entry->title,
                            &entry->language, &entry->exam, &entry->year,  &entry->tags,
                            &entry->needs,    &slot->uses};
    for (unsigned i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_string_chunk_insert(strings, or_empty(rows_text(row, column++)));
    entry->kind = rows_int(row, column++);
    entry->basis = rows_int(row, column++);
    entry->difficulty = rows_int(row, column++);
    entry->marks.numerator = rows_int(row, column++);
    entry->marks.denominator = rows_int(row, column++);
    entry->variants = rows_int(row, column);
    if (!slot->file)
        return false;
    entry->whole = *entry->whole ? entry->whole : NULL;
    entry->file = slot->file->path;
    entry->topic = slot->file->topic;
    return entry->kind < KIND_COUNT && entry->basis < g_strv_length((GStrv)basis_names) &&
           entry->difficulty < g_strv_length((GStrv)difficulty_names) &&
           entry->marks.denominator > 0 && entry->variants;
}

bool rows_read_slots(Db *db, GHashTable *files_by_id, Contents *contents, GError **error) {
    g_autoptr(Rows) rows = db_query(db, "entries", NULL);
    while (rows_next(rows)) {
        Indexed slot = {0};
        if (!read_slot(rows, files_by_id, contents->strings, &slot))
            return fail(error, "the index of the bank is damaged");
        g_array_append_val(contents->slots, slot);
    }
    return rows_check(rows, error);
}
