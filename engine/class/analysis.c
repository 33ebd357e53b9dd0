/* Item analysis. A question is followed by its id, wherever a pool has put it on each paper. */
#include "engine/class/analysis.h"

#include "engine/base/text.h"
#include "engine/class/sample.h"
#include "engine/model/kinds.h"

#include <math.h>
#include <string.h>

enum { STRONG_PERCENT = 27, FEWEST_RIVALS = 3 };

/* One student's answer to one question. */
typedef struct {
    const MarkedScript *result;
    unsigned place, item;
    const Mark *mark;
    double rest; /* their marks on the other questions */
} StudentAnswer;

/* ---- Counting answers ----------------------------------------------------------------------- */

typedef struct {
    GPtrArray *list;     /* AnswerCount */
    GHashTable *by_text; /* by the text, prefixed with + if it is right and - if not */
} Tallies;

static void tally_free(void *tally) {
    g_free(((AnswerCount *)tally)->text);
    g_free(tally);
}

static AnswerCount *tally_for(const Tallies *tallies, const char *text, bool literal, bool right) {
    g_autofree char *key = g_strconcat(right ? "+" : "-", text, NULL);
    AnswerCount *tally = g_hash_table_lookup(tallies->by_text, key);
    if (tally)
        return tally;
    tally = g_new(AnswerCount, 1);
    *tally = (AnswerCount){.text = g_strdup(text), .literal = literal, .right = right};
    g_ptr_array_add(tallies->list, tally);
    g_hash_table_insert(tallies->by_text, g_steal_pointer(&key), tally);
    return tally;
}

static void count(AnswerCount *tally, const StudentAnswer *answer, bool strong) {
    tally->count++;
    tally->strong += strong;
    if (!tally->student)
        tally->student = answer->result->script->paper->student;
}

static bool is_key(const Ruling *ruling, const Choice *choice) {
    if (!ruling->withdrawn)
        return choice->right;
    for (unsigned i = 0; i < ruling->accepts->len; i++) {
        const Decision *decision = ruling->accepts->pdata[i];
        if (g_strv_contains((const char *const *)decision->answers, choice->text))
            return true;
    }
    return false;
}

static void count_options(const Tallies *options, const Item *item, const Ruling *ruling,
                          const StudentAnswer *answer, bool strong) {
    for (unsigned i = 0; i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        AnswerCount *tally =
            tally_for(options, choice->text, choice->literal, is_key(ruling, choice));
        if (answer->mark->chosen & 1U << i)
            count(tally, answer, strong);
    }
}

static AnswerCount *wrong_answer(const Tallies *wrong, const Item *item, guint32 chosen,
                                 const char *cell) {
    if (!chosen) {
        g_autofree char *typed =
            item->compare == COMPARE_EXACT ? g_strdup(cell) : text_squeeze(cell);
        g_autofree char *text = text_printable(typed, -1);
        return tally_for(wrong, text, true, false);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    bool literal = false;
    for (unsigned i = 0; i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        if (chosen & 1U << i) {
            g_string_append_printf(text, "%s%s", text->len ? "; " : "", choice->text);
            literal |= choice->literal;
        }
    }
    return tally_for(wrong, text->str, literal, false);
}

/* No two students write the same code, so it is the tests that are counted. */
static void count_failed_tests(const Tallies *wrong, const StudentAnswer *answer, bool strong) {
    const json_t *tests = tested_rows(answer->mark->run);
    for (size_t i = 0; i < json_array_size(tests); i++) {
        g_autofree char *text = g_strdup_printf("Test %zu", i + 1);
        if (!json_flag(json_array_get(tests, i), "passed"))
            count(tally_for(wrong, text, false, false), answer, strong);
    }
}

static int commonest_first(const void *a, const void *b) {
    const AnswerCount *x = *(AnswerCount *const *)a, *y = *(AnswerCount *const *)b;
    return x->count != y->count ? (int)y->count - (int)x->count : strcmp(x->text, y->text);
}

static void count_answers(QuestionAnalysis *question, const Gradebook *book, const GArray *answers,
                          double strong_from) {
    g_autoptr(GHashTable) option_texts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) wrong_texts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Tallies options = {question->options, option_texts}, wrong = {question->wrong, wrong_texts};
    for (unsigned i = 0; i < answers->len; i++) {
        const StudentAnswer *answer = &g_array_index(answers, StudentAnswer, i);
        const Item *item = book->frozen->draw->items->pdata[answer->item];
        const char *cell = responses_answer(book->responses, answer->result->script, answer->place);
        Grade grade = answer->mark->assessment.grade;
        bool strong = answer->rest >= strong_from;
        question->right += grade == GRADE_RIGHT;
        question->blank += grade == GRADE_BLANK;
        question->strong += strong;
        question->strong_right += strong && grade == GRADE_RIGHT;
        count_options(&options, item, &g_array_index(book->rulings, Ruling, answer->item), answer,
                      strong);
        if (grade == GRADE_WRONG && item_takes_code(item))
            count_failed_tests(&wrong, answer, strong);
        else if (grade == GRADE_WRONG && *cell && !kind_rules(item->kind)->is_written)
            count(wrong_answer(&wrong, item, answer->mark->chosen, cell), answer, strong);
    }
    g_ptr_array_sort(question->wrong, commonest_first);
}

/* ---- One question --------------------------------------------------------------------------- */

static const AnswerCount *find_rival(const QuestionAnalysis *question) {
    const AnswerCount *rival = NULL;
    unsigned to_beat = MAX(question->strong_right, FEWEST_RIVALS - 1);
    for (unsigned i = 0; i < question->wrong->len; i++) {
        const AnswerCount *tally = question->wrong->pdata[i];
        if (tally->strong > (rival ? rival->strong : to_beat))
            rival = tally;
    }
    return rival;
}

/* The lowest value in the top `percent` of a sorted sample. */
static double top_from(const GArray *sorted, unsigned percent) {
    return g_array_index(sorted, double, sorted->len - (sorted->len * percent + 99) / 100);
}

/* Students who tie are in the same band. */
static void find_bands(QuestionAnalysis *question, const GArray *answers, const GArray *rests) {
    unsigned students[BANDS] = {0};
    double scores[BANDS] = {0};
    for (unsigned i = 0; i < answers->len; i++) {
        const StudentAnswer *answer = &g_array_index(answers, StudentAnswer, i);
        unsigned band = BANDS - 1;
        while (answer->rest < top_from(rests, 100 - band * 100 / BANDS))
            band--;
        students[band]++;
        scores[band] += fraction_value(answer->mark->assessment.score);
    }
    for (unsigned band = 0; band < BANDS; band++)
        question->bands[band] = students[band] ? scores[band] / students[band] : NAN;
}

static void describe(QuestionAnalysis *question, const Gradebook *book, const GArray *answers) {
    g_autoptr(GHashTable) variants = g_hash_table_new(NULL, NULL);
    const StudentAnswer *first = &g_array_index(answers, StudentAnswer, 0);
    question->item = book->frozen->draw->items->pdata[first->item];
    question->number = first->place + 1;
    for (const StudentAnswer *answer = first; answer < first + answers->len; answer++) {
        const Ruling *ruling = &g_array_index(book->rulings, Ruling, answer->item);
        question->variants += g_hash_table_add(variants, (void *)ruling);
        question->dropped |= ruling->dropped;
        question->to_all |= ruling->to_all;
        question->accepts |= ruling->accepts->len > 0;
        question->keyless |= ruling->withdrawn && ruling->accepts->len == 0;
        if (answer->place != first->place)
            question->number = 0;
    }
}

static QuestionAnalysis *analyse_question(const Gradebook *book, const GArray *answers) {
    QuestionAnalysis *question = g_new0(QuestionAnalysis, 1);
    question->students = answers->len;
    question->options = g_ptr_array_new_with_free_func(tally_free);
    question->wrong = g_ptr_array_new_with_free_func(tally_free);
    describe(question, book, answers);

    g_autoptr(GArray) scores = sample_new(), rests = sample_new();
    for (unsigned i = 0; i < answers->len; i++) {
        const StudentAnswer *answer = &g_array_index(answers, StudentAnswer, i);
        sample_add(scores, fraction_value(answer->mark->assessment.score));
        sample_add(rests, answer->rest);
    }
    question->score = sample_mean(scores);
    question->discrimination = sample_correlation(scores, rests);
    /* By chance alone, a correlation has a standard error of about 1 / sqrt(n). */
    question->inverted = question->discrimination * sqrt(answers->len) < -2;

    sample_sort(rests);
    find_bands(question, answers, rests);
    count_answers(question, book, answers, top_from(rests, STRONG_PERCENT));
    question->rival = item_takes_code(question->item) ? NULL : find_rival(question);
    return question;
}

bool analysis_doubts_key(const QuestionAnalysis *question) {
    return (question->rival || question->inverted) && !question->dropped && !question->to_all &&
           !question->keyless;
}

static void question_analysis_free(void *data) {
    QuestionAnalysis *question = data;
    g_ptr_array_unref(question->options);
    g_ptr_array_unref(question->wrong);
    g_free(question);
}

/* ---- The whole paper ------------------------------------------------------------------------ */

static StudentAnswer answer_at(const MarkedScript *result, unsigned place) {
    const Mark *mark = &g_array_index(result->marks, Mark, place);
    return (StudentAnswer){result, place, result->script->paper->slots[place].item, mark,
                           fraction_value(fraction_subtract(result->total, mark->earned))};
}

/* For each question, an array of its StudentAnswer. */
static GPtrArray *gather(const Draw *draw, const GPtrArray *results) {
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *questions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (unsigned place = 0; place < draw->length; place++) {
        for (unsigned i = 0; i < results->len; i++) {
            StudentAnswer answer = answer_at(results->pdata[i], place);
            const Item *item = draw->items->pdata[answer.item];
            GArray *answers = g_hash_table_lookup(by_id, item->id);
            if (!answers) {
                answers = g_array_new(false, false, sizeof(StudentAnswer));
                g_ptr_array_add(questions, answers);
                g_hash_table_insert(by_id, item->id, answers);
            }
            g_array_append_val(answers, answer);
        }
    }
    return questions;
}

static double cronbach_alpha(const GPtrArray *results, unsigned length, double total_variance) {
    double variances = 0, places = 0;
    for (unsigned place = 0; place < length; place++) {
        g_autoptr(GArray) earned = sample_new();
        bool counts = false;
        for (unsigned i = 0; i < results->len; i++) {
            const Mark *mark =
                &g_array_index(((const MarkedScript *)results->pdata[i])->marks, Mark, place);
            sample_add(earned, fraction_value(mark->earned));
            counts |= !mark->dropped;
        }
        variances += sample_variance(earned);
        places += counts;
    }
    if (places < 2 || !(total_variance > 0))
        return NAN;
    return places / (places - 1) * (1 - variances / total_variance);
}

static void summarise(Analysis *analysis, const GPtrArray *results, unsigned length) {
    for (unsigned i = 0; i < results->len; i++) {
        const MarkedScript *result = results->pdata[i];
        sample_add(analysis->totals, fraction_value(result->total));
        analysis->out_of = MAX(analysis->out_of, fraction_value(result->out_of));
    }
    sample_sort(analysis->totals);
    double variance = sample_variance(analysis->totals);
    analysis->mean = sample_mean(analysis->totals);
    analysis->median = sample_median(analysis->totals);
    analysis->deviation = sqrt(variance);
    analysis->alpha = cronbach_alpha(results, length, variance);
    analysis->error = analysis->deviation * sqrt(1 - CLAMP(analysis->alpha, 0, 1));
}

static void label_questions(const GPtrArray *questions) {
    for (unsigned i = 0, pooled = 0; i < questions->len; i++) {
        QuestionAnalysis *question = questions->pdata[i];
        g_snprintf(question->label, sizeof question->label, "%s%u", question->number ? "" : "P",
                   question->number ? question->number : ++pooled);
    }
}

Analysis *analysis_new(const Gradebook *gradebook) {
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    for (unsigned i = 0; i < gradebook->results->len; i++) {
        MarkedScript *result = &g_array_index(gradebook->results, MarkedScript, i);
        if (result->status == SCRIPT_GRADED)
            g_ptr_array_add(results, result);
    }
    Analysis *analysis = g_new(Analysis, 1);
    *analysis = (Analysis){.title = gradebook->frozen->title,
                           .totals = sample_new(),
                           .left_out = gradebook->results->len - results->len,
                           .questions = g_ptr_array_new_with_free_func(question_analysis_free)};
    summarise(analysis, results, gradebook->frozen->draw->length);
    g_autoptr(GPtrArray) questions = gather(gradebook->frozen->draw, results);
    for (unsigned i = 0; i < questions->len; i++)
        g_ptr_array_add(analysis->questions, analyse_question(gradebook, questions->pdata[i]));
    label_questions(analysis->questions);
    return analysis;
}

void analysis_free(Analysis *analysis) {
    g_array_unref(analysis->totals);
    g_ptr_array_unref(analysis->questions);
    g_free(analysis);
}
