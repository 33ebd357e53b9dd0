/* Each program is made fit to build, and then tried as a run question whose `published` is the old
 * key.
 *
 * Where the run agrees, the question stays so. Where it shows the key to be wrong or unsound, it
 * stays so too, and fails `verify`. Otherwise the old key is cited, and is tagged `unconfirmed` if
 * the run ought to have agreed. */
#include "engine/exchange/in/audit.h"

#include "engine/bank/bank.h"
#include "engine/exchange/format.h"
#include "engine/exchange/in/meaning.h"
#include "engine/exchange/in/regex.h"
#include "engine/exchange/in/yaml.h"
#include "engine/judge/fit.h"

#include <string.h>

Question *audit_load(const OldQuestion *old, const char *file, bool by_run, char **fault) {
    g_autoptr(GString) yaml = yaml_of_question(old, file, by_run);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(GPtrArray) questions =
        bank_read_questions(yaml->str, yaml->len, file, "", diagnostics);
    if (questions->len > 0)
        return g_ptr_array_steal_index(questions, 0);
    *fault = g_strdup(((const Diagnostic *)diagnostics->pdata[0])->message);
    return NULL;
}

/* ---- One question --------------------------------------------------------------------------- */

typedef struct {
    OldQuestion *old;
    const Trial *trial;
    bool had_dashes;   /* in its code, where each may have been `-` or `--` */
    bool may_be_right; /* its key, on a loose reading */
} Audit;

/* A run cannot select "It prints the sum", however right that is. A key that starts as the output
 * does is meant for the output. */
static bool key_is_a_sentence(const Audit *audit) {
    static const char sentence[] = "^(ok$|(It|The|Prints?|Both|All) )|([a-z]++,? ){3}[a-z]";
    const OldAnswer *key = old_key(audit->old);
    g_autofree char *start = g_strndup(key->plain, strcspn(key->plain, " "));
    return old_has_choices(audit->old) && !key->outcome && !key->otherwise &&
           regex_finds(sentence, key->output ? key->output : key->plain) &&
           !(audit->trial->answer && g_str_has_prefix(audit->trial->answer, start));
}

static bool selects_a_named_choice(const Verdict *verdict, const OldQuestion *old) {
    return verdict->reason == REASON_PUBLISHED_DIFFERS && meaning_names(old, verdict->answer);
}

/* A key may well be right that says exam C does not compile.
 * Code that does not build or prints nothing has more often lost a part than been keyed wrongly. */
static bool can_overrule(const Audit *audit) {
    const Snippet *snippet = &audit->trial->program->snippet;
    Outcome said = old_key(audit->old)->outcome;
    return audit->old->listing->asking == ASKS_OUTPUT && !audit->may_be_right &&
           !(audit->had_dashes && g_str_is_ascii(snippet->code)) &&
           !(said == OUTCOME_COMPILE_ERROR && snippet->dialect == DIALECT_EXAM) &&
           audit->trial->outcome != OUTCOME_COMPILE_ERROR &&
           audit->trial->reason != REASON_NO_ANSWER;
}

static NoteKind kind_of_failure(const Audit *audit, const Verdict *verdict) {
    const OldQuestion *old = audit->old;
    Outcome outcome = audit->trial->outcome;
    bool contradicted = selects_a_named_choice(verdict, old);
    bool unsound = outcome == OUTCOME_UNDEFINED || outcome == OUTCOME_VARIES;
    if (old->kind == KIND_MULTIPLE || (old->listing->asking == ASKS_UNKNOWN && !contradicted) ||
        (old->listing->language_is_guessed && !unsound && outcome != OUTCOME_OK))
        return NOTE_UNCHECKED;
    if (key_is_a_sentence(audit) && !contradicted)
        return NOTE_UNCONFIRMED;
    if (!can_overrule(audit))
        return NOTE_UNCONFIRMED;
    if (unsound)
        return NOTE_UNSOUND;
    return verdict->reason == REASON_PUBLISHED_DIFFERS ? NOTE_WRONG_KEY : NOTE_UNCONFIRMED;
}

/* Where a choice such as "Compilation error" is selected, the verdict does not say why. */
static void report_failure(const Audit *audit, const Verdict *verdict) {
    NoteKind kind = kind_of_failure(audit, verdict);
    const char *fault = verdict->answer && audit->trial->outcome ? audit->trial->fault : NULL;
    g_autofree char *words = regex_replace("^the published key", verdict->message, "the old key");
    unsigned line = audit->trial->outcome ? audit->trial->seen->line : 0;
    g_autofree char *place = line ? g_strdup_printf("line %u of its code, ", line) : g_strdup("");
    old_find(audit->old, kind, "%s%s%s%s (%s%s)",
             kind == NOTE_UNCHECKED ? "it stays cited, since the run may not show what it asks: "
                                    : "",
             words, fault ? ": " : "", fault ? fault : "", place, audit->trial->toolchain_name);
    audit->old->by_run = kind == NOTE_WRONG_KEY || kind == NOTE_UNSOUND;
}

/* Any run at all agrees with "none of these", whatever was asked. */
static void conclude(const Audit *audit, const Verdict *verdict) {
    OldQuestion *old = audit->old;
    if (verdict->status != STATUS_OK)
        report_failure(audit, verdict);
    else if (old_key(old)->otherwise && old->listing->asking != ASKS_OUTPUT)
        old_find(old, NOTE_UNCHECKED, "it stays cited, since the run may not show what it asks");
    else
        old->by_run = true;
    if (old->by_run && old->kind == KIND_TYPED && (old->accept || old->answers->len > 1))
        old_change(old, "only the program's own output is right now, in its own letter case");
    if (old->by_run && old->listing->given_main)
        old_change(old, "its code is given a `main`, which makes the call that it names");
}

/* ---- A batch -------------------------------------------------------------------------------- */

static bool is_to_run(OldQuestion *old) {
    if (old->refusal || !old->listing)
        return false;
    if (old->listing->obstacle)
        old_find(old, NOTE_UNCHECKED, "it stays cited and its code was not run, since %s",
                 old->listing->obstacle);
    return !old->finding;
}

static bool judge_audits(Audit *audits, unsigned count, const char *file, Judge *judge,
                         GError **error) {
    g_autoptr(GPtrArray) questions = g_ptr_array_new_with_free_func((GDestroyNotify)question_free);
    const Audit *judged[BATCH_CASES];
    Case cases[BATCH_CASES];
    for (Audit *audit = audits; audit < audits + count; audit++) {
        g_autofree char *fault = NULL;
        audit->may_be_right = meaning_read(audit->old, audit->trial);
        Question *question = audit_load(audit->old, file, true, &fault);
        if (!question) {
            old_find(audit->old, NOTE_UNCONFIRMED, "no run can key it: %s", fault);
            continue;
        }
        judged[questions->len] = audit;
        cases[questions->len] = (Case){.question = question};
        g_ptr_array_add(questions, question);
    }
    g_autoptr(GPtrArray) verdicts = judge_cases(judge, cases, questions->len, error);
    for (unsigned i = 0; verdicts && i < verdicts->len; i++)
        conclude(judged[i], verdicts->pdata[i]);
    return verdicts != NULL;
}

/* Takes questions from `*next` on, and moves it past them. */
static bool audit_batch(OldBank *bank, unsigned *next, Judge *judge, GError **error) {
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    Audit audits[BATCH_CASES];
    for (; *next < bank->questions->len && programs->len < BATCH_CASES; ++*next) {
        OldQuestion *old = bank->questions->pdata[*next];
        if (!is_to_run(old))
            continue;
        Program *program = old->listing->program;
        audits[programs->len] =
            (Audit){old, .had_dashes = regex_finds("(–|—)[\\w(*]", program->snippet.code)};
        g_ptr_array_add(programs, program);
    }
    g_autoptr(GPtrArray) trials = programs_fit(judge, programs, error);
    for (unsigned i = 0; trials && i < trials->len; i++)
        audits[i].trial = trials->pdata[i];
    return trials && judge_audits(audits, trials->len, bank->file, judge, error);
}

bool audit_bank(OldBank *bank, Judge *judge, GError **error) {
    for (unsigned next = 0; next < bank->questions->len;)
        if (!audit_batch(bank, &next, judge, error))
            return false;
    return true;
}
