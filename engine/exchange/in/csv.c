/* A spreadsheet with a question to a row. There is no standard, so columns are known by their
 * headings, and a key may be a choice's letter, its number or its text. */
#include "engine/exchange/in/importer.h"

#include "engine/base/error.h"
#include "engine/base/sheet.h"
#include "engine/base/text.h"
#include "engine/exchange/in/regex.h"
#include "engine/markup/markdown.h"
#include "engine/model/item.h"

#include <string.h>

typedef enum {
    PROMPT,
    KEY,
    TYPE,
    CODE,
    LANGUAGE,
    TOLERANCE,
    ID,
    TITLE,
    TOPIC,
    TAGS,
    MARKS,
    DIFFICULTY,
    HINT,
    EXPLANATION,
    SOURCE,
    FIELD_COUNT
} Field;

/* In lower case, and without spaces or signs. */
static const char *const headings[FIELD_COUNT] = {
    [PROMPT] = "^(question(text)?|prompt|stem)$",
    [KEY] = "^((correct|right)?answers?|(answer)?key|correct(option|choice)?)$",
    [TYPE] = "^((question)?type|kind)$",
    [CODE] = "^(code|program)$",
    [LANGUAGE] = "^language$",
    [TOLERANCE] = "^tolerance$",
    [ID] = "^(question)?id(number)?$",
    [TITLE] = "^(question)?(title|name)$",
    [TOPIC] = "^(topic|category)$",
    [TAGS] = "^tags?$",
    [MARKS] = "^(marks?|points?|defaultmark)$",
    [DIFFICULTY] = "^difficulty$",
    [HINT] = "^hint$",
    [EXPLANATION] = "^(explanation|(general)?feedback|solution)$",
    [SOURCE] = "^source$",
};
static const char *const prompt_headings[] = {
    "question", "question text", "question_text", "questiontext", "prompt", "stem", NULL};
static const char choice_heading[] = "^(?|(?:option|choice|answer)([a-z]|\\d\\d?)|([a-j]))$";

static const char *const types[KIND_COUNT] = {
    [KIND_TYPED] = "(?i)^(typed|text|short.?answer)$",
    [KIND_NUMERIC] = "(?i)^(nat|number|numeric(al)?)$",
    [KIND_SINGLE] = "(?i)^(mcq?|single|multi(ple)?.?choice|tf|true.?false)$",
    [KIND_MULTIPLE] = "(?i)^(msq|multi(ple)?.?(select|answers?|response))$",
};

typedef struct {
    const Sheet *sheet;
    int columns[FIELD_COUNT], choices[MOST_CHOICES]; /* -1 for those that it lacks */
    bool numbered;                                   /* its choices are 1, 2, 3 and not A, B, C */
    bool by_label, by_text; /* some row's key can be read only in that way */
} Table;

static const char *cell(const Table *table, const SheetRow *row, Field field) {
    return sheet_cell(row, table->columns[field]);
}

/* A cell is plain text, unless it was copied whole from a web page. */
static Markup markup_of(const char *text) {
    return regex_finds("^\\s*+<(p|div)\\b.*</\\1>|<pre\\b.*</pre>|<br ?/?>.*<br ?/?>", text)
               ? MARKUP_HTML
               : MARKUP_PLAIN;
}

/* ---- The header ----------------------------------------------------------------------------- */

/* From 0 for "A" or "1"; MOST_CHOICES or more for anything else. */
static unsigned label_index(const char *label) {
    guint64 number = 0;
    if (g_ascii_isalpha(*label) && !label[1])
        return g_ascii_toupper(*label) - 'A';
    g_ascii_string_to_unsigned(label, 10, 1, MOST_CHOICES, &number, NULL);
    return number - 1;
}

static int *slot_for(Table *table, const char *heading) {
    g_autofree char *lower = g_ascii_strdown(heading, -1);
    g_autofree char *word = regex_replace("[^a-z0-9]", lower, "");
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (regex_finds(headings[field], word))
            return &table->columns[field];
    g_auto(GStrv) choice = regex_groups(choice_heading, word);
    if (!choice || label_index(choice[1]) >= MOST_CHOICES)
        return NULL;
    table->numbered = g_ascii_isdigit(*choice[1]);
    return &table->choices[label_index(choice[1])];
}

static bool read_header(Table *table, OldBank *bank, GError **error) {
    const SheetRow *header = table->sheet->header;
    memset(table->columns, -1, sizeof table->columns);
    memset(table->choices, -1, sizeof table->choices);
    for (unsigned i = 0; i < header->count; i++) {
        int *slot = slot_for(table, header->cells[i]);
        if (slot && *slot >= 0)
            return fail_faulty(error, "%s:%u: the columns `%s` and `%s` mean the same: keep one",
                               bank->file, header->line, header->cells[*slot], header->cells[i]);
        if (slot)
            *slot = (int)i;
        else if (*header->cells[i])
            notes_add(bank->notes, NOTE_LEFT_OUT,
                      (Subject){header->cells[i], bank->file, header->line},
                      "runkey knows no column of this name");
    }
    return table->columns[KEY] >= 0 ||
           fail_faulty(error, "%s:%u: no column is named `answer`", bank->file, header->line);
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* Sets of choices have a bit for each, and 0 is "cannot be read so". */
static guint32 choices_given(const Table *table, const SheetRow *row) {
    guint32 given = 0;
    for (unsigned i = 0; i < MOST_CHOICES; i++)
        given |= (guint32)(*sheet_cell(row, table->choices[i]) != '\0') << i;
    return given;
}

static guint32 key_as_labels(const Table *table, const SheetRow *row) {
    g_auto(GStrv) labels =
        g_regex_split(regex("(?i)(?:[\\s,;|()]|option|choice|\\.$)++"), cell(table, row, KEY), 0);
    guint32 named = 0;
    for (GStrv label = labels; label && *label; label++) {
        if (!**label)
            continue;
        if (label_index(*label) >= MOST_CHOICES || (g_ascii_isdigit(**label) && !table->numbered))
            return 0;
        named |= 1U << label_index(*label);
    }
    return named & ~choices_given(table, row) ? 0 : named;
}

static guint32 key_as_text(const Table *table, const SheetRow *row) {
    guint32 named = 0;
    for (unsigned i = 0; i < MOST_CHOICES; i++)
        named |=
            (guint32)answers_equal(sheet_cell(row, table->choices[i]), cell(table, row, KEY), false)
            << i;
    return named & choices_given(table, row);
}

static void survey_keys(Table *table) {
    for (unsigned i = 0; i < table->sheet->rows->len; i++) {
        const SheetRow *row = table->sheet->rows->pdata[i];
        guint32 labels = key_as_labels(table, row), text = key_as_text(table, row);
        table->by_label |= labels && !text;
        table->by_text |= text && !labels;
    }
}

/* A key of 2 may be the second choice, or the choice "2". The other rows can settle which. */
static guint32 read_key(OldQuestion *old, const Table *table, const SheetRow *row) {
    guint32 labels = key_as_labels(table, row), text = key_as_text(table, row);
    const char *key = cell(table, row, KEY);
    if (!labels && !text && *key)
        old_refuse(old, NOTE_FAULTY, "its key `%.60s` names none of its choices", key);
    if (!labels || !text || labels == text)
        return labels | text;
    if (table->by_label == table->by_text)
        old_refuse(old, NOTE_FAULTY,
                   "its key `%s` is one choice's label and another's text: "
                   "write `option` before a label",
                   key);
    return table->by_label ? labels : text;
}

static void read_choices(OldQuestion *old, const Table *table, const SheetRow *row) {
    guint32 given = choices_given(table, row), right = read_key(old, table, row);
    old->all_or_nothing = true;
    if (!old_has_choices(old))
        old->kind = right & (right - 1) && !key_as_text(table, row) ? KIND_MULTIPLE : KIND_SINGLE;
    for (unsigned i = 0; i < MOST_CHOICES; i++)
        if (given >> i & 1)
            old_add_answer(old, sheet_cell(row, table->choices[i]),
                           markup_of(sheet_cell(row, table->choices[i])), right >> i & 1 ? 100 : 0);
}

static void read_truth(OldQuestion *old, const char *key) {
    old_add_answer(old, "True", MARKUP_PLAIN, regex_finds("(?i)^t(rue)?$", key) ? 100 : 0);
    old_add_answer(old, "False", MARKUP_PLAIN, regex_finds("(?i)^f(alse)?$", key) ? 100 : 0);
}

static void read_answers(OldQuestion *old, const Table *table, const SheetRow *row) {
    g_autofree char *type = old_label(cell(table, row, TYPE));
    const char *key = cell(table, row, KEY), *tolerance = cell(table, row, TOLERANCE);
    Kind kind = type ? 0 : *tolerance ? KIND_NUMERIC : KIND_TYPED;
    while (type && kind < KIND_COUNT && !regex_finds(types[kind], type))
        kind++;
    if (kind == KIND_COUNT) {
        old_refuse_kind(old, type);
        return;
    }
    old->kind = kind;
    if (choices_given(table, row))
        read_choices(old, table, row);
    else if (old_has_choices(old))
        read_truth(old, key);
    else if (*key)
        old_add_answer(old, key, MARKUP_PLAIN, 100)->tolerance = old_label(tolerance);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* A database may write the ends of a program's lines as \n, which C has only within quotes. */
static char *with_line_ends(const char *text) {
    bool are_escaped = regex_finds("\\A[^\n]*[;{>]\\\\n[^\n]*\\z", text);
    return regex_replace(are_escaped ? "(?:\"(?:\\\\.|[^\"\\\\])*+\"?|'\\\\n')(*SKIP)(*F)|\\\\n"
                                     : "\r\n?",
                         text, "\n");
}

static void read_prompt(OldQuestion *old, const Table *table, const SheetRow *row) {
    g_autofree char *words = with_line_ends(cell(table, row, PROMPT));
    g_autoptr(GString) prompt = g_string_new(words);
    g_autofree char *code = with_line_ends(cell(table, row, CODE));
    g_autofree char *language = g_ascii_strdown(cell(table, row, LANGUAGE), -1);
    g_autofree char *html =
        g_markup_printf_escaped("<pre class='language-%s'>%s</pre>", language, code);
    if (markup_of(prompt->str) == MARKUP_HTML)
        g_string_append(prompt, html);
    else if (*code)
        markdown_add_block(prompt, code, language, false);
    old_set_prompt(old, prompt->str, markup_of(cell(table, row, PROMPT)));
}

static void read_row(OldQuestion *old, const Table *table, const SheetRow *row) {
    g_autofree char *difficulty = g_ascii_strdown(cell(table, row, DIFFICULTY), -1);
    g_auto(GStrv) tags = g_strsplit_set(cell(table, row, TAGS), ",;", -1);
    for (GStrv tag = tags; *tag; tag++)
        old_add_tag(old, *tag);
    old->id = old_label(cell(table, row, ID));
    old->name = old_label(cell(table, row, TITLE));
    old->marks = old_label(cell(table, row, MARKS));
    old->source = old_label(cell(table, row, SOURCE));
    old->difficulty = old_label(difficulty);
    old->hint = old_prose(old, cell(table, row, HINT), MARKUP_PLAIN);
    old->explanation = old_prose(old, cell(table, row, EXPLANATION), MARKUP_PLAIN);
    read_prompt(old, table, row);
    if (row->count > table->sheet->header->count)
        old_refuse(old, NOTE_FAULTY,
                   "it has more cells than the header: put quotes round a cell "
                   "that holds `%c`",
                   table->sheet->separator);
    read_answers(old, table, row);
}

static void read_csv(Input *input, OldBank *bank) {
    g_autoptr(Sheet) sheet = sheet_load(input->file, prompt_headings, &input->error);
    Table table = {.sheet = sheet};
    if (!sheet || !read_header(&table, bank, &input->error))
        return;
    survey_keys(&table);
    for (unsigned i = 0; i < sheet->rows->len && !input->error; i++) {
        const SheetRow *row = sheet->rows->pdata[i];
        bool entered = old_bank_enter(bank, cell(&table, row, TOPIC), &input->error);
        OldQuestion *old = entered ? old_bank_add(bank, row->line, &input->error) : NULL;
        if (old)
            read_row(old, &table, row);
    }
}

const Importer csv_importer = {read_csv};
