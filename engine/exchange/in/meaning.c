/* An answer is read as strictly as the run allows. A loose reading, of "Error" or of "1, 2" for
 * "1 2", can only confirm the old key, and only if it fits no other choice. */
#include "engine/base/text.h"
#include "engine/exchange/in/audit.h"

#include "engine/base/typography.h"

#include <string.h>

/* ---- Outcomes ------------------------------------------------------------------------------- */

/* What a person would see of a failure. Undefined behaviour either kills a program or shows as
 * an erratic result. */
enum { REFUSED = 1, KILLED = 2, ERRATIC = 4 };

typedef struct {
    const char *words;
    Outcome outcome;  /* what it names; OUTCOME_OK for nothing in particular */
    unsigned loosely; /* what else it may mean */
} OutcomePhrase;

static const char says_none[] = REGEX_UNICODE
    "(?i)^\\W*none( of (the )?(these|them|above|other|mentioned|options|given)|(?<=None)\\W*$)";
static const char says_silence[] = REGEX_UNICODE
    "(?is)^\\W*(no output|(it )?(will )?(prints? )?nothing|(null|empty) string|blank( screen)?$)\\b"
    "(?!.*(compil|run.?time|infinite|terminate))";

/* The first that fits. */
static const OutcomePhrase phrases[] = {
    {"(?i)\\b(no|without|warning)\\b", OUTCOME_OK, 0},
    {"(?i)\\b((compil\\w+|syntax|link\\w+)[ -]*(time)?[ -]*(error|fail)|(not|n't|fails to) compile|"
     "error (at|during|in) compil|lvalue required)",
     OUTCOME_COMPILE_ERROR, 0},
    {"(?i)\\b(run[ -]?time[ -]error|seg\\w* ?fault|crash(es)?|panics?|stack overflow|exception|"
     "core dump\\w*|abnormal\\w*)\\b",
     OUTCOME_CRASH, KILLED},
    {REGEX_UNICODE "(?i)^\\W*(an )?error\\b", OUTCOME_OK, REFUSED | KILLED},
    {"(?i)\\bundefined\\b", OUTCOME_UNDEFINED, ERRATIC},
    {"(?i)\\b(garbage|junk)\\b", OUTCOME_OK, ERRATIC},
    {"(?i)\\b((compiler|implementation|machine|platform)[ -](depend\\w+|defined|specific)|varies|"
     "run to run|unspecified|unpredictable|depends on (the )?(compiler|machine|platform))\\b",
     OUTCOME_VARIES, ERRATIC},
    {"(?i)\\b(infinite(ly)?|forever|never (ends|stops))\\b", OUTCOME_TIMEOUT, 0},
};

/* What the program itself spells out may be its output, whatever it says. */
static bool says(const OldQuestion *old, const OldAnswer *answer, const char *words) {
    g_auto(GStrv) found = regex_find(words, answer->plain);
    if (!found)
        return false;
    g_autofree char *strings = regex_substitute("([\"'])((?:(?!\\1)[^\n])*+)\\1|[^\"']++",
                                                old->program->snippet.code, "$2 ");
    return !strstr(strings, found[0]);
}

static OutcomePhrase phrase_of(const OldQuestion *old, const OldAnswer *answer) {
    for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++)
        if (says(old, answer, phrases[i].words))
            return phrases[i];
    return (OutcomePhrase){0};
}

/* To the runner, the linker's refusal is a compile error too. A question may tell them apart. */
static void tell_linker_apart(OldQuestion *old, const Trial *trial) {
    static const char says_linker[] = "(?i)\\blink";
    bool by_linker = regex_occurs("undefined (reference|symbol)|multiple definition", trial->fault);
    bool is_offered = false;
    for (unsigned i = 0; i < old->answers->len; i++)
        is_offered |= says(old, old_answer(old, i), says_linker);
    for (unsigned i = 0; is_offered && i < old->answers->len; i++)
        if (old_answer(old, i)->outcome == OUTCOME_COMPILE_ERROR &&
            says(old, old_answer(old, i), says_linker) != by_linker)
            old_answer(old, i)->outcome = OUTCOME_OK;
}

static unsigned symptom_of(const Trial *trial) {
    if (trial->outcome == OUTCOME_COMPILE_ERROR)
        return REFUSED;
    if (trial->outcome == OUTCOME_UNDEFINED || trial->outcome == OUTCOME_CRASH)
        return trial->seen->signal || trial->outcome == OUTCOME_CRASH ? KILLED : ERRATIC;
    return trial->outcome == OUTCOME_VARIES ? ERRATIC : 0;
}

/* Returns whether the key is one that this run cannot refute. No run shows that there is no
 * compiler for which the program gives garbage or an "Error", and an endless recursion or count
 * is an "infinite loop" to most people. */
static bool read_outcomes(OldQuestion *old, const Trial *trial) {
    unsigned fitting = 0;
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        answer->otherwise = kind_rules(old->kind)->has_choices && says(old, answer, says_none);
        if (!answer->otherwise && kind_rules(old->kind)->has_choices &&
            says(old, answer, says_silence))
            answer->output = g_strdup("");
        OutcomePhrase phrase =
            answer->otherwise || answer->output ? (OutcomePhrase){0} : phrase_of(old, answer);
        answer->outcome = phrase.outcome;
        fitting += (phrase.loosely & symptom_of(trial)) || phrase.outcome == trial->outcome;
    }
    if (trial->outcome == OUTCOME_COMPILE_ERROR)
        tell_linker_apart(old, trial);
    OutcomePhrase key = phrase_of(old, old_key(old));
    bool fits = key.loosely & symptom_of(trial);
    if (fits && fitting == 1)
        old_key(old)->outcome = trial->outcome;
    return fits || key.loosely & (ERRATIC | REFUSED) ||
           (key.outcome == OUTCOME_TIMEOUT && trial->outcome != OUTCOME_OK);
}

/* ---- Outputs -------------------------------------------------------------------------------- */

#define DIFFERS_IN_FORM                                                                            \
    "its key is replaced by the exact output, which is written slightly differently"

typedef struct {
    const char *pattern, *replacement;
} Substitution;

/* What stands round an output and is no part of it: TeX, Markdown and words. */
static const Substitution wrappings[] = {
    {"(?s)\\\\begin\\{\\w++\\}(\\{[lcr| ]++\\})?|"
     "(?<!\\\\)&(?=.{0,999}?\\\\end\\{)|\\\\end\\{\\w++\\}",
     " "},
    {"\\\\(?:text\\w*|math\\w+) *\\{([^{}]*+)\\}", "$1"},
    {"(?s)(?|\\$++([^$]++)\\$++|\\\\\\((.*?)\\\\\\)|`++([^`]++)`++)", "$1"},
    {"\\\\(?:[ ;:,\\\\nt]|q?quad)", " "},
    {"\\\\([_%&#])", "$1"},
    {"(?is)^(?:(?:it|the|program|code|will|compiles?|runs?|successfully|and|no error),? )*+"
     "(?:prints?|outputs?|displays?)(?: is| will be)?:? (.*?)(?: when executed| as (?:the |its "
     ")?output)?\\.?$",
     "$1"},
    {"(?i) (is|will be|gets) (printed|displayed)\\.?$", ""},
    {0},
};

/* What people do not copy faithfully: commas, quotes, spaces round signs and a decimal's zeroes. */
static const Substitution slips[] = {
    {"[,\"']|\\.$", " "},
    {"(?<=\\d)(?:\\.0++|(\\.\\d*?)0++)(?!\\d)", "$1"},
    {"\\s*+([^\\w\\s.-])\\s*+", "$1"},
    {0},
};

static char *rewrite(const char *text, const Substitution *rules, bool lower_case) {
    char *result = lower_case ? g_ascii_strdown(text, -1) : g_strdup(text);
    for (; rules->pattern; rules++)
        substitute(&result, rules->pattern, rules->replacement);
    return g_strstrip(result);
}

static bool is_same(const char *text, const char *output) {
    g_autofree char *plain = typography_undo(text, output);
    return answers_equal(plain, output, false);
}

/* A pattern for what the text may describe. Exams put a space between things that are printed one
 * after another, and write "Hi is printed 3 times". */
static char *pattern_for(const char *text) {
    g_auto(GStrv) repeated = regex_find(
        REGEX_UNICODE
        "(?is)^\\W*+(.+?)\\W*? (?:(?:is|will be|gets) )?(?:printed )?([1-9]\\d?) times\\.?$",
        text);
    g_autofree char *spaced = regex_escape(text),
                    *part = repeated ? regex_escape(repeated[1]) : NULL;
    substitute(&spaced, "\\A|\\s++|\\z", "\\s*+");
    return part ? g_strdup_printf("%s|\\s*(?:%s\\s*){%s}", spaced, part, repeated[2])
                : g_strdup(spaced);
}

static bool is_near(const OldAnswer *answer, const char *output, bool any_case) {
    g_autofree char *text = rewrite(answer->plain, wrappings, false), *pattern = pattern_for(text);
    g_autofree char *one = rewrite(text, slips, any_case),
                    *other = rewrite(output, slips, any_case);
    return is_same(one, other) || text_matches(output, pattern);
}

bool meaning_names(const OldQuestion *old, const char *answer) {
    for (unsigned i = 0; kind_rules(old->kind)->has_choices && i < old->answers->len; i++) {
        const OldAnswer *choice = old_answer(old, i);
        const char *text = choice->output ? choice->output : choice->plain;
        if (is_same(choice->outcome ? outcome_names[choice->outcome] : text, answer))
            return true;
    }
    return false;
}

/* All the choices are read alike, so that the look of one does not give it away. */
static bool read_choices(OldQuestion *old, const char *output) {
    if (meaning_names(old, output))
        return false;
    unsigned near = 0;
    bool has_otherwise = false;
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        if (!answer->outcome && !answer->output && !answer->otherwise)
            answer->output = rewrite(answer->plain, wrappings, false);
        near += is_near(answer, output, true);
        has_otherwise |= answer->otherwise;
    }
    OldAnswer *key = old_key(old);
    if (meaning_names(old, output) || !key->output || !is_near(key, output, true))
        return false;
    if (near > 1 || has_otherwise)
        return true;
    text_set(&key->output, g_strdup(output));
    old_note(old, NOTE_CHANGED, DIFFERS_IN_FORM);
    return false;
}

/* Moodle may have taken the output too, by a wildcard or in another letter case. */
static void read_typed(OldQuestion *old, const char *output) {
    OldAnswer *key = old_key(old);
    g_autofree char *text = rewrite(key->plain, wrappings, false);
    const char *accept = old_get(old, "accept");
    bool taken = is_same(text, output) || (accept && text_matches(output, accept));
    if (!taken && !is_near(key, output, false))
        return;
    if (!taken)
        old_note(old, NOTE_CHANGED, DIFFERS_IN_FORM);
    text_set(&key->plain, g_strdup(output));
    key->outcome = OUTCOME_OK;
}

/* "Which is correct?" asks about the run if its choices do. */
static bool choices_describe_a_run(const OldQuestion *old) {
    unsigned count = 0;
    for (unsigned i = 0; kind_rules(old->kind)->has_choices && i < old->answers->len; i++)
        count += old_answer(old, i)->outcome ||
                 regex_occurs("(?i)\\b(print|output)s?\\b", old_answer(old, i)->plain);
    return count > 1;
}

bool meaning_read(OldQuestion *old, const Trial *trial) {
    bool may_be_right = !kind_rules(old->kind)->is_number && read_outcomes(old, trial);
    if (old->asking == ASKS_UNKNOWN && choices_describe_a_run(old))
        old->asking = ASKS_OUTPUT_GIVEN;
    old->program->silent = meaning_names(old, "");
    if (kind_rules(old->kind)->is_text && trial->answer)
        read_typed(old, trial->answer);
    else if (kind_rules(old->kind)->is_text && old_key(old)->outcome)
        old->program->snippet.ask = ASK_OUTCOME;
    else if (kind_rules(old->kind)->has_choices && trial->answer &&
             read_choices(old, trial->answer))
        return true;
    return may_be_right;
}
