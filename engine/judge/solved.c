/* Makes a key of a solver's answer, or checks that answer against a key from elsewhere.
 *
 * A run's answer is text, in which 2 for 2.0 may be the very mistake that is tested. A solver's
 * answer is a value, and how its language happens to print that must not count. */
#include "engine/judge/decide.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/judge/solution.h"
#include "engine/model/kinds.h"

/* A double prints 15 to 17 digits, so an answer with that many was probably not rounded. */
enum { DIGITS_OF_A_DOUBLE = 15 };

/* ---- Values --------------------------------------------------------------------------------- */

/* 0101 and 1e3 may be binary and hexadecimal, so they stay text. */
static bool is_number(const char *text) {
    return regex_occurs("\\A-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][-+]\\d+)?\\z", text) &&
           decimal_is_valid(text);
}

/* Without any dollar signs or backticks around the whole text. */
static char *unwrapped(const char *text) {
    g_autofree char *squeezed = text_squeeze(text);
    g_autofree char *plain = regex_substitute("\\A([$`])([^$`]+)\\1\\z", squeezed, "$2");
    return regex_substitute("\\A−", plain, "-");
}

static bool has_same_entries(const char *a, const char *b) {
    g_autofree char *left = g_strdelimit(g_strdup(a), ",", ' ');
    g_autofree char *right = g_strdelimit(g_strdup(b), ",", ' ');
    return answers_equal(left, right, false);
}

bool solved_is_same(const Verdict *verdict, const char *answer, const char *written) {
    if (!verdict->solver_answer || verdict->question->compare == COMPARE_EXACT)
        return false;
    g_autofree char *ours = unwrapped(answer);
    g_autofree char *theirs = unwrapped(written);
    if (is_number(ours) && is_number(theirs))
        return decimal_compare(ours, theirs) == 0;
    if (solution_truth(ours) >= 0)
        return solution_truth(ours) == solution_truth(theirs);
    return json_is_array(verdict->solver_answer) ? has_same_entries(ours, theirs)
                                                 : g_str_equal(ours, theirs);
}

bool solved_is_number(const Verdict *verdict) {
    return verdict->solved && verdict->question->compare != COMPARE_EXACT &&
           is_number(verdict->answer);
}

static bool is_unrounded(const char *text) {
    size_t digits = 0;
    for (const char *at = text + strspn(text, "-0."); g_ascii_isdigit(*at) || *at == '.'; at++)
        digits += *at != '.';
    return is_number(text) && strchr(text, '.') && digits >= DIGITS_OF_A_DOUBLE;
}

/* ---- The answer as text --------------------------------------------------------------------- */

static char *join_members(const json_t *list, const char *separator,
                          char *(*text)(const json_t *)) {
    g_autoptr(GString) joined = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(list); i++) {
        g_autofree char *member = text(json_array_get(list, i));
        if (!member)
            return NULL;
        g_string_append(g_string_append(joined, i ? separator : ""), member);
    }
    return g_strdup(joined->str);
}

static char *member_of_set(const json_t *member) {
    g_autofree char *text =
        json_is_array(member) ? join_members(member, ", ", solution_text) : solution_text(member);
    if (text && json_is_array(member))
        return g_strdup_printf("(%s)", text);
    return text && strpbrk(text, ",{}") ? g_strdup_printf("'%s'", text) : g_strdup(text);
}

static char *cell_of_row(const json_t *cell) {
    return json_is_null(cell) ? g_strdup("NULL") : solution_text(cell);
}

static char *row_of_table(const json_t *row) {
    return json_is_array(row) ? join_members(row, " | ", cell_of_row) : cell_of_row(row);
}

/* A choice is written as any ${name} is, so that it looks like its distractors. */
static char *single_text(const Question *question, const json_t *answer) {
    bool typed_list = json_is_array(answer) && !kind_rules(question->kind)->has_choices;
    if (typed_list && question->compare == COMPARE_SET) {
        g_autofree char *members = join_members(answer, ", ", member_of_set);
        return members ? g_strdup_printf("{%s}", members) : NULL;
    }
    if (typed_list && json_is_array(json_array_get(answer, 0)))
        return join_members(answer, "\n", row_of_table);
    if (json_is_array(answer) && json_array_size(answer) == 0)
        return g_strdup(NO_CHOICE);
    return typed_list && question->compare == COMPARE_ROWS
               ? join_members(answer, "\n", row_of_table)
               : solution_text(answer);
}

/* NULL if some entry is no text. */
static GStrv answer_entries(const Question *question, const json_t *answer) {
    bool several = kind_rules(question->kind)->takes_several && json_is_array(answer);
    g_autoptr(GPtrArray) entries = g_ptr_array_new_null_terminated(1, g_free, true);
    for (size_t i = 0; i < (several ? json_array_size(answer) : 1); i++) {
        g_autofree char *entry =
            several ? solution_text(json_array_get(answer, i)) : single_text(question, answer);
        if (!entry || !*g_strchomp(entry) || entries->len > MOST_CHOICES)
            return NULL;
        names_add_once(entries, entry);
    }
    return g_strdupv((GStrv)entries->pdata);
}

static Position answer_place(const Question *question) {
    return question->answer ? question->answer_at : question->solver->code_at;
}

static bool fail_without_answer(Verdict *verdict) {
    const Question *question = verdict->question;
    if (verdict->solver_answer)
        return verdict_fail(verdict, REASON_NO_ANSWER, answer_place(question),
                            "print a text, a number or a list of those", "the solver's answer %s",
                            json_is_object(verdict->solver_answer)
                                ? "is a mapping"
                                : "is empty, or cannot be shown");
    return verdict_fail(verdict, REASON_NO_ANSWER, answer_place(question),
                        question->whole ? "give the part `answer: ${name}`, or print `answer` as a "
                                          "mapping by the parts' letters"
                                        : "print it, or add `code`, `statements` or `key`",
                        "the solver prints no `answer`%s", question->whole ? " for this part" : "");
}

/* ---- A typed answer ------------------------------------------------------------------------- */

static char *pattern_for_number(const char *number) {
    g_autofree char *escaped = regex_substitute("\\.", number, "\\.");
    g_autofree char *start = regex_substitute("\\A(-?)0\\\\", escaped, "${1}0?\\");
    return g_strconcat(start, strchr(number, '.') ? "0*" : "(\\.0*)?", NULL);
}

static void accept_other_spellings(Verdict *verdict) {
    static const char *const truths[] = {"[Ff]alse|FALSE|[Nn]o|NO", "[Tt]rue|TRUE|[Yy]es|YES"};
    Question *question = verdict->question;
    char **answer = &verdict->solved[0];
    if (is_number(*answer)) {
        g_autofree char *printed = *answer;
        *answer = decimal_add(printed, "0");
        question->accept = pattern_for_number(*answer);
    } else if (solution_truth(*answer) >= 0) {
        question->accept = g_strdup(truths[solution_truth(*answer)]);
    } else if (json_is_array(verdict->solver_answer) && strchr(*answer, ',')) {
        g_autofree char *escaped = regex_substitute("[\\\\^$.*+?()[\\]{}|]", *answer, "\\$0");
        question->accept = regex_substitute(", ", escaped, "(?: ?, ?| )");
    }
}

bool solved_find_answer(Verdict *verdict) {
    const Question *question = verdict->question;
    if (!verdict->solver_answer ||
        !(verdict->solved = answer_entries(question, verdict->solver_answer)))
        return fail_without_answer(verdict);
    verdict->answer = *verdict->solved ? g_strjoinv("; ", verdict->solved) : g_strdup(NO_CHOICE);
    for (GStrv entry = verdict->solved; *entry; entry++)
        if (is_unrounded(*entry) && !question->tolerance && question->compare != COMPARE_EXACT)
            return verdict_fail(verdict, REASON_NO_ANSWER, answer_place(question),
                                "round it as the prompt asks, or give `type: nat` a `tolerance`",
                                "the solver's answer, %.60s, is not rounded", *entry);
    if (kind_rules(question->kind)->is_text && question->compare == COMPARE_WORDS)
        accept_other_spellings(verdict);
    return true;
}

/* ---- Options -------------------------------------------------------------------------------- */

static const char *written_answer(const Option *option) {
    if (option->rule == OPTION_TEXT)
        return option->text;
    return option->rule == OPTION_VALUE ? option->value : NULL;
}

/* As bit i for option i. Where options differ only in layout, their text alone decides. */
static bool select_options(Verdict *verdict, char *entry, guint32 *selected) {
    const GPtrArray *options = verdict->question->options;
    Verdict view = *verdict;
    view.answer = entry;
    *selected = 0;
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        RegexMatch match = option_is_selected(&view, option);
        if (match == REGEX_UNDECIDED)
            return verdict_fail_undecided(verdict, option->at);
        const char *written = written_answer(option);
        if (match == REGEX_YES || (written && !answers_equal(entry, written, false) &&
                                   solved_is_same(verdict, entry, written)))
            *selected |= 1U << i;
    }
    return true;
}

/* Such an option is far more likely meant to be right than "none of these" is. */
static bool has_no_near_miss(Verdict *verdict) {
    const Question *question = verdict->question;
    for (unsigned i = 0; question->compare != COMPARE_EXACT && i < question->options->len; i++) {
        const Option *option = question->options->pdata[i];
        g_autofree char *written =
            written_answer(option) ? unwrapped(written_answer(option)) : NULL;
        g_autofree char *answer = answer_quote(verdict->answer);
        if (written && answer_resembles(verdict->answer, written))
            return verdict_fail(
                verdict, REASON_NO_OPTION, option->at,
                "if it is right, give it that `value`; if not, say `compare: exact`",
                "the answer is %s, and this option is only written differently", answer);
    }
    return true;
}

/* A list whose entries each select an option is a multiple select that lacks its `type`. */
static bool is_one_answer(Verdict *verdict) {
    const json_t *list = verdict->solver_answer;
    bool each_selects = json_array_size(list) > 1;
    for (size_t i = 0; each_selects && i < json_array_size(list); i++) {
        g_autofree char *entry = solution_text(json_array_get(list, i));
        guint32 selected = 0;
        each_selects = entry && select_options(verdict, entry, &selected) && selected;
    }
    if (each_selects)
        verdict_fail(verdict, REASON_SEVERAL_OPTIONS, answer_place(verdict->question),
                     "say `type: msq`", "the answer is a list of several options");
    return verdict->status == STATUS_OK;
}

static bool decide_one(Verdict *verdict) {
    const GPtrArray *options = verdict->question->options;
    guint32 selected = 0;
    if (!select_options(verdict, verdict->answer, &selected))
        return false;
    if (!selected)
        return is_one_answer(verdict) && has_no_near_miss(verdict) && choices_decide(verdict);
    const Option *option = options->pdata[g_bit_nth_lsf(selected, -1)];
    g_autofree char *answer = answer_quote(verdict->answer);
    g_autofree char *letters = item_write_letters(selected);
    if (selected & (selected - 1))
        return verdict_fail(verdict, REASON_SEVERAL_OPTIONS, option->at,
                            "make the options differ, or skip the variants in which they do not",
                            "the answer is %s, which selects more than one option: %s", answer,
                            letters);
    if (option_is_selected(verdict, option) == REGEX_NO) {
        g_free(verdict->answer);
        verdict->answer = answer_from_text(written_answer(option));
    }
    return choices_decide(verdict);
}

static bool select_just_one(Verdict *verdict, char *entry, guint32 *right) {
    guint32 selected = 0;
    if (!select_options(verdict, entry, &selected))
        return false;
    *right |= selected;
    g_autofree char *quoted = answer_quote(entry);
    return (selected && !(selected & (selected - 1))) ||
           verdict_fail(verdict, selected ? REASON_SEVERAL_OPTIONS : REASON_NO_OPTION,
                        ((const Option *)verdict->question->options->pdata[0])->at,
                        "each entry of the answer is the text or the `value` of one option",
                        "the answer has %s, which selects %s option", quoted,
                        selected ? "more than one" : "no");
}

static bool decide_several(Verdict *verdict) {
    const GPtrArray *options = verdict->question->options;
    guint32 right = 0;
    for (GStrv entry = verdict->solved; *entry; entry++)
        if (!select_just_one(verdict, *entry, &right))
            return false;
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        Choice *choice = choice_add_option(verdict, option);
        const Choice *twin = choice_find_twin(verdict, choice);
        choice->right = right ? right >> i & 1 : option->rule == OPTION_OTHERWISE;
        verdict->collisions += twin != NULL;
        if (twin && twin->right != choice->right)
            return verdict_fail(verdict, REASON_SEVERAL_OPTIONS, option->at,
                                "skip the variants in which they coincide",
                                "two options are the same, and only one of them is right");
    }
    return true;
}

/* ---- Distractors: the answer must not stand out among them ---------------------------------- */

/* The answers, and then the distractors that have only a text. Each is a char **. */
static GPtrArray *choice_texts(const Verdict *verdict) {
    GPtrArray *texts = g_ptr_array_new();
    for (GStrv entry = verdict->solved; *entry; entry++)
        g_ptr_array_add(texts, entry);
    for (unsigned i = 0; i < verdict->question->distractors->len; i++) {
        Option *option = verdict->question->distractors->pdata[i];
        if (option->rule == OPTION_TEXT && !option->pinned)
            g_ptr_array_add(texts, &option->text);
    }
    return texts;
}

static const char *text_at(const GPtrArray *texts, unsigned place) {
    return *(char **)texts->pdata[place];
}

/* What stands before and after the one number of each distractor that has one, as in "$7$ ms", or
 * around each formula; NULL unless it is the same for all. */
static GStrv shared_frame(const GPtrArray *texts, unsigned answers, const char *answer) {
    const char *pattern = is_number(answer) ? "\\A(\\D*?)-?\\d+(?:\\.\\d+)?(\\D*)\\z"
                                            : "\\A([$`])[^$`]+([$`])\\s*\\z";
    g_auto(GStrv) frame = NULL;
    for (unsigned i = answers; i < texts->len; i++) {
        g_auto(GStrv) own = regex_find(pattern, text_at(texts, i));
        if (!own && is_number(answer) && !strpbrk(text_at(texts, i), G_CSET_DIGITS))
            continue;
        if (!own || (frame && !(g_str_equal(own[1], frame[1]) && g_str_equal(own[2], frame[2]))))
            return NULL;
        frame = frame ? frame : g_steal_pointer(&own);
    }
    return g_steal_pointer(&frame);
}

static void frame_like_distractors(const GPtrArray *texts, unsigned answers, char **answer) {
    g_auto(GStrv) frame = strpbrk(*answer, "$`\n") ? NULL : shared_frame(texts, answers, *answer);
    if (frame)
        text_set(answer, g_strconcat(frame[1], *answer, frame[2], NULL));
}

static void spell_truth_like_distractors(const GPtrArray *texts, unsigned answers, char **answer) {
    static const char *const spellings[] = {"false", "true", "False", "True", "FALSE", "TRUE", "no",
                                            "yes",   "No",   "Yes",   "NO",   "YES",   NULL};
    int truth = solution_truth(*answer);
    for (unsigned i = answers; truth >= 0 && i < texts->len; i++) {
        int place = text_index(spellings, text_at(texts, i));
        if (place >= 0)
            text_set(answer, g_strdup(spellings[place - place % 2 + truth]));
    }
}

/* 2.0 beside 3 and 4 loses its zero, but 2.50 beside 1.25 keeps it. */
static void even_out_decimals(const GPtrArray *texts) {
    guint64 lengths = 0;
    for (unsigned i = 0; i < texts->len; i++) {
        g_auto(GStrv) number = regex_find("\\A\\D*\\d+(\\.\\d+|)\\D*\\z", text_at(texts, i));
        lengths |= number ? (guint64)1 << MIN(strlen(number[1]), 63) : 0;
    }
    for (unsigned i = 0; lengths & (lengths - 1) && i < texts->len; i++)
        text_set(texts->pdata[i],
                 regex_substitute("\\A(\\D*\\d+)(?:\\.0+|(\\.\\d*[1-9])0+)(?=\\D*\\z)()",
                                  text_at(texts, i), "$1$2"));
}

static void disguise_answers(Verdict *verdict) {
    g_autoptr(GPtrArray) texts = choice_texts(verdict);
    unsigned answers = g_strv_length(verdict->solved);
    for (GStrv entry = verdict->solved; *entry; entry++) {
        spell_truth_like_distractors(texts, answers, entry);
        frame_like_distractors(texts, answers, entry);
    }
    even_out_decimals(texts);
}

RegexMatch solved_has_distractor(const Verdict *verdict, const Option *option) {
    Verdict view = *verdict;
    RegexMatch match = option_is_selected(verdict, option);
    for (GStrv entry = verdict->solved; *entry && match == REGEX_NO; entry++) {
        view.answer = *entry;
        match = written_answer(option) && solved_is_same(verdict, *entry, written_answer(option))
                    ? REGEX_YES
                    : option_is_selected(&view, option);
    }
    return match;
}

bool solved_decide_choices(Verdict *verdict) {
    const Question *question = verdict->question;
    if (question->distractors->len == 0)
        return kind_rules(question->kind)->takes_several ? decide_several(verdict)
                                                         : decide_one(verdict);
    if (question->compare != COMPARE_EXACT)
        disguise_answers(verdict);
    return distractors_decide(verdict);
}

/* ---- Beside another key --------------------------------------------------------------------- */

static bool is_among(const Verdict *verdict, const char *entry, GStrv texts) {
    for (GStrv text = texts; *text; text++)
        if (answer_is(verdict->question, *text, entry) || solved_is_same(verdict, entry, *text))
            return true;
    return false;
}

static bool agrees(const Verdict *verdict, const char *answer) {
    const WrittenKey *key = verdict->question->key;
    if (key && !key->texts)
        return answer_is_between(answer, key->from, key->to);
    g_auto(GStrv) texts = verdict_right_texts(verdict);
    if (!key || !kind_rules(verdict->question->kind)->takes_several)
        return is_among(verdict, answer, texts);
    g_auto(GStrv) entries = answer_entries(verdict->question, verdict->solver_answer);
    bool all = entries && g_strv_length(entries) == g_strv_length(texts);
    for (GStrv entry = entries; all && *entry; entry++)
        all = is_among(verdict, *entry, texts);
    return all;
}

bool solved_agrees(Verdict *verdict) {
    const Question *question = verdict->question;
    if (!verdict->solver_answer || (question->model && !question->program))
        return true;
    g_autofree char *answer = single_text(question, verdict->solver_answer);
    if (!answer)
        return fail_without_answer(verdict);
    if (agrees(verdict, answer))
        return true;
    g_autofree char *ours = answer_quote(answer);
    g_autofree char *theirs = answer_quote(verdict->answer);
    return verdict_fail(verdict, REASON_SOLVER_DIFFERS, answer_place(question),
                        "find out which is wrong; a solver that only derives values prints no "
                        "`answer`",
                        "the solver's answer is %s, but %s %s", ours,
                        question->program ? "the run gives"
                        : question->key   ? "the key is"
                                          : "the true statements are",
                        theirs);
}
