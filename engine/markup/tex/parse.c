/* Reads TeX by recursive descent. A fault moves the reader to the end, so every loop stops. */
#include "engine/markup/tex/tex.h"

#include <string.h>

extern const char engine_markup_tex_commands_txt[];

enum { LONGEST_QUOTED = 40 };

typedef struct {
    Tex *tex;
    const char *start, *at, *end;
    const char *command; /* where the last one read starts */
    const char *copied;  /* how much of the source `portable` has */
    GString *portable;
    const char *font;
    unsigned depth, tables;
    bool large;
} TexReader;

typedef struct TexCommand TexCommand;

typedef struct {
    const char *name;
    TexNode *(*read)(TexReader *reader, const TexCommand *command);
    TexKind kind;
    bool limits;
} TexFamily;

struct TexCommand {
    const TexFamily *family;
    const char *name, *value;
};

static TexNode *read_atom(TexReader *reader, bool alone);
static TexNode *read_row(TexReader *reader, char closing);

/* ---- Nodes ---------------------------------------------------------------------------------- */

static void node_free(TexNode *node) {
    g_ptr_array_unref(node->parts);
    g_free(node->text);
    g_free(node);
}

static TexNode *node_new(TexKind kind, const char *text) {
    TexNode *node = g_new0(TexNode, 1);
    node->kind = kind;
    node->text = g_strdup(text);
    node->parts = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
    return node;
}

static TexNode *empty(void) {
    return node_new(TEX_ROW, "");
}

static TexNode *with(TexNode *node, TexNode *part) {
    g_ptr_array_add(node->parts, part);
    return node;
}

static TexNode *triple(TexKind kind, TexNode *first, TexNode *second, TexNode *third) {
    return with(with(with(node_new(kind, ""), first), second), third);
}

static TexNode *fenced(const char *opening, TexNode *content, const char *closing) {
    return triple(TEX_FENCED, node_new(TEX_OPENING, opening), content,
                  node_new(TEX_CLOSING, closing));
}

/* ---- The source ----------------------------------------------------------------------------- */

static size_t name_length(const char *name) {
    size_t letters = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z);
    return letters || !*name ? letters : (size_t)(g_utf8_next_char(name) - name);
}

static size_t token_length(const char *at) {
    return *at == '\\' ? 1 + name_length(at + 1) : (size_t)(*at ? g_utf8_next_char(at) - at : 0);
}

static TexNode *fail_over(TexReader *reader, const char *culprit, size_t length, const char *why) {
    if (!reader->tex->fault) {
        g_autofree char *name = g_strndup(culprit, length);
        g_autofree char *shown =
            g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), LONGEST_QUOTED));
        reader->tex->fault = g_strdup_printf("`%s` %s", shown, why);
        reader->tex->fault_at = culprit - reader->start;
        reader->tex->fault_length = length;
    }
    reader->at = reader->end;
    return empty();
}

static TexNode *fail(TexReader *reader, const char *culprit, const char *why) {
    return fail_over(reader, culprit, token_length(culprit), why);
}

static void require(TexReader *reader, bool holds, const char *culprit, const char *why) {
    if (!holds)
        node_free(fail(reader, culprit, why));
}

/* Puts other text in the portable copy, in place of the source from `from` to the reader. */
static void rewrite(TexReader *reader, const char *from, const char *text) {
    if (reader->tex->fault)
        return;
    g_string_append_len(reader->portable, reader->copied, from - reader->copied);
    g_string_append(reader->portable, text);
    reader->copied = reader->at;
}

static bool skip_spaces(TexReader *reader) {
    size_t count = strspn(reader->at, " \t\n");
    reader->at += count;
    return count > 0;
}

static bool is_token(const char *at, const char *token) {
    return strncmp(at, token, strlen(token)) == 0 && token_length(at) == strlen(token);
}

static bool take(TexReader *reader, const char *token) {
    const char *at = reader->at + strspn(reader->at, " \t\n");
    if (!is_token(at, token))
        return false;
    reader->at = at + strlen(token);
    return true;
}

static bool ends_row(const TexReader *reader) {
    const char *at = reader->at;
    return !*at || *at == '}' || (*at == '&' && reader->tables) || is_token(at, "\\\\") ||
           is_token(at, "\\cr") || is_token(at, "\\right") || is_token(at, "\\end");
}

/* The text between braces, as it is, but without white space. */
static char *read_word(TexReader *reader, const char *command) {
    GString *word = g_string_new(NULL);
    require(reader, take(reader, "{"), command, "lacks an argument in braces");
    for (; *reader->at && *reader->at != '}'; reader->at = g_utf8_next_char(reader->at))
        if (!g_unichar_isspace(g_utf8_get_char(reader->at)))
            g_string_append_unichar(word, g_utf8_get_char(reader->at));
    require(reader, take(reader, "}"), command, "lacks a closing brace");
    return g_string_free(word, false);
}

static TexNode *read_argument(TexReader *reader, const char *command) {
    skip_spaces(reader);
    if (ends_row(reader) || strchr("^_", *reader->at))
        return fail(reader, command, "lacks an argument");
    return read_atom(reader, true);
}

static TexNode *read_option(TexReader *reader) {
    const char *command = reader->command;
    if (!take(reader, "["))
        return empty();
    TexNode *option = read_row(reader, ']');
    require(reader, take(reader, "]"), command, "lacks a closing `]`");
    return option;
}

/* ---- Letters and words ---------------------------------------------------------------------- */

/* Unicode has these alphabets in order, but for letters that it already had elsewhere. */
static const struct {
    const char *font;
    gunichar capitals, digits;
    const char *plain, *elsewhere;
} alphabets[] = {{"double", 0x1d538, 0x1d7d8, "CHNPQRZ", "ℂℍℕℙℚℝℤ"},
                 {"script", 0x1d49c, '0', "BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ"},
                 {"fraktur", 0x1d504, '0', "CHIRZ", "ℭℌℑℜℨ"}};

static gunichar in_alphabet(char c, unsigned alphabet) {
    const char *plain = alphabets[alphabet].plain, *odd = strchr(plain, c);
    if (odd)
        return g_utf8_get_char(
            g_utf8_offset_to_pointer(alphabets[alphabet].elsewhere, odd - plain));
    if (g_ascii_isdigit(c))
        return alphabets[alphabet].digits + (c - '0');
    return alphabets[alphabet].capitals + (g_ascii_isupper(c) ? c - 'A' : c - 'a' + 26);
}

static TexNode *leaf(const TexReader *reader, TexKind kind, const char *text, size_t length) {
    TexNode *node = node_new(kind, NULL);
    GString *shown = g_string_new(NULL);
    unsigned alphabet = 0;
    while (alphabet < G_N_ELEMENTS(alphabets) && g_strcmp0(alphabets[alphabet].font, reader->font))
        alphabet++;
    node->font = alphabet < G_N_ELEMENTS(alphabets) ? "roman" : reader->font;
    for (size_t i = 0; i < length; i++)
        if (alphabet < G_N_ELEMENTS(alphabets) && g_ascii_isalnum(text[i]))
            g_string_append_unichar(shown, in_alphabet(text[i], alphabet));
        else
            g_string_append_c(shown, g_ascii_isspace(text[i]) ? ' ' : text[i]);
    node->text = g_string_free(shown, false);
    return node;
}

static TexNode *read_symbol(TexReader *reader, const TexCommand *command) {
    TexNode *node = node_new(command->family->kind, command->value);
    node->limits = command->family->limits;
    node->font = reader->font;
    if (g_str_equal(command->name, "lcm"))
        rewrite(reader, reader->command, "\\operatorname{lcm}");
    return node;
}

/* No package of TeX names the outer joins. */
static TexNode *read_join(TexReader *reader, const TexCommand *command) {
    g_autofree char *portable = g_strdup_printf("\\mathbin{%s}", command->value);
    rewrite(reader, reader->command, portable);
    return node_new(TEX_OPERATOR, command->value);
}

static TexNode *read_font(TexReader *reader, const TexCommand *command) {
    const char *outer = reader->font;
    reader->font = command->value;
    TexNode *node = read_argument(reader, reader->command);
    reader->font = outer;
    return node;
}

static TexNode *read_switch(TexReader *reader, const TexCommand *command) {
    reader->font = command->value;
    return empty();
}

/* MathJax reads no command within words, so the portable copy closes them around it. */
static TexNode *read_within_words(TexReader *reader, const TexCommand *command) {
    const char *start = reader->at;
    g_autofree char *reopening = g_strdup_printf("\\%s{", command->name);
    TexNode *node;
    if (*start == '$') {
        reader->at++;
        rewrite(reader, start, "}");
        reader->font = NULL;
        node = read_row(reader, '$');
        reader->font = command->value;
        require(reader, take(reader, "$"), start, "is not closed");
        rewrite(reader, reader->at - 1, reopening);
        return node;
    }
    rewrite(reader, start, *start == '\\' ? "}" : "}\\");
    node = *start == '\\' ? read_atom(reader, true) : leaf(reader, TEX_WORDS, reader->at++, 1);
    rewrite(reader, reader->at, reopening);
    return node;
}

/* Braces within words are shown, since \text{{a, b}} is meant as a set. */
static TexNode *read_words(TexReader *reader, const TexCommand *command) {
    const char *start = reader->command, *outer = reader->font;
    if (!take(reader, "{"))
        return read_font(reader, command);
    TexNode *row = empty();
    reader->font = command->value;
    for (int braces = 0; *reader->at && (*reader->at != '}' || braces);) {
        size_t length = strcspn(reader->at, "\\{}$_#%&");
        braces += (*reader->at == '{') - (*reader->at == '}');
        with(row, length ? leaf(reader, TEX_WORDS, reader->at, length)
                         : read_within_words(reader, command));
        reader->at += length;
    }
    reader->font = outer;
    require(reader, take(reader, "}"), start, "lacks a closing brace");
    return row;
}

static TexNode *read_name(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    const char *start = reader->command;
    bool limits = take(reader, "*");
    TexNode *words = read_font(reader, &(TexCommand){.value = "roman"});
    TexNode *name = node_new(TEX_FUNCTION, NULL);
    name->text = tex_to_line(words);
    name->limits = limits;
    node_free(words);
    require(reader, *name->text, start, "lacks a name");
    return name;
}

/* ---- Structures ----------------------------------------------------------------------------- */

static TexNode *read_nothing(G_GNUC_UNUSED TexReader *reader,
                             G_GNUC_UNUSED const TexCommand *command) {
    return empty();
}

static TexNode *read_display(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    reader->large = true;
    return empty();
}

static TexNode *read_gap(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    node_free(read_argument(reader, reader->command));
    return node_new(TEX_SPACE, "1");
}

static TexNode *read_one(TexReader *reader, const TexCommand *command) {
    TexNode *node = node_new(command->family->kind, command->value);
    node->limits = command->family->limits;
    return with(node, read_argument(reader, reader->command));
}

static TexNode *read_group(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    return read_argument(reader, reader->command);
}

static TexNode *read_two(TexReader *reader, const TexCommand *command) {
    const char *start = reader->command;
    TexNode *node = read_one(reader, command);
    node->large = g_str_equal(command->name, "dfrac") || g_str_equal(command->name, "cfrac");
    return with(node, read_argument(reader, start));
}

static TexNode *read_root(TexReader *reader, const TexCommand *command) {
    const char *start = reader->command;
    TexNode *degree = read_option(reader);
    return with(with(node_new(TEX_ROOT, command->value), read_argument(reader, start)), degree);
}

static TexNode *read_stack(TexReader *reader, const TexCommand *command) {
    const char *start = reader->command;
    TexNode *label = read_argument(reader, start), *base = read_argument(reader, start);
    return g_str_equal(command->family->name, "under") ? triple(TEX_STACK, base, label, empty())
                                                       : triple(TEX_STACK, base, empty(), label);
}

static TexNode *read_arrow(TexReader *reader, const TexCommand *command) {
    const char *start = reader->command;
    TexNode *under = read_option(reader);
    return triple(TEX_STACK, node_new(TEX_RELATION, command->value), under,
                  read_argument(reader, start));
}

static TexNode *read_modulus(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    TexNode *words = with(with(empty(), node_new(TEX_WORDS, "mod ")), read_group(reader, NULL));
    return with(with(empty(), node_new(TEX_SPACE, "0.5")), fenced("(", words, ")"));
}

static TexNode *read_negation(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    const char *start = reader->command;
    TexNode *node = read_argument(reader, start);
    require(reader, node->kind <= TEX_RELATION, start, "needs one sign after it");
    g_autofree char *struck = g_strconcat(node->text, "\u0338", NULL);
    g_free(node->text);
    node->text = g_utf8_normalize(struck, -1, G_NORMALIZE_NFC);
    return node;
}

static TexNode *read_delimiter(TexReader *reader, const char *command) {
    if (take(reader, "."))
        return node_new(TEX_SIGN, "");
    if (take(reader, "<") || take(reader, ">"))
        return node_new(TEX_SIGN, reader->at[-1] == '<' ? "⟨" : "⟩");
    TexNode *node = read_argument(reader, command);
    require(reader, node->kind >= TEX_SIGN && node->kind <= TEX_CLOSING, command,
            "needs a bracket after it");
    return node;
}

static TexNode *read_size(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    return read_delimiter(reader, reader->command);
}

static TexNode *read_fence(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    const char *start = reader->command;
    TexNode *opening = read_delimiter(reader, start), *content = read_row(reader, '\0');
    const char *right = reader->at;
    require(reader, take(reader, "\\right"), start, "has no `\\right`");
    return triple(TEX_FENCED, opening, content, read_delimiter(reader, right));
}

/* ---- Tables --------------------------------------------------------------------------------- */

static bool take_line_end(TexReader *reader) {
    if (!take(reader, "\\\\") && !take(reader, "\\cr"))
        return false;
    /* Extra space, as in \\[2pt], is left out; but [0, 1] starts the next row. */
    size_t number = *reader->at == '[' ? 1 + strspn(reader->at + 1, "-.0123456789") : 0;
    if (number > 1 && name_length(reader->at + number) == 2 && reader->at[number + 2] == ']')
        reader->at += number + 3;
    return true;
}

static TexNode *read_table(TexReader *reader, const char *columns, const char *start) {
    TexNode *table = node_new(TEX_TABLE, columns), *row;
    reader->tables++;
    do {
        with(table, row = empty());
        while (take(reader, "\\hline"))
            row->ruled = true;
        do
            with(row, read_row(reader, '\0'));
        while (take(reader, "&"));
        require(reader, row->parts->len <= TEX_MOST_COLUMNS, start, "has more than 64 columns");
        require(reader, table->parts->len <= TEX_MOST_ROWS, start, "has more than 256 rows");
    } while (take_line_end(reader));
    reader->tables--;
    if (table->parts->len > 1 && row->parts->len == 1 && tex_is_empty(tex_part(row, 0))) {
        table->ruled = row->ruled;
        g_ptr_array_set_size(table->parts, table->parts->len - 1);
    }
    table->equations = g_str_equal(columns, "=") && tex_column_count(table) > 1;
    if (*columns == '=')
        *table->text = '\0';
    return table;
}

static TexNode *read_lines(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    const char *start = reader->command;
    require(reader, take(reader, "{"), start, "lacks an argument in braces");
    TexNode *table = read_table(reader, "c", start);
    require(reader, take(reader, "}"), start, "lacks a closing brace");
    return table;
}

/* An array gives its own columns. Those of "=" are equations. */
static const struct {
    const char *name, *columns, *opening, *closing;
} environments[] = {
    {"array", NULL, "", ""},    {"matrix", "c", "", ""},    {"smallmatrix", "c", "", ""},
    {"pmatrix", "c", "(", ")"}, {"bmatrix", "c", "[", "]"}, {"Bmatrix", "c", "{", "}"},
    {"vmatrix", "c", "|", "|"}, {"Vmatrix", "c", "‖", "‖"}, {"cases", "l", "{", ""},
    {"aligned", "=", "", ""},   {"align", "=", "", ""},     {"align*", "=", "", ""},
    {"split", "=", "", ""},     {"gathered", "c", "", ""},  {"gather*", "c", "", ""},
    {"equation*", "c", "", ""},
};

static TexNode *read_environment(TexReader *reader, G_GNUC_UNUSED const TexCommand *command) {
    const char *start = reader->command;
    g_autofree char *name = read_word(reader, start);
    size_t length = reader->at - start, i = 0;
    while (i < G_N_ELEMENTS(environments) && !g_str_equal(environments[i].name, name))
        i++;
    if (i == G_N_ELEMENTS(environments))
        return fail_over(reader, start, length, "is not an environment that runkey can show");
    g_autofree char *own = environments[i].columns ? NULL : read_word(reader, start);
    if (own && (own[strspn(own, "lcr|")] || strlen(own) > 3 * (size_t)TEX_MOST_COLUMNS))
        return fail_over(reader, start, length, "needs columns made of l, c, r and |");
    TexNode *table = read_table(reader, own ? own : environments[i].columns, start);
    g_autofree char *ended = take(reader, "\\end") ? read_word(reader, start) : NULL;
    if (g_strcmp0(ended, name) != 0)
        node_free(fail_over(reader, start, length, "has no `\\end` to match it"));
    return *environments[i].opening
               ? fenced(environments[i].opening, table, environments[i].closing)
               : table;
}

unsigned tex_column_count(const TexNode *table) {
    unsigned count = 0;
    for (unsigned i = 0; i < table->parts->len; i++)
        count = MAX(count, tex_part(table, i)->parts->len);
    return count;
}

/* Columns past those that were given are like the last. */
char tex_column(const TexNode *table, unsigned column, bool *ruled) {
    char alignment = table->equations && column % 2 == 0 ? 'r' : 'l';
    const char *at = table->text;
    for (unsigned i = 0; i <= column; i++) {
        *ruled = *at == '|';
        at += strspn(at, "|");
        if (*at)
            alignment = *at++;
    }
    return alignment;
}

/* ---- Commands ------------------------------------------------------------------------------- */

static const TexFamily families[] = {
    {"letter", read_symbol, TEX_LETTER, false},
    {"sign", read_symbol, TEX_SIGN, false},
    {"prefix", read_symbol, TEX_PREFIX, false},
    {"operator", read_symbol, TEX_OPERATOR, false},
    {"join", read_join, TEX_OPERATOR, false},
    {"relation", read_symbol, TEX_RELATION, false},
    {"punctuation", read_symbol, TEX_PUNCTUATION, false},
    {"opening", read_symbol, TEX_OPENING, false},
    {"closing", read_symbol, TEX_CLOSING, false},
    {"function", read_symbol, TEX_FUNCTION, false},
    {"limit", read_symbol, TEX_FUNCTION, true},
    {"large", read_symbol, TEX_LARGE, true},
    {"integral", read_symbol, TEX_LARGE, false},
    {"space", read_symbol, TEX_SPACE, false},
    {"gap", read_gap, TEX_SPACE, false},
    {"ignored", read_nothing, TEX_ROW, false},
    {"display", read_display, TEX_ROW, false},
    {"size", read_size, TEX_ROW, false},
    {"group", read_group, TEX_ROW, false},
    {"font", read_font, TEX_ROW, false},
    {"switch", read_switch, TEX_ROW, false},
    {"text", read_words, TEX_ROW, false},
    {"name", read_name, TEX_ROW, false},
    {"fraction", read_two, TEX_FRACTION, false},
    {"binomial", read_two, TEX_BINOMIAL, false},
    {"root", read_root, TEX_ROOT, false},
    {"modulus", read_modulus, TEX_ROW, false},
    {"negation", read_negation, TEX_ROW, false},
    {"fence", read_fence, TEX_FENCED, false},
    {"environment", read_environment, TEX_TABLE, false},
    {"lines", read_lines, TEX_TABLE, false},
    {"box", read_one, TEX_BOX, false},
    {"over", read_stack, TEX_STACK, false},
    {"under", read_stack, TEX_STACK, false},
    {"arrow", read_arrow, TEX_STACK, false},
    {"overline", read_one, TEX_OVERLINE, false},
    {"underline", read_one, TEX_UNDERLINE, false},
    {"accent", read_one, TEX_ACCENT, false},
    {"brace", read_one, TEX_ACCENT, true},
};

/* A sign that is typed as itself is found by its value. */
static void load_family(GHashTable *commands, GStrv words) {
    const TexFamily *family = families;
    while (!g_str_equal(family->name, *words))
        family++;
    while (*++words) {
        const char *equals = strchr(*words + 1, '=');
        g_autofree char *name = equals ? g_strndup(*words, equals - *words) : g_strdup(*words);
        TexCommand command = {family, g_intern_string(name),
                              g_intern_string(equals ? equals + 1 : name)};
        g_hash_table_insert(commands, (char *)command.name, g_memdup2(&command, sizeof command));
        if (family->kind < TEX_SPACE && (*command.value & 0x80) &&
            !g_hash_table_contains(commands, command.value))
            g_hash_table_insert(commands, (char *)command.value,
                                g_memdup2(&command, sizeof command));
    }
}

static void *load_commands(G_GNUC_UNUSED void *nothing) {
    GHashTable *commands = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(GStrv) lines = g_strsplit(engine_markup_tex_commands_txt, "\n", -1);
    for (GStrv line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", -1);
        if (g_ascii_isalpha(**line))
            load_family(commands, words);
    }
    return commands;
}

static const TexCommand *find_command(const char *name, size_t length) {
    static GOnce once = G_ONCE_INIT;
    g_autofree char *key = g_strndup(name, length);
    return g_hash_table_lookup(g_once(&once, load_commands, NULL), key);
}

bool tex_knows(const char *command) {
    return g_ascii_isalpha(*command) && find_command(command, name_length(command));
}

static TexNode *read_command(TexReader *reader) {
    const char *start = reader->command = reader->at;
    reader->at += token_length(start);
    if (!start[1] || g_unichar_isspace(g_utf8_get_char(start + 1)))
        return node_new(TEX_SPACE, "0.3");
    const TexCommand *command =
        start[1] & 0x80 ? NULL : find_command(start + 1, name_length(start + 1));
    return command ? command->family->read(reader, command)
                   : fail(reader, start,
                          is_token(start, "\\hline") ? "belongs at the start of a table's row"
                                                     : "is not a command that runkey can show");
}

/* ---- Rows ----------------------------------------------------------------------------------- */

static TexKind kind_of_character(const char *at) {
    static const char *const ascii[] = {[TEX_OPERATOR] = "+-*",
                                        [TEX_RELATION] = "<>=:",
                                        [TEX_PUNCTUATION] = ",;",
                                        [TEX_OPENING] = "([",
                                        [TEX_CLOSING] = ")]"};
    for (TexKind kind = 0; kind < G_N_ELEMENTS(ascii); kind++)
        if (ascii[kind] && strchr(ascii[kind], *at))
            return kind;
    const TexCommand *command = *at & 0x80 ? find_command(at, token_length(at)) : NULL;
    if (command)
        return command->family->kind;
    if (g_str_has_prefix(at, "−") || g_str_has_prefix(at, "–"))
        return TEX_OPERATOR;
    return g_ascii_isdigit(*at) ? TEX_NUMBER : g_ascii_isalpha(*at) ? TEX_LETTER : TEX_SIGN;
}

/* A number, a word in a font of its own, and a relation such as <= or -> are each one token. */
static size_t run_length(const TexReader *reader, TexKind kind) {
    const char *at = reader->at, *end = at;
    if (kind == TEX_NUMBER)
        while (g_ascii_isdigit(*end) || (*end == '.' && g_ascii_isdigit(end[1])))
            end++;
    else if (kind == TEX_LETTER && reader->font)
        end += strspn(at, G_CSET_a_2_z G_CSET_A_2_Z);
    else if (kind == TEX_RELATION)
        end += strspn(at, "<>=:");
    return MAX((size_t)(end - at), token_length(at));
}

static TexNode *read_characters(TexReader *reader, bool alone) {
    const char *start = reader->at;
    bool arrow = !alone && g_str_has_prefix(start, "->");
    TexKind kind = arrow ? TEX_RELATION : kind_of_character(start);
    if (strchr("%#&$", *start))
        rewrite(reader, start, "\\");
    reader->at += arrow ? 2 : alone ? token_length(start) : run_length(reader, kind);
    bool space = *start == '~' || g_unichar_isspace(g_utf8_get_char(start));
    return space ? node_new(TEX_SPACE, "0.3") : leaf(reader, kind, start, reader->at - start);
}

static TexNode *read_braces(TexReader *reader) {
    const char *start = reader->at++;
    TexNode *row = read_row(reader, '\0');
    if (*reader->at && *reader->at != '}')
        node_free(fail(reader, reader->at, "cannot stand within braces"));
    require(reader, take(reader, "}"), start, "is not closed");
    if (row->parts->len != 1)
        return row;
    TexNode *only = g_ptr_array_steal_index(row->parts, 0);
    node_free(row);
    /* The comma of 1{,}000 has no space after it. */
    only->kind = only->kind == TEX_PUNCTUATION ? TEX_SIGN : only->kind;
    only->spaced = false;
    return only;
}

/* An argument that has no braces stands `alone`, and is one character. */
static TexNode *read_atom(TexReader *reader, bool alone) {
    if (reader->depth == TEX_DEEPEST)
        return fail(reader, reader->at, "is more than 32 commands and groups deep");
    reader->depth++;
    TexNode *node = *reader->at == '{'    ? read_braces(reader)
                    : *reader->at == '\\' ? read_command(reader)
                                          : read_characters(reader, alone);
    reader->depth--;
    return node;
}

/* TeX would raise only the 1 of 2^10, which nobody means. */
static TexNode *read_script(TexReader *reader) {
    const char *mark = reader->at - 1, *digits = reader->at;
    size_t count = strspn(digits, G_CSET_DIGITS);
    if (count < 2)
        return read_argument(reader, mark);
    rewrite(reader, digits, "{");
    reader->at += count;
    rewrite(reader, reader->at, "}");
    return leaf(reader, TEX_NUMBER, digits, count);
}

static TexNode *read_scripts(TexReader *reader, TexNode *base) {
    TexNode *lower = NULL, *upper = NULL;
    while (take(reader, "\\limits") || take(reader, "\\nolimits"))
        base->limits = reader->at[-(int)strlen("\\limits")] == '\\';
    for (;;)
        if (!lower && take(reader, "_"))
            lower = read_script(reader);
        else if (!upper && take(reader, "^"))
            upper = read_script(reader);
        else
            break;
    if (!lower && !upper)
        return base;
    if (take(reader, "^") || take(reader, "_"))
        node_free(fail(reader, reader->at - 1, "comes twice on one base, so it needs braces"));
    return triple(TEX_SCRIPTS, base, lower ? lower : empty(), upper ? upper : empty());
}

static TexNode *read_terms(TexReader *reader, char closing) {
    TexNode *row = empty();
    for (bool spaced = false;;) {
        spaced |= skip_spaces(reader);
        if (ends_row(reader) || *reader->at == closing || is_token(reader->at, "\\over") ||
            is_token(reader->at, "\\choose"))
            return row;
        TexNode *node =
            read_scripts(reader, strchr("^_", *reader->at) ? empty() : read_atom(reader, false));
        node->spaced = spaced;
        spaced &= tex_is_empty(node);
        if (tex_is_empty(node))
            node_free(node);
        else
            with(row, node);
    }
}

static TexNode *read_row(TexReader *reader, char closing) {
    const char *font = reader->font;
    TexNode *row = read_terms(reader, closing);
    bool over = take(reader, "\\over");
    if (over || take(reader, "\\choose")) {
        TexNode *pair = with(node_new(over ? TEX_FRACTION : TEX_BINOMIAL, ""), row);
        row = with(empty(), with(pair, read_terms(reader, closing)));
    }
    reader->font = font;
    return row;
}

/* Whether it breaks its line outside any environment. */
static bool has_lines(const char *at) {
    for (int depth = 0; *at; at += token_length(at)) {
        depth += (*at == '{' || is_token(at, "\\begin")) - (*at == '}' || is_token(at, "\\end"));
        if (!depth && is_token(at, "\\\\"))
            return true;
    }
    return false;
}

static TexNode *read_formula(TexReader *reader) {
    if (reader->end - reader->at > TEX_LONGEST)
        return fail(reader, reader->at, "starts a formula of more than 16 KiB");
    if (!has_lines(reader->at))
        return read_row(reader, '\0');
    TexNode *table = read_table(reader, "=", reader->at);
    bool aligned = table->equations;
    rewrite(reader, reader->at, aligned ? "\\end{aligned}" : "\\end{array}");
    g_string_prepend(reader->portable, aligned ? "\\begin{aligned}" : "\\begin{array}{l}");
    return with(empty(), table);
}

Tex *tex_parse(const char *source) {
    Tex *tex = g_new0(Tex, 1);
    TexReader reader = {.tex = tex,
                        .start = source,
                        .at = source,
                        .end = source + strlen(source),
                        .copied = source,
                        .portable = g_string_new(NULL)};
    tex->root = read_formula(&reader);
    tex->root->large = reader.large;
    require(&reader, !*reader.at, reader.at, "has nothing to match it");
    rewrite(&reader, reader.at, "");
    tex->portable = g_string_free(reader.portable, false);
    if (tex->fault)
        g_clear_pointer(&tex->root, node_free);
    return tex;
}

void tex_free(Tex *tex) {
    g_clear_pointer(&tex->root, node_free);
    g_free(tex->fault);
    g_free(tex->portable);
    g_free(tex);
}
