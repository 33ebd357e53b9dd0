/* The wording of a quiz. Colour only repeats what the words and marks say. */
#include "engine/learner/views/feedback.h"

#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "engine/learner/practice.h"
#include "engine/learner/views/difference.h"
#include "engine/learner/views/workspace.h"
#include "engine/markup/evidence.h"
#include "engine/markup/markdown.h"
#include "engine/markup/present.h"
#include "engine/model/kinds.h"
#include "engine/report/evidence.h"
#include "engine/report/lines.h"

enum { MOST_ROWS = 12 };                          /* of two answers side by side */
enum { LONGEST_UNFOLDED = 10, FOLDED_LINES = 6 }; /* of one block of evidence */

void feedback_add_question(Styled *lines, unsigned width, const Item *item) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_question(markdown, item);
    styled_add_markdown(lines, markdown->str, width);
}

const char *feedback_instruction(const Item *item) {
    const KindRules *rules = kind_rules(item->kind);
    return rules->is_text && item->compare == COMPARE_EXACT ? "Type the answer; white space counts"
                                                            : rules->instruction;
}

char *feedback_unreadable(const Item *item) {
    if (kind_rules(item->kind)->is_number)
        return g_strdup("That is not a number. Write it as 42 or -1.5.");
    return g_strdup_printf("Answer with %s from A to %c.",
                           kind_rules(item->kind)->takes_several ? "letters" : "one letter",
                           'A' + item->choices->len - 1);
}

static void add_choice(Styled *lines, unsigned width, const Choice *choice, char letter,
                       bool chosen, bool missed) {
    const char *mark = missed ? "○" : choice->right ? "✓" : chosen ? "✗" : " ";
    g_autofree char *label = g_strdup_printf("%s %c. ", mark, letter);
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_choice(markdown, choice);
    g_string_append(markdown, chosen   ? " **(your answer)**"
                              : missed ? " **(right, but missed)**"
                                       : "");
    lines_hang(lines, width,
               missed          ? BOLD(WARNING)
               : choice->right ? BOLD(GOOD)
               : chosen        ? BOLD(BAD)
                               : BOLD(PLAIN),
               label, markdown->str);
    if (choice->why && (chosen || choice->right))
        lines_hang(lines, width, STYLE(PLAIN), "     ", choice->why);
}

static void add_choices(Styled *lines, unsigned width, const Item *item, const char *response) {
    guint32 chosen = 0;
    bool wanted_all = item_read_letters(item, response, &chosen) && *response &&
                      kind_rules(item->kind)->takes_several;
    for (unsigned i = 0; i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        bool picked = chosen >> i & 1;
        add_choice(lines, width, choice, (char)('A' + i), picked,
                   wanted_all && choice->right && !picked);
    }
}

static void add_letters(GString *text, const char *letters, const char *conjunction) {
    for (const char *at = letters; *at; at++)
        g_string_append_printf(text, "%c%s", *at, !at[1] ? "." : at[2] ? ", " : conjunction);
}

/* The choices follow, so several right ones, or a long one, are named by their letters. A key of
 * several lines is left out where the learner's own answer shows it. */
static char *describe_key(const Item *item, Grade grade) {
    static const char opening[] = "The answer is ";
    GString *key = g_string_new(opening);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (unsigned i = 0; i < item->choices->len; i++)
        if (((const Choice *)item->choices->pdata[i])->right)
            g_string_append_c(letters, (char)('A' + i));
    present_key(key, item);
    bool is_long = strchr(key->str, '\n');
    if (letters->len > 1 || (letters->len && is_long))
        add_letters(g_string_assign(key, opening), letters->str,
                    kind_rules(item->kind)->takes_several ? " and " : " or ");
    else if (is_long && grade == GRADE_RIGHT)
        g_string_truncate(key, 0);
    return g_string_free(key, false);
}

static void add_headline(Styled *lines, unsigned width, Grade grade, const char *markdown) {
    static const struct {
        const char *words;
        Role role;
    } headlines[] = {
        [GRADE_RIGHT] = {"✓ Right. ", ROLE_GOOD},
        [GRADE_WRONG] = {"✗ Wrong. ", ROLE_BAD},
        [GRADE_BLANK] = {"Not answered. ", ROLE_PLAIN},
        [GRADE_UNREADABLE] = {"Not answered. ", ROLE_PLAIN},
        [GRADE_UNDECIDED] = {"Could not grade. ", ROLE_WARNING},
    };
    lines_hang(lines, width, (Style){.role = headlines[grade].role, .bold = true},
               headlines[grade].words, markdown);
}

static void add_code_assessment(Styled *lines, unsigned width, const Item *item,
                                const char *response, const Assessment *assessment) {
    bool is_partly_right = assessment->grade == GRADE_WRONG && assessment->score.numerator;
    g_autofree char *share = fraction_exact(assessment->score);
    g_autofree char *earned = g_strdup_printf("The tests that pass earn %s of the marks.", share);
    add_headline(lines, width, assessment->grade, is_partly_right ? earned : "");
    assessment_add_evidence(lines, width, assessment);
    g_autofree char *code = submission_clean(response ? response : "", item->program->language);
    solution_add_beside(lines, width, item, *code ? code : NULL);
}

void feedback_add_assessment(Styled *lines, unsigned width, const Item *item, const char *response,
                             const Assessment *assessment) {
    Grade grade = assessment->grade;
    if (item_takes_code(item)) {
        add_code_assessment(lines, width, item, response, assessment);
        return;
    }
    response = response ? response : "";
    bool differs = grade == GRADE_WRONG && kind_rules(item->kind)->is_text &&
                   item->basis == BASIS_RUN && *item->answer &&
                   (item->compare == COMPARE_WORDS || item->compare == COMPARE_EXACT);
    g_autofree char *key = describe_key(item, grade);
    g_autofree char *plain = typography_undo(response, item->answer);
    add_headline(lines, width, grade, differs ? "The marked words differ." : key);
    if (item->disputed)
        lines_hang(lines, width, BOLD(WARNING), "Disputed: ", item->disputed);
    lines_gap(lines);
    if (item->choices->len)
        add_choices(lines, width, item, response);
    else if (differs)
        difference_add(lines, plain, item->answer, item->compare == COMPARE_EXACT);
    else if (grade != GRADE_RIGHT && *response)
        lines_say(lines, width, STYLE(PLAIN), "You answered: %s", response);
}

static void add_part(Styled *lines, unsigned width, const Item *item,
                     void (*present)(GString *, const Item *)) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present(markdown, item);
    lines_gap(lines);
    styled_add_markdown(lines, markdown->str, width);
}

/* Prose is never folded, since it says why each statement is true or false. The width has no say,
 * so that the key to unfold is offered exactly where something is folded. */
static bool block_folds(const json_t *block, BlockKind kind) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_autoptr(Styled) lines = styled_new();
    markdown_add_evidence_block(markdown, block, kind);
    styled_add_markdown(lines, markdown->str, 0);
    return kind != BLOCK_PROSE && lines->lines->len > LONGEST_UNFOLDED;
}

static void add_evidence(Styled *lines, unsigned width, const Item *item, const char *unfold) {
    const json_t *block;
    BlockKind kind;
    for (size_t i = 0; (block = evidence_block(item->evidence, i, &kind)); i++) {
        g_autoptr(GString) markdown = g_string_new(NULL);
        markdown_add_evidence_block(markdown, block, kind);
        lines_gap(lines);
        unsigned kept = lines->lines->len + FOLDED_LINES;
        styled_add_markdown(lines, markdown->str, width);
        if (!unfold || !block_folds(block, kind))
            continue;
        unsigned hidden = lines->lines->len - kept;
        g_ptr_array_set_size(lines->lines, (int)kept);
        lines_say(lines, width, STYLE(CODE), "… %u more lines; %s to unfold them.", hidden, unfold);
    }
}

static void add_page_evidence(Styled *lines, const Item *item) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_evidence(markdown, item);
    if (markdown->len)
        styled_add_page_details(lines, "Evidence", markdown->str, !present_evidence_is_long(item));
}

static void present_how_to_read(GString *markdown, const Item *item) {
    g_autoptr(GString) how = g_string_new("choose **source** in a quiz or a review, or run ");
    g_autofree char *command = g_strdup_printf("runkey show %s --source", item->id);
    markdown_add_code(how, command);
    present_hidden_briefly(markdown, item, g_string_append_c(how, '.')->str);
}

static void add_solution(Styled *lines, unsigned width, const Item *item, const char *unfold) {
    lines_gap(lines);
    styled_add_markdown(lines, item->explanation ? item->explanation : "", width);
    if (lines->for_page)
        add_page_evidence(lines, item);
    else
        add_evidence(lines, width, item, unfold);
    add_part(lines, width, item, present_basis);
    if (item_has_part(item, present_how_to_read))
        add_part(lines, width, item, present_how_to_read);
}

void feedback_add_solution(Styled *lines, unsigned width, const Item *item) {
    add_solution(lines, width, item, NULL);
}

bool feedback_folds(const Item *item) {
    const json_t *block;
    BlockKind kind;
    for (size_t i = 0; (block = evidence_block(item->evidence, i, &kind)); i++)
        if (block_folds(block, kind))
            return true;
    return false;
}

static void add_note(Styled *lines, unsigned width, const char *note) {
    if (!note || !*note)
        return;
    lines_gap(lines);
    g_autoptr(Styled) text = styled_new();
    styled_add(text, "Your note: ", BOLD(CODE));
    styled_add(text, note, STYLE(PLAIN));
    styled_add_wrapped(lines, text, width);
}

static void (*const source_parts[])(GString *, const Item *) = {
    [SOURCE_HIDDEN] = present_hidden, [SOURCE_LIBRARY] = present_library};

SourcePage feedback_next_source(const Item *item, SourcePage page) {
    while (++page <= SOURCE_LIBRARY)
        if (item_has_part(item, source_parts[page]))
            return page;
    return SOURCE_NONE;
}

void feedback_add_source(Styled *lines, unsigned width, const Item *item, SourcePage page) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    source_parts[page](markdown, item);
    styled_add_markdown(lines, markdown->str, width);
}

void feedback_add_change(Styled *lines, unsigned width, const Turn *turn) {
    if (!turn->old_answer)
        return;
    lines_gap(lines);
    lines_say(lines, width, BOLD(PLAIN), FEEDBACK_ANSWER_CHANGED);
    lines_gap(lines);
}

void feedback_add_both_keys(Styled *lines, unsigned width, const Turn *turn) {
    if (!turn->old_answer)
        return;
    g_autoptr(GString) markdown = g_string_new("The version that you last saw gave ");
    markdown_add_code(markdown, turn->old_answer);
    markdown_add_code(g_string_append(markdown, ", and now gives "), turn->new_answer);
    lines_gap(lines);
    styled_add_markdown(lines, g_string_append_c(markdown, '.')->str, width);
}

void feedback_add_outcome(Styled *lines, unsigned width, const Practice *practice,
                          const char *unfold) {
    const Turn *turn = practice_turn(practice);
    feedback_add_assessment(lines, width, turn->item, turn->response, &turn->assessment);
    feedback_add_both_keys(lines, width, turn);
    add_note(lines, width, practice_note(practice));
    add_solution(lines, width, turn->item, unfold);
}

void feedback_add_hint(Styled *lines, unsigned width, const Item *item) {
    lines_gap(lines);
    lines_hang(lines, width, BOLD(CODE), "Hint: ", item->hint ? item->hint : "there is none.");
}

static char *describe_days(unsigned days) {
    return days == 1 ? g_strdup("tomorrow") : g_strdup_printf("in %u days", days);
}

char *feedback_schedule(const Turn *turn) {
    static const char *const reasons[] = {[RATING_AGAIN] = "A guess. ",
                                          [RATING_HARD] = "With the hint. ",
                                          [RATING_GOOD] = "",
                                          [RATING_EASY] = "Easy. "};
    if (turn->counted_elsewhere)
        return g_strdup("You had answered this in another quiz, so it is not counted again.");
    if (!turn->next_review)
        return g_strdup("");
    g_autofree char *when = describe_days(turn->next_review);
    return g_strdup_printf("%sNext review %s.",
                           turn->assessment.grade == GRADE_RIGHT ? reasons[turn->rating] : "",
                           when);
}

const char *feedback_flag(const Turn *turn) {
    return turn->flagged ? "Flagged: it is left out until it is edited." : "No longer flagged.";
}

const char *feedback_noted(const char *note) {
    return *note ? "Your note is saved. You will see it each time you answer this question."
                 : "This question has no note now.";
}

static void add_answer_cell(GString *table, GStrv lines, unsigned row) {
    if (row < g_strv_length(lines) && *lines[row])
        markdown_add_code(table, lines[row]);
    g_string_append(table, row == 0 && !lines[0] ? "*nothing* | " : " | ");
}

/* A row for each line. The evidence that follows has any that are left out. */
static void add_both_answers(GString *table, const char *old_answer, const char *new_answer) {
    g_auto(GStrv) before = g_strsplit(old_answer, "\n", MOST_ROWS + 1);
    g_auto(GStrv) after = g_strsplit(new_answer, "\n", MOST_ROWS + 1);
    unsigned rows = MAX(g_strv_length(before), g_strv_length(after));
    g_string_append(table, "| As asked | Your edit |\n|---|---|\n");
    for (unsigned row = 0; row < CLAMP(rows, 1, MOST_ROWS); row++) {
        add_answer_cell(g_string_append(table, "| "), before, row);
        add_answer_cell(table, after, row);
        g_string_append_c(table, '\n');
    }
    g_string_append(table, rows > MOST_ROWS ? "| … | … |\n" : "");
}

static void add_edited_code(Styled *lines, unsigned width, const WhatIf *edit) {
    const Trial *trial = edit->trial;
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (trial->answer)
        add_both_answers(markdown, edit->asked->answer, trial->answer);
    else /* Any outcome but ok is told of in the evidence. */
        lines_say(lines, width, BOLD(BAD), "Your edit has no answer%s%s.",
                  trial->outcome == OUTCOME_OK ? ": " : "",
                  trial->outcome == OUTCOME_OK ? trial->fault : "");
    g_autoptr(Evidence) evidence = evidence_new();
    evidence_add_trial(evidence, trial);
    markdown_add_evidence(markdown, evidence);
    lines_gap(lines);
    styled_add_markdown(lines, markdown->str, width);
}

/* The new answer may fit none of the old choices, and is still worth seeing. */
static void add_edited_solver(Styled *lines, unsigned width, const WhatIf *edit) {
    const Verdict *verdict = edit->verdict;
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (verdict->answer)
        add_both_answers(markdown, edit->asked->answer, verdict->answer);
    if (edit->item) {
        g_string_append(markdown, "\n**The question is now:**\n\n");
        present_question(markdown, edit->item);
        present_choices(markdown, edit->item);
        present_answer(markdown, edit->item);
        present_solution(markdown, edit->item);
    } else {
        lines_say(lines, width, BOLD(BAD), "Your edit does not give a valid question: %s.",
                  verdict->message);
    }
    lines_gap(lines);
    styled_add_markdown(lines, markdown->str, width);
}

void feedback_add_what_if(Styled *lines, unsigned width, const PrepareJob *job) {
    if (job->error)
        lines_say(lines, width, BOLD(BAD), "Your edit could not run: %s", job->error->message);
    else
        (job->edit->trial ? add_edited_code : add_edited_solver)(lines, width, job->edit);
}

void feedback_add_unmet(Styled *lines, unsigned width, unsigned count) {
    if (count)
        lines_say(lines, width, STYLE(PLAIN),
                  "Left out: %u question%s written for another compiler version.", count,
                  text_plural(count));
}

static void add_outlook(Styled *lines, unsigned width, const Tally *tally) {
    g_autofree char *when = describe_days(tally->next_due);
    if (tally->due)
        lines_say(lines, width, STYLE(PLAIN), "%u review%s still due.", tally->due,
                  tally->due == 1 ? " is" : "s are");
    else if (tally->next_due)
        lines_say(lines, width, STYLE(PLAIN), "The next review is due %s.", when);
    if (tally->unseen > tally->unfit)
        lines_say(lines, width, STYLE(PLAIN), "%u new question%s to come.", tally->unseen,
                  text_plural(tally->unseen));
    if (tally->unreached)
        lines_say(lines, width, STYLE(PLAIN),
                  "%u of them will not fit before your exam; 'runkey stats' says which.",
                  tally->unreached);
    if (tally->scope)
        lines_say(lines, width, STYLE(FAINT), "You are studying %s; 'runkey goals' changes that.",
                  tally->scope);
    if (!tally->shown && !tally->cut_short && !lines->for_page)
        lines_say(lines, width, STYLE(PLAIN), "For more now, try 'runkey quiz %s'.",
                  tally->due || tally->unseen > tally->unfit ? "--count 10" : "--cram");
}

void feedback_add_tally(Styled *lines, unsigned width, const Tally *tally) {
    if (tally->score.answered)
        lines_say(lines, width, BOLD(PLAIN), "%u of %u right.", tally->score.right,
                  tally->score.answered);
    else if (tally->shown || tally->cut_short)
        lines_say(lines, width, BOLD(PLAIN), "Nothing was answered.");
    else if (tally->unfit)
        lines_say(lines, width, BOLD(PLAIN), "No question could be asked.");
    else
        lines_say(lines, width, BOLD(PLAIN), "%s",
                  tally->daily ? "Nothing is due: today's work is done." : "Nothing to ask.");
    if (tally->unfit)
        lines_say(lines, width, STYLE(PLAIN), "%u question%s skipped; 'runkey %s' says why.",
                  tally->unfit, tally->unfit == 1 ? " was" : "s were",
                  tally->lacks_compiler ? "doctor" : "verify");
    feedback_add_unmet(lines, width, tally->unmet);
    if (tally->daily && (tally->shown || !tally->unfit))
        add_outlook(lines, width, tally);
}
