/* Aiken: a question, its lettered choices, and a line that gives the right letter. Moodle wants
 * each on one line; here they may run on, since code does. */
#include "engine/exchange/in/importer.h"

#include "engine/exchange/in/regex.h"

#include <string.h>

/* With no space after it, a label could be the start of `a.x = 1;`. */
static const char choice_line[] =
    "^\\s*+\\(?([A-Za-z])(?:[.)](?:\\s++|$)|(?:\\)|(?<=[A-Z])\\.)(?!.*[;{]\\s*+$))(.*)";
#define ANSWER_LABEL "(?i)^\\s*+(?:correct )?ans(?:wer)?\\s*+:\\s*+(?:option )?"
static const char answer_line[] = ANSWER_LABEL "(.*)";

typedef struct {
    Input *input;
    OldBank *bank;
    OldQuestion *old; /* the open question, once it has a choice */
    unsigned letters; /* how many choices it has begun */
    GString *choice;  /* the first line of the last of them */
    GString *loose;   /* the lines since: the rest of that choice, or else the next question */
    unsigned loose_line;
} Aiken;

static void close_choice(Aiken *aiken) {
    g_string_append(aiken->choice, aiken->loose->str);
    old_add_answer(aiken->old, aiken->choice->str, MARKUP_PLAIN, 0);
    g_string_truncate(aiken->loose, 0);
}

static void abandon_question(Aiken *aiken) {
    if (aiken->old)
        old_refuse(aiken->old, NOTE_FAULTY, "it has no line that gives its key, as `ANSWER: B`");
}

static bool open_question(Aiken *aiken) {
    abandon_question(aiken);
    unsigned line = aiken->loose->len ? aiken->loose_line : aiken->input->line;
    aiken->old = old_bank_add(aiken->bank, line, &aiken->input->error);
    aiken->letters = 0;
    if (!aiken->old)
        return false;
    aiken->old->kind = KIND_SINGLE;
    old_set_prompt(aiken->old, aiken->loose->str, MARKUP_PLAIN);
    g_string_truncate(aiken->loose, 0);
    return true;
}

static void read_choice(Aiken *aiken, char letter, const char *text) {
    if (letter != 'A')
        close_choice(aiken);
    else if (!open_question(aiken))
        return;
    char expected = 'A' + aiken->letters++;
    if (letter != expected)
        old_refuse(aiken->old, NOTE_FAULTY, "line %u has choice %c, where %c should come",
                   aiken->input->line, letter, expected);
    g_string_printf(aiken->choice, "%s\n", text);
}

static void mark_right(OldQuestion *old, const char *key) {
    g_auto(GStrv) letters = g_regex_split(regex("[\\s,;.()]++"), key, 0);
    unsigned count = 0;
    for (GStrv letter = letters; letter && *letter; letter++) {
        unsigned index = g_ascii_toupper(**letter) - 'A';
        if (!**letter)
            continue;
        if ((*letter)[1] || index >= old->answers->len) {
            old_refuse(old, NOTE_FAULTY, "its key `%.60s` is not the letter of a choice", key);
            return;
        }
        old_answer(old, index)->weight = 100;
        count++;
    }
    old->kind = count > 1 ? KIND_MULTIPLE : KIND_SINGLE;
}

static void read_key(Aiken *aiken, const char *key) {
    if (aiken->old) {
        close_choice(aiken);
        mark_right(aiken->old, key);
    } else if (open_question(aiken)) {
        old_refuse(aiken->old, NOTE_FAULTY, "it has no choices, which start with `A.` or `A)`");
    }
    aiken->old = NULL;
}

static void read_line(Aiken *aiken, const char *line) {
    g_auto(GStrv) key = regex_groups(answer_line, line);
    g_auto(GStrv) choice = regex_groups(choice_line, line);
    char letter = choice ? g_ascii_toupper(*choice[1]) : '\0';
    if (key) {
        read_key(aiken, g_strchomp(key[1]));
    } else if (letter == 'A' || (letter && aiken->old)) {
        read_choice(aiken, letter, choice[2]);
    } else if (aiken->loose->len || line[strspn(line, " \t")]) {
        aiken->loose_line = aiken->loose->len ? aiken->loose_line : aiken->input->line;
        input_gather(aiken->input, aiken->loose, line);
    }
}

static void read_aiken(Input *input, OldBank *bank) {
    g_autoptr(GString) choice = g_string_new(NULL), loose = g_string_new(NULL);
    Aiken aiken = {.input = input, .bank = bank, .choice = choice, .loose = loose};
    for (char *line; (line = input_line(input)); g_free(line))
        read_line(&aiken, line);
    if (!input->error && loose->len)
        read_key(&(Aiken){input, bank, .loose = loose, .loose_line = aiken.loose_line}, "");
    abandon_question(&aiken);
}

const Importer aiken_importer = {read_aiken};

bool file_is_aiken(const char *path) {
    Input input = {.stream = fopen(path, "re"), .file = path};
    if (!input.stream)
        return false;
    bool found = false;
    for (char *line; !found && (line = input_line(&input)); g_free(line))
        found = regex_finds(ANSWER_LABEL "\\(?[a-z]\\W*$", line);
    g_clear_error(&input.error);
    fclose(input.stream);
    return found;
}
