/* Checks imported keys. Each program is completed until it builds, and is then judged as a question
 * whose `published` is the old key.
 *
 * If the run agrees, the question takes its key from the run. If the run shows that the key is
 * wrong or unsound, it does so too, and fails `verify`. Otherwise the old key is cited, and is
 * tagged `unconfirmed` if the run ought to have agreed. An exercise's stored outputs are compared
 * with what its sample answer prints. */
#include "engine/exchange/in/audit.h"

#include "engine/exchange/carried.h"
#include "engine/judge/fit.h"
#include "engine/model/exercise.h"

#include <string.h>

#define STAYS_CITED "it stays cited, since the run may not show what it asks"

typedef struct {
    OldQuestion *old;
    const Trial *trial; /* NULL for a question that runkey exported, which needs no guesswork */
    bool had_dashes;    /* in its code, where each may have been `-` or `--` */
    bool may_be_right;  /* its key, on a loose reading */
} KeyCheck;

/* A run cannot select "It prints the sum", however right that is. A key that starts as the output
 * does is meant for the output. */
static bool key_is_a_sentence(const KeyCheck *check) {
    static const char sentence[] = "^(ok$|(It|The|Prints?|Both|All) )|([a-z]++,? ){3}[a-z]";
    const OldAnswer *key = old_key(check->old);
    g_autofree char *start = g_strndup(key->plain, strcspn(key->plain, " "));
    return kind_rules(check->old->kind)->has_choices && !key->outcome && !key->otherwise &&
           regex_occurs(sentence, key->output ? key->output : key->plain) &&
           !(check->trial->answer && g_str_has_prefix(check->trial->answer, start));
}

/* A key may well be right that says exam C does not compile.
 * Code that does not build or prints nothing has more often lost a part than been keyed wrongly. */
static bool can_overrule(const KeyCheck *check) {
    const Snippet *snippet = &check->trial->program->snippet;
    Outcome said = old_key(check->old)->outcome;
    return check->old->asking == ASKS_OUTPUT && !check->may_be_right &&
           !(check->had_dashes && g_str_is_ascii(snippet->code)) &&
           !(said == OUTCOME_COMPILE_ERROR && snippet->dialect == DIALECT_EXAM) &&
           check->trial->outcome != OUTCOME_COMPILE_ERROR &&
           check->trial->reason != REASON_NO_ANSWER;
}

static NoteKind kind_of_verdict(const Verdict *verdict) {
    if (verdict->status == STATUS_SKIPPED)
        return NOTE_UNCHECKED;
    if (verdict->reason == REASON_UNDEFINED || verdict->reason == REASON_VARIES)
        return NOTE_UNSOUND;
    return verdict->reason == REASON_PUBLISHED_DIFFERS ? NOTE_WRONG_KEY : NOTE_UNCONFIRMED;
}

static NoteKind kind_of_failure(const KeyCheck *check, const Verdict *verdict) {
    const OldQuestion *old = check->old;
    Outcome outcome = check->trial->outcome;
    bool contradicted =
        verdict->reason == REASON_PUBLISHED_DIFFERS && meaning_names(old, verdict->answer);
    bool unsound = outcome == OUTCOME_UNDEFINED || outcome == OUTCOME_VARIES;
    if (kind_rules(old->kind)->takes_several || (old->asking == ASKS_UNKNOWN && !contradicted) ||
        (old->language_is_guessed && !unsound && outcome != OUTCOME_OK))
        return NOTE_UNCHECKED;
    if ((key_is_a_sentence(check) && !contradicted) || !can_overrule(check))
        return NOTE_UNCONFIRMED;
    return unsound ? NOTE_UNSOUND : kind_of_verdict(verdict);
}

/* Where a choice such as "Compilation error" is selected, the verdict does not say why. */
static void report_failure(const KeyCheck *check, const Verdict *verdict) {
    const Trial *trial = check->trial;
    NoteKind kind = trial ? kind_of_failure(check, verdict) : kind_of_verdict(verdict);
    g_autoptr(GString) words = g_string_new(kind == NOTE_UNCHECKED ? STAYS_CITED ": " : "");
    g_string_replace(g_string_append(words, verdict->message), "the published key", "the old key",
                     1);
    if (trial && trial->outcome && verdict->answer && trial->fault)
        g_string_append_printf(words, ": %s", trial->fault);
    if (trial && trial->outcome && trial->seen->line)
        g_string_append_printf(words, " (line %u of its code, %s)", trial->seen->line,
                               trial->toolchain_name);
    else if (trial)
        g_string_append_printf(words, " (%s)", trial->toolchain_name);
    old_note(check->old, kind, "%s", words->str);
    check->old->by_run = kind == NOTE_WRONG_KEY || kind == NOTE_UNSOUND;
}

/* A key of "none of these" would agree with any run, so it counts only if the output was asked for.
 */
static void conclude(const KeyCheck *check, const Verdict *verdict) {
    OldQuestion *old = check->old;
    if (verdict->status != STATUS_OK)
        report_failure(check, verdict);
    else if (old_key(old)->otherwise && old->asking != ASKS_OUTPUT)
        old_note(old, NOTE_UNCHECKED, STAYS_CITED);
    else
        old->by_run = true;
    if (old->by_run && kind_rules(old->kind)->is_text &&
        (old_get(old, "accept") || old->answers->len > 1))
        old_note(old, NOTE_CHANGED,
                 "only the program's own output is right now, in its own letter case");
    if (old->by_run && old->given_main)
        old_note(old, NOTE_CHANGED,
                 "its code is given a `main`, which makes the call that it names");
}

/* A line's worth of the output, which includes the first place where it differs from the other. */
static char *excerpt(const char *output, const char *other) {
    enum { BYTES_BEFORE = 40 };
    size_t same = 0;
    while (output[same] && output[same] == other[same])
        same++;
    const char *start =
        same > BYTES_BEFORE ? g_utf8_find_prev_char(output, output + same - BYTES_BEFORE) : output;
    char *text = g_strconcat(start > output ? "…" : "", start, NULL);
    substitute(&text, REGEX_UNICODE "(?s)^(.{80}).+", "$1…");
    return substitute(&text, "\n", "\\n");
}

static void compare_outputs(OldQuestion *old, const Exercise *exercise, const char *toolchain) {
    for (unsigned i = 0; i < exercise->tests->len; i++) {
        const ExerciseTest *test = exercise->tests->pdata[i];
        g_autofree char *printed = carried_output(test->expected);
        g_autofree char *stored =
            carried_output(json_string_value(json_array_get(old->outputs, i)));
        if (g_str_equal(printed, stored))
            continue;
        g_autofree char *one = excerpt(stored, printed), *other = excerpt(printed, stored);
        old_note(old, NOTE_WRONG_KEY,
                 "test %u expects `%s`, but the sample answer prints `%s` (%s)", i + 1, one, other,
                 toolchain);
    }
}

static void conclude_exercise(const KeyCheck *check, const Verdict *verdict) {
    bool unsound = verdict->reason == REASON_UNDEFINED || verdict->reason == REASON_VARIES;
    check->old->by_run = true;
    if (verdict->status == STATUS_OK)
        compare_outputs(check->old, verdict->key->exercise, verdict->toolchain);
    else
        old_note(check->old, unsound ? NOTE_UNSOUND : NOTE_UNCONFIRMED, "%s", verdict->message);
}

static bool judge_checks(KeyCheck *checks, unsigned count, const char *file, Judge *judge,
                         GError **error) {
    g_autoptr(GPtrArray) questions = g_ptr_array_new_with_free_func((GDestroyNotify)question_free);
    const KeyCheck *judged[BATCH_CASES];
    Case cases[BATCH_CASES];
    for (KeyCheck *check = checks; check < checks + count; check++) {
        g_autofree char *fault = NULL;
        check->may_be_right = check->trial && meaning_read(check->old, check->trial);
        Question *question = old_load(check->old, file, true, &fault);
        if (!question) {
            old_note(check->old, NOTE_UNCONFIRMED, "a run cannot give its key: %s", fault);
            continue;
        }
        judged[questions->len] = check;
        cases[questions->len] = (Case){.question = question};
        g_ptr_array_add(questions, question);
    }
    g_autoptr(GPtrArray) verdicts = judge_cases(judge, cases, questions->len, error);
    for (unsigned i = 0; verdicts && i < verdicts->len; i++)
        (judged[i]->old->exercise ? conclude_exercise : conclude)(judged[i], verdicts->pdata[i]);
    return verdicts != NULL;
}

static bool lacks_compiler(const OldQuestion *old, Judge *judge) {
    const char *language = old->program
                               ? old->program->language
                               : json_text(json_object_get(old->carried, "program"), "language");
    return language_traits(language)->name && !judge_toolchain_name(judge, language, NULL);
}

/* Takes questions from `*next` on, and moves it past them. A program that an export describes is
 * not completed, so nothing of it is run until the judge has linted it. */
static bool audit_batch(OldBank *bank, unsigned *next, Judge *judge, GError **error) {
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    KeyCheck checks[BATCH_CASES];
    unsigned count = 0;
    for (; *next < bank->questions->len && count < BATCH_CASES; ++*next) {
        OldQuestion *old = bank->questions->pdata[*next];
        if (kind_rules(old->kind)->is_written)
            continue;
        if (!old->obstacle && lacks_compiler(old, judge))
            old->obstacle = "its compiler is not installed";
        if (old->obstacle)
            old_note(old, NOTE_UNCHECKED, "it stays cited and its code was not run, since %s",
                     old->obstacle);
        bool can_run = old->exercise
                           ? judge_toolchain_name(
                                 judge, json_text_or_empty(old->exercise, "language"), NULL) != NULL
                           : old->program || old->is_exported;
        if (old->finding || !can_run)
            continue;
        checks[count++] =
            (KeyCheck){old, .had_dashes = old->program &&
                                          regex_occurs("(–|—)[\\w(*]", old->program->snippet.code)};
        if (old->program)
            g_ptr_array_add(programs, old->program);
    }
    g_autoptr(GPtrArray) trials = programs_fit(judge, programs, error);
    for (unsigned i = 0, taken = 0; trials && i < count; i++)
        checks[i].trial = checks[i].old->program ? trials->pdata[taken++] : NULL;
    return trials && judge_checks(checks, count, bank->file, judge, error);
}

bool audit_bank(OldBank *bank, Judge *judge, GError **error) {
    for (unsigned next = 0; next < bank->questions->len;)
        if (!audit_batch(bank, &next, judge, error))
            return false;
    return true;
}
