/* The words and tables of an item analysis. */
#include "engine/class/pages/analysis.h"

#include "engine/base/text.h"
#include "engine/markup/markdown.h"
#include "engine/model/kinds.h"

#include <math.h>
#include <string.h>

enum { MOST_ROWS = 8, MOST_WRONG_ROWS = 5, LONGEST_ANSWER = 60, FEW_STUDENTS = 30 };
enum { MOST_HARDEST = 5 };

/* By the usual rules of thumb for classroom tests. */
static const double HARD = 0.5, EASY = 0.9, WEAK = 0.15;

static void add_figure(GString *markdown, const char *before, double value) {
    g_string_append(markdown, before);
    if (isnan(value))
        g_string_append(markdown, "n/a");
    else
        g_string_append_printf(markdown, "%.2f", fabs(value) < 0.005 ? 0 : value);
}

static void add_answer(GString *markdown, const AnswerCount *tally) {
    g_autoptr(GString) text = g_string_new(tally->text);
    g_string_replace(text, "\n", tally->literal ? "↵" : " ", 0);
    if (g_utf8_strlen(text->str, -1) > LONGEST_ANSWER) {
        g_string_truncate(text, g_utf8_offset_to_pointer(text->str, LONGEST_ANSWER) - text->str);
        g_string_append(text, "…");
    }
    if (text->len == 0)
        g_string_append(markdown, "*(no output)*");
    else if (tally->literal || strchr(text->str, '|'))
        markdown_add_code(markdown, text->str);
    else
        markdown_add_inline(markdown, text->str);
}

static void add_name(GString *markdown, const QuestionAnalysis *question) {
    g_string_append_printf(markdown, "Question %s, ", question->label);
    markdown_add_code(markdown, question->item->id);
}

void analysis_add_title(GString *markdown, const Analysis *analysis) {
    unsigned students = analysis->totals->len;
    markdown_add_text(g_string_append(markdown, "# "), analysis->title);
    g_string_append_printf(markdown, ": item analysis\n\n%u student%s, out of %g marks.", students,
                           text_plural(students), analysis->out_of);
    if (analysis->left_out)
        g_string_append_printf(markdown, " Left out as blank or ungraded: %u.", analysis->left_out);
    if (students < FEW_STUDENTS)
        g_string_append(markdown, " With so few students, these figures are rough.");
    g_string_append(markdown, "\n\n");
}

static int lowest_score_first(const void *a, const void *b) {
    const QuestionAnalysis *x = *(QuestionAnalysis *const *)a, *y = *(QuestionAnalysis *const *)b;
    return (x->score > y->score) - (x->score < y->score);
}

void analysis_add_hardest(GString *markdown, const Analysis *analysis) {
    g_autoptr(GPtrArray) hard = g_ptr_array_new();
    for (unsigned i = 0; i < analysis->questions->len; i++) {
        QuestionAnalysis *question = analysis->questions->pdata[i];
        if (question->score < HARD && !question->dropped && !question->to_all && !question->keyless)
            g_ptr_array_add(hard, question);
    }
    g_ptr_array_sort(hard, lowest_score_first);
    g_string_append(markdown, "## Hardest questions\n\n");
    if (hard->len == 0)
        g_string_append(markdown,
                        "None: the class scored at least half on every question that counts.\n");
    for (unsigned i = 0; i < MIN(hard->len, MOST_HARDEST); i++) {
        const QuestionAnalysis *question = hard->pdata[i];
        add_name(g_string_append(markdown, "- "), question);
        g_string_append_printf(markdown, ": the class scored %.0f%%, with %u of %u right.\n",
                               100 * question->score, question->right, question->students);
    }
    if (hard->len > MOST_HARDEST)
        g_string_append_printf(markdown, "\nThe class scored under half on %u more.\n",
                               hard->len - MOST_HARDEST);
    g_string_append_c(markdown, '\n');
}

void analysis_add_summary(GString *markdown, const Analysis *analysis) {
    g_string_append(markdown,
                    "## Totals\n\n| Mean | Median | Deviation | Reliability (alpha) | Standard "
                    "error |\n|--:|--:|--:|--:|--:|\n");
    const double figures[] = {analysis->mean, analysis->median, analysis->deviation,
                              analysis->alpha, analysis->error};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        add_figure(markdown, "| ", figures[i]);
    g_string_append(markdown, "|\n\n");
}

static void add_doubt(GString *markdown, const QuestionAnalysis *question) {
    const AnswerCount *rival = question->rival;
    add_name(g_string_append(markdown, "- "), question);
    if (rival) {
        g_string_append_printf(markdown, ": of the %u strongest students, %u answered ",
                               question->strong, rival->strong);
        add_answer(markdown, rival);
        g_string_append_printf(markdown, ", and %u gave the key", question->strong_right);
    } else {
        add_figure(markdown, ": weak students did better than strong ones, with discrimination ",
                   question->discrimination);
    }
    g_string_append(markdown, ".\n");
}

bool analysis_add_doubts(GString *markdown, const Analysis *analysis) {
    g_autoptr(GString) doubts = g_string_new(NULL);
    for (unsigned i = 0; i < analysis->questions->len; i++)
        if (analysis_doubts_key(analysis->questions->pdata[i]))
            add_doubt(doubts, analysis->questions->pdata[i]);
    g_string_append(markdown, "## Doubtful keys\n\n");
    if (doubts->len == 0)
        g_string_append(markdown,
                        "None: the strongest students' answers do not suggest a wrong key.\n\n");
    else
        g_string_append_printf(
            markdown,
            "Here strong students disagree with the key.\n\n%s\nThe "
            "wording may mislead, or a cited key may be wrong. `runkey regrade` "
            "can replace a key, accept another answer, give marks to all or drop a question.\n\n",
            doubts->str);
    return doubts->len > 0;
}

static const char *note_on(const QuestionAnalysis *question) {
    if (question->dropped || question->to_all)
        return question->dropped ? "dropped" : "marks to all";
    if (question->keyless)
        return "key withdrawn";
    if (analysis_doubts_key(question))
        return "**check the key**";
    if (question->accepts)
        return "regraded";
    if (question->score < HARD || question->score > EASY)
        return question->score < HARD ? "hard" : "easy";
    return question->discrimination < WEAK ? "weak" : "";
}

void analysis_add_table(GString *markdown, const Analysis *analysis) {
    g_string_append(markdown,
                    "## Questions\n\nScore is the share who were right, or with part marks the "
                    "mean share of the "
                    "marks. Discrimination is the "
                    "correlation of being right with the marks on the other questions. The strong "
                    "are the top 27% by those marks. P marks a question from a pool.\n\n"
                    "| No. | Question | Score | Discrimination | Note |\n|--:|---|--:|--:|---|\n");
    for (unsigned i = 0; i < analysis->questions->len; i++) {
        const QuestionAnalysis *question = analysis->questions->pdata[i];
        g_string_append_printf(markdown, "| %s | ", question->label);
        markdown_add_text(markdown, question->item->id);
        g_string_append_printf(markdown, " | %.0f%%", 100 * question->score);
        add_figure(markdown, " | ", question->discrimination);
        g_string_append_printf(markdown, " | %s |\n", note_on(question));
    }
    g_string_append_c(markdown, '\n');
}

void analysis_add_heading(GString *markdown, const QuestionAnalysis *question) {
    add_name(g_string_append(markdown, "### "), question);
    const KindRules *rules = kind_rules(question->item->kind);
    g_string_append_printf(markdown, "\n\n%u right, %u %s and %u blank", question->right,
                           question->students - question->right - question->blank,
                           rules->is_written || rules->is_code ? "short of full marks" : "wrong",
                           question->blank);
    if (question->variants > 1)
        g_string_append_printf(markdown, ", over %u variants", question->variants);
    g_string_append_printf(markdown, ". Of the %u strong, %u right.\n\n", question->strong,
                           question->strong_right);
}

/* A student is named for each answer, since that is how `regrade` finds a variant or a letter. */
static void add_tallies(GString *markdown, const char *heading, const GPtrArray *tallies,
                        unsigned most) {
    if (tallies->len == 0)
        return;
    g_string_append_printf(markdown, "| %s | All | Strong | First by |\n|---|--:|--:|---|\n",
                           heading);
    for (unsigned i = 0; i < MIN(tallies->len, most); i++) {
        const AnswerCount *tally = tallies->pdata[i];
        add_answer(g_string_append(markdown, "| "), tally);
        g_string_append_printf(markdown, "%s | %u | %u | ", tally->right ? " **(key)**" : "",
                               tally->count, tally->strong);
        markdown_add_text(markdown, tally->student ? tally->student : "");
        g_string_append(markdown, " |\n");
    }
    g_string_append_c(markdown, '\n');
}

/* Where each variant has options of its own, a list of them all would say nothing. */
void analysis_add_answers(GString *markdown, const QuestionAnalysis *question) {
    bool listed = question->variants == 1 || question->options->len <= MOST_ROWS;
    if (listed)
        add_tallies(markdown, "Option", question->options, MOST_CHOICES);
    const KindRules *rules = kind_rules(question->item->kind);
    if (rules->is_code)
        add_tallies(markdown, "Tests failed most", question->wrong, MOST_ROWS);
    else if (!listed || !rules->has_choices || rules->takes_several)
        add_tallies(markdown, "Commonest wrong answers", question->wrong, MOST_WRONG_ROWS);
}

GString *analysis_to_markdown(const Analysis *analysis) {
    GString *markdown = g_string_new(NULL);
    analysis_add_title(markdown, analysis);
    analysis_add_hardest(markdown, analysis);
    analysis_add_doubts(markdown, analysis);
    analysis_add_summary(markdown, analysis);
    analysis_add_table(markdown, analysis);
    for (unsigned i = 0; i < analysis->questions->len; i++) {
        analysis_add_heading(markdown, analysis->questions->pdata[i]);
        analysis_add_answers(markdown, analysis->questions->pdata[i]);
    }
    return markdown;
}
