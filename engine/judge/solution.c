/* Puts what a solver printed into its question. */
#include "engine/judge/solution.h"

#include "engine/bank/bank.h"
#include "engine/base/text.h"
#include "engine/judge/answers.h"
#include "engine/judge/faults.h"
#include "engine/markup/markdown.h"
#include "engine/model/kinds.h"

#define NAME_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

/* ---- Members as text ------------------------------------------------------------------------ */

static bool holds_only(const json_t *list, json_type type) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_typeof(json_array_get(list, i)) != type)
            return false;
    return json_is_array(list);
}

static char *list_text(const json_t *list) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(list); i++) {
        g_autofree char *entry = solution_text(json_array_get(list, i));
        g_string_append(g_string_append(text, i ? ", " : ""), entry);
    }
    return g_string_free(text, false);
}

/* A cell is text, unless all of it is one formula or one span of code. */
static bool add_cell(GString *table, const json_t *cell) {
    bool empty = !cell || json_is_null(cell);
    if (!empty && !json_is_string(cell) && !holds_only(cell, JSON_STRING))
        return false;
    g_autofree char *text = empty ? g_strdup("") : solution_text(cell);
    g_string_append_c(table, ' ');
    if (regex_occurs("\\A([$`])[^$`|\\n]+\\1\\z", text))
        g_string_append(table, text);
    else
        markdown_add_text(table, text);
    g_string_append(table, " |");
    return true;
}

static char *table_text(const json_t *rows) {
    size_t columns = 1;
    for (size_t i = 0; i < json_array_size(rows); i++)
        columns = MAX(columns, json_array_size(json_array_get(rows, i)));
    g_autoptr(GString) table = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        g_string_append(table, i ? "\n|" : "|");
        for (size_t j = 0; j < (i ? MAX(json_array_size(row), 1) : columns); j++)
            if (!add_cell(table, json_array_get(row, j)))
                return NULL;
        for (size_t j = 0; i == 0 && j < columns; j++)
            g_string_append(table, j ? "---|" : "\n|---|");
    }
    return g_strdup(table->str);
}

char *solution_text(const json_t *value) {
    if (json_is_string(value))
        return answer_from_text(json_string_value(value));
    if (holds_only(value, JSON_STRING))
        return list_text(value);
    return holds_only(value, JSON_ARRAY) ? table_text(value) : NULL;
}

int solution_truth(const char *text) {
    g_autofree char *word = g_ascii_strdown(text, -1);
    int place = text_index((const char *const[]){"false", "true", "no", "yes", NULL}, word);
    return place < 0 ? -1 : place % 2;
}

int solution_flag(const char *text) {
    int place = text_index((const char *const[]){"0", "1", NULL}, text);
    return place < 0 ? solution_truth(text) : place;
}

/* ---- Names ---------------------------------------------------------------------------------- */

/* A member of a mapping is named as in ${lru.faults}. */
static json_t *find_member(json_t *solution, const char *name) {
    g_auto(GStrv) steps = g_strsplit(name, ".", -1);
    json_t *value = json_object_get(solution, name);
    if (value)
        return value;
    for (GStrv step = steps; *step; step++)
        solution = json_object_get(solution, *step);
    return solution;
}

static bool is_name(const char *text) {
    return regex_occurs("\\A[A-Za-z_]\\w*(?:\\.\\w+)*\\z", text);
}

static bool is_worked_from_a_member(json_t *solution, const char *expression) {
    g_autofree char *names = g_strcanon(g_strdup(expression), NAME_LETTERS, ' ');
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    for (GStrv word = words; *word; word++)
        if (json_object_get(solution, *word))
            return true;
    return false;
}

static bool fail_unknown(Verdict *verdict, const NameMention *mention) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    const char *name;
    const json_t *value;
    json_object_foreach(verdict->solution, name, value) g_ptr_array_add(names, (void *)name);
    const char *nearest = text_nearest((const char *const *)names->pdata, mention->name);
    g_autofree char *help =
        nearest ? g_strdup_printf("did you mean `${%s}`?", nearest)
                : g_strdup_printf("print it; or, if it is meant as text, write \\${%.60s}",
                                  mention->name);
    return verdict_fail(verdict, REASON_NO_ANSWER, mention->at, help,
                        "`${%.60s}` is not a param, and the solver does not print it",
                        mention->name);
}

static bool add_member(Verdict *verdict, const Replacements *names, const NameMention *mention) {
    const char *name = mention->name;
    const json_t *value = find_member(verdict->solution, name);
    if (g_str_equal(name, "answer") || g_hash_table_contains(names->params, name) ||
        g_hash_table_contains(names->members, name))
        return true;
    if (!value && is_name(name))
        return fail_unknown(verdict, mention);
    if (!value)
        return !is_worked_from_a_member(verdict->solution, name) ||
               verdict_fail(
                   verdict, REASON_NO_ANSWER, mention->at,
                   "let the solver work it out, and print it under a name",
                   "`${%.60s}` is not replaced, because it is an expression and not a name", name);
    char *text = solution_text(value);
    if (!text)
        return verdict_fail(verdict, REASON_NO_ANSWER, mention->at,
                            "print a text, a number, a list of those, or a list of rows; a member "
                            "of a mapping is ${name.member}",
                            "the solver's `%.60s` %s", name,
                            json_is_null(value) ? "has no value" : "cannot be shown");
    g_hash_table_insert(names->members, (void *)name, text);
    return true;
}

/* The prompt would show the param's value, though the solver may have used its own. */
static bool keeps_the_params(Verdict *verdict, GHashTable *params) {
    const char *name;
    const json_t *value;
    json_object_foreach(verdict->solution, name, value) {
        const char *param = g_hash_table_lookup(params, name);
        if (param && g_strcmp0(param, json_string_value(value)) != 0)
            return verdict_fail(verdict, REASON_NO_ANSWER, verdict->question->solver->code_at,
                                "print it under another name",
                                "the solver prints another value for the param `%s`", name);
    }
    return true;
}

static bool add_members(Verdict *verdict, const Replacements *names, const GPtrArray *mentions) {
    bool well = keeps_the_params(verdict, names->params);
    for (unsigned i = 0; well && i < mentions->len; i++)
        well = add_member(verdict, names, mentions->pdata[i]);
    return well;
}

/* ---- The answer ----------------------------------------------------------------------------- */

/* An `answer` with more than one ${name} in it, or with words around it, is text. */
static json_t *named_answer(json_t *solution, const char *written, const Replacements *names) {
    g_auto(GStrv) alone = regex_find("\\A\\$\\{([^$}]+)\\}\\z", written);
    json_t *member = alone ? find_member(solution, alone[1]) : NULL;
    if (member ||
        (strstr(written, "${answer}") && !g_hash_table_contains(names->members, "answer")))
        return json_incref(member);
    g_autofree char *text = names_replace(written, names);
    return json_string(text);
}

static void set_answer_name(const Replacements *names, const json_t *answer) {
    char *text = answer ? solution_text(answer) : NULL;
    if (text)
        g_hash_table_insert(names->members, "answer", text);
    else
        g_hash_table_remove(names->members, "answer");
}

/* A choice is Markdown, and goes into the explanation as such. Any other answer goes in later, as
 * text, when a run's answer does. */
static json_t *find_answer(json_t *solution, const Question *question, const Replacements *names) {
    json_t *given = json_object_get(solution, "answer");
    if (question->whole && (json_is_object(given) || !question->answer))
        given = json_object_get(given, strrchr(question->id, '.') + 1);
    set_answer_name(names, given);
    json_t *answer =
        question->answer ? named_answer(solution, question->answer, names) : json_incref(given);
    bool is_choice = question_is_solved(question) && kind_rules(question->kind)->has_choices;
    set_answer_name(names, is_choice && (json_is_string(answer) || json_array_size(answer) > 0)
                               ? answer
                               : NULL);
    return answer;
}

/* ---- The run -------------------------------------------------------------------------------- */

bool solution_plan(const Judge *judge, Verdict *verdict) {
    const Question *question = verdict->question;
    judge_lint_program(judge, question->solver, question->file, verdict->diagnostics);
    if (verdict_is_valid(verdict))
        verdict->solver = trial_new(question->solver, NULL);
    return verdict->solver;
}

static int skip_flag(const json_t *solution) {
    const json_t *skip = json_object_get(solution, "skip");
    return json_is_string(skip) ? solution_flag(json_string_value(skip)) : skip ? -1 : 0;
}

bool solution_skips(const Verdict *verdict) {
    g_autofree char *fault = NULL;
    const Trial *trial = verdict->solver;
    json_auto_t *solution =
        trial && trial->answer ? bank_read_solution(trial->seen->output, &fault) : NULL;
    return skip_flag(solution) == 1;
}

static bool has_run_well(Verdict *verdict) {
    Trial *trial = verdict->solver;
    faults_add_doubts(verdict->diagnostics, verdict->question->file, trial);
    if (trial->answer)
        return true;
    if (trial->reason == REASON_VARIES)
        trial->help = "a solver must print the same each time: sort sets before you print them, "
                      "and seed random numbers with a param";
    else if (trial->reason != REASON_BROKEN)
        trial->help = NULL; /* The usual remedies are fields that a solver does not have. */
    g_autofree char *fault = faults_explain(trial);
    faults_add(verdict->diagnostics, verdict->question->file, trial, false);
    return verdict_refuse(verdict, trial->reason, g_strdup_printf("the solver: %s", fault));
}

static bool read_solution(Verdict *verdict) {
    const Question *question = verdict->question;
    g_autofree char *fault = NULL;
    if (!(verdict->solution = bank_read_solution(verdict->solver->seen->output, &fault))) {
        g_autofree char *printed = answer_quote(verdict->solver->answer);
        return verdict_fail(verdict, REASON_NO_ANSWER, question->solver->code_at,
                            "print nothing else, as with print(json.dumps({\"answer\": 42}))",
                            "the solver prints %s, which is not one YAML or JSON mapping: %s",
                            printed, fault);
    }
    int skip = skip_flag(verdict->solution);
    if (skip < 0)
        return verdict_fail(verdict, REASON_NO_ANSWER, question->solver->code_at, NULL,
                            "the solver's `skip` is neither true nor false");
    if (skip && question_binds_published(question))
        return verdict_fail(verdict, REASON_SKIPPED, question->published->at,
                            "put the exam's own values first in `params`, and do not skip them",
                            "the solver skips variant 0, which is the one that was published");
    return !skip ||
           verdict_fail(verdict, REASON_SKIPPED, question->solver->code_at, NULL,
                        "the solver skips %s variant", question->variant ? "this" : "the only");
}

/* The solver itself has only params in it, and its trial points to it. */
static void refill(Verdict *verdict, const Question *original, guint64 variant,
                   const Replacements *names) {
    g_autoptr(Question) unfilled = verdict->question;
    verdict->question = question_solved_variant(original, variant, names->members);
    program_free(verdict->question->solver);
    verdict->question->solver = g_steal_pointer(&unfilled->solver);
}

static bool has_no_blank(Verdict *verdict, const GPtrArray *options) {
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        if (option->text && !*option->text)
            return verdict_fail(verdict, REASON_NO_OPTION, option->at,
                                "print a word such as `none` for it, or skip the variant",
                                "the solver leaves this choice empty");
    }
    return true;
}

bool solution_apply(Verdict *verdict, const Question *original, guint64 variant) {
    if (!has_run_well(verdict) || !read_solution(verdict))
        return false;
    g_autoptr(GHashTable) params = question_param_values(original, variant);
    g_autoptr(GHashTable) members = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    const Replacements names = {params, members, true};
    if (!add_members(verdict, &names, original->mentions))
        return false;
    verdict->solver_answer = find_answer(verdict->solution, original, &names);
    refill(verdict, original, variant, &names);
    return has_no_blank(verdict, verdict->question->options) &&
           has_no_blank(verdict, verdict->question->distractors);
}
