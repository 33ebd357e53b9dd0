/* The wording around a run of the tests. What the run showed is the grader's evidence. */
#include "engine/learner/views/workspace.h"

#include "engine/learner/draft.h"
#include "engine/markup/evidence.h"
#include "engine/report/lines.h"

enum { GUTTER = 4 };

const char *workspace_activity(const Workspace *workspace) {
    static const char *const activities[] = {[TESTS_ALL] = "Running all the tests…",
                                             [TESTS_SHOWN] = "Running the shown tests…",
                                             [TESTS_SHOWN_CHECKED] = "Cross-checking…"};
    return workspace->running ? activities[workspace->scope] : NULL;
}

void assessment_add_evidence(Styled *lines, unsigned width, const Assessment *assessment) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    markdown_add_evidence(markdown, assessment->evidence);
    lines_gap(lines);
    styled_add_markdown(lines, markdown->str, width);
}

void workspace_add_result(Styled *lines, unsigned width, const Workspace *workspace) {
    Grade grade = workspace->result.grade;
    if (!workspace->has_result)
        return;
    lines_gap(lines);
    if (workspace->stale)
        lines_say(lines, width, STYLE(FAINT), "Result before your last change:");
    if (workspace->trouble)
        lines_say(lines, width, BOLD(WARNING), "The tests could not run: %s", workspace->trouble);
    else if (grade == GRADE_BLANK)
        lines_say(lines, width, BOLD(PLAIN), "There is no code to try yet.");
    else if (grade == GRADE_WRONG)
        lines_say(lines, width, BOLD(BAD), "✗ Not yet.");
    else if (grade == GRADE_RIGHT)
        lines_say(lines, width, BOLD(GOOD), "✓ %s",
                  workspace->is_what_if ? "That is right." : "Good so far.");
    assessment_add_evidence(lines, width, &workspace->result);
}

static void add_listing(Styled *lines, const char *heading, const char *code, const Item *item) {
    lines_heading(lines, heading);
    styled_add_code(lines, code, item->program->language, true);
}

void workspace_add_code(Styled *lines, const Workspace *workspace) {
    if (!exam_is_answer(workspace->item, workspace->text))
        return;
    add_listing(lines, "Your code", workspace->text, workspace->item);
}

char *workspace_why_ungraded(const Workspace *workspace) {
    if (!workspace->has_result || workspace->result.grade == GRADE_BLANK)
        return g_strdup(*draft_starter(workspace->item)
                            ? "There is no answer yet. Change the starter code first."
                            : "There is no answer yet. Write the code first.");
    return g_strdup_printf("Not graded, and your draft is kept: %s",
                           workspace->trouble ? workspace->trouble : "the tests could not run.");
}

static void add_columns(Styled *lines, const Styled *left, const Styled *right) {
    unsigned pitch = styled_width(left) + GUTTER;
    lines_gap(lines);
    for (unsigned row = 0; row < MAX(left->lines->len, right->lines->len); row++) {
        const GArray *first = row < left->lines->len ? left->lines->pdata[row] : NULL;
        if (first)
            styled_add_spans(lines, first);
        if (row < right->lines->len) {
            styled_add_repeated(lines, " ", pitch - (first ? spans_width(first) : 0), STYLE(PLAIN));
            styled_add_spans(lines, right->lines->pdata[row]);
        }
        styled_add(lines, "\n", STYLE(PLAIN));
    }
}

void solution_add_beside(Styled *lines, unsigned width, const Item *item, const char *response) {
    g_autoptr(Styled) own = styled_new();
    g_autoptr(Styled) solution = styled_new();
    if (response)
        add_listing(own, "Your code", response, item);
    add_listing(solution, "The solution", item->answer, item);
    if (response && styled_width(own) + GUTTER + styled_width(solution) <= width) {
        add_columns(lines, own, solution);
        return;
    }
    if (response)
        add_listing(lines, "Your code", response, item);
    add_listing(lines, "The solution", item->answer, item);
}
