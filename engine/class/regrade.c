/* Finds the question, the variant and the answers that an appeal is about. */
#include "engine/class/regrade.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/class/gradebook.h"
#include "engine/model/kinds.h"

/* Where the question was found. */
typedef struct {
    const Slot *slot;
    const Item *item;
} Found;

/* ---- The question --------------------------------------------------------------------------- */

static Found found_at(const Draw *draw, const Paper *paper, unsigned place) {
    return (Found){&paper->slots[place], draw->items->pdata[paper->slots[place].item]};
}

/* The papers that the appeal speaks of. */
static GPtrArray *papers_meant(const Draw *draw, const char *as_on) {
    GPtrArray *papers = g_ptr_array_new();
    for (unsigned i = 0; i < draw->papers->len; i++)
        if (!as_on || g_str_equal(as_on, ((const Paper *)draw->papers->pdata[i])->student))
            g_ptr_array_add(papers, draw->papers->pdata[i]);
    return papers;
}

static bool find_by_id(const Draw *draw, const GPtrArray *papers, const char *id, Found *found) {
    for (unsigned i = 0; i < papers->len; i++) {
        for (unsigned place = 0; place < draw->length; place++) {
            *found = found_at(draw, papers->pdata[i], place);
            if (g_str_equal(found->item->id, id))
                return true;
        }
    }
    return false;
}

static bool find_by_number(const Draw *draw, const GPtrArray *papers, unsigned number, Found *found,
                           GError **error) {
    *found = found_at(draw, papers->pdata[0], number - 1);
    for (unsigned i = 1; i < papers->len; i++)
        if (!g_str_equal(found_at(draw, papers->pdata[i], number - 1).item->id, found->item->id))
            return fail_usage(error,
                              "question %u differs from paper to paper; give its id, or "
                              "--as-on STUDENT",
                              number);
    return true;
}

static bool find_question(const Draw *draw, const Appeal *appeal, Found *found, GError **error) {
    g_autoptr(GPtrArray) papers = papers_meant(draw, appeal->as_on);
    guint64 number;
    if (papers->len == 0)
        return fail(error, "no paper was set for student `%s`", appeal->as_on);
    if (g_ascii_string_to_unsigned(appeal->question, 10, 1, draw->length, &number, NULL))
        return find_by_number(draw, papers, number, found, error);
    return find_by_id(draw, papers, appeal->question, found) ||
           fail(error, "%s has no question `%s`; give an id from key.csv, or a number from 1 to %u",
                appeal->as_on ? "that student's paper" : "this exam", appeal->question,
                draw->length);
}

static bool has_variants(const Draw *draw, const Item *item) {
    for (unsigned i = 0; i < draw->items->len; i++) {
        const Item *other = draw->items->pdata[i];
        if (other != item && g_str_equal(other->id, item->id))
            return true;
    }
    return false;
}

/* ---- The answers ---------------------------------------------------------------------------- */

/* Letters come first: on a paper they are what a student writes. */
static bool add_as_on_paper(GStrvBuilder *answers, Found found, const char *answer,
                            GError **error) {
    guint32 chosen;
    bool lettered = slot_read_letters(found.slot, found.item, answer, &chosen), known = lettered;
    for (unsigned i = 0; i < found.item->choices->len; i++) {
        const char *text = ((const Choice *)found.item->choices->pdata[i])->text;
        if (lettered ? chosen & 1U << i : g_str_equal(text, answer)) {
            g_strv_builder_add(answers, text);
            known = true;
        }
    }
    return known ||
           fail(error, "on that paper, `%s` is neither a letter from A to %c nor a choice's text",
                answer, 'A' + found.item->choices->len - 1);
}

static const Choice *find_choice(const Draw *draw, const char *id, const char *text) {
    for (unsigned i = 0; i < draw->items->len; i++) {
        const Item *item = draw->items->pdata[i];
        for (unsigned j = 0; g_str_equal(item->id, id) && j < item->choices->len; j++)
            if (g_str_equal(((const Choice *)item->choices->pdata[j])->text, text))
                return item->choices->pdata[j];
    }
    return NULL;
}

static bool add_answer(GStrvBuilder *answers, const Draw *draw, const Appeal *appeal, Found found,
                       const char *answer, GError **error) {
    const Item *item = found.item;
    if (answers_equal(answer, "", false) || !g_utf8_validate(answer, -1, NULL))
        return fail_usage(error, "the answer to accept must be UTF-8 text, and not blank");
    if (kind_rules(item->kind)->is_number && !decimal_is_valid(answer))
        return fail(error, "%s asks for a number, and `%s` is not one", item->id, answer);
    if (item->choices->len > 0 && appeal->as_on)
        return add_as_on_paper(answers, found, answer, error);
    if (item->choices->len > 0 && !find_choice(draw, item->id, answer))
        return fail(error,
                    "%s has no choice that reads `%s`. Letters differ from paper to paper, so "
                    "give the choice's text, or its letter with --as-on STUDENT",
                    item->id, answer);
    g_strv_builder_add(answers, answer);
    return true;
}

static GStrv read_answers(const Draw *draw, const Appeal *appeal, Found found, GError **error) {
    if (!appeal->as_on && !appeal->every_variant && has_variants(draw, found.item)) {
        fail_usage(error,
                   "%s has variants, each with its own answer; give --as-on STUDENT for that "
                   "student's variant, or --every-variant",
                   found.item->id);
        return NULL;
    }
    g_autoptr(GStrvBuilder) answers = g_strv_builder_new();
    for (const char *const *answer = appeal->answers; *answer; answer++)
        if (!add_answer(answers, draw, appeal, found, *answer, error))
            return NULL;
    return g_strv_builder_end(answers);
}

/* ---- The decision --------------------------------------------------------------------------- */

Decision *regrade_decide(const Draw *draw, const Appeal *appeal, GDateTime *now, GError **error) {
    Found found = {0};
    if (!find_question(draw, appeal, &found, error))
        return NULL;
    GStrv answers = NULL;
    if (appeal->remedy == REMEDY_ACCEPT && !(answers = read_answers(draw, appeal, found, error)))
        return NULL;
    bool confined = appeal->as_on && !appeal->every_variant;
    Decision *decision = g_new(Decision, 1);
    *decision = (Decision){.remedy = appeal->remedy,
                           .id = g_strdup(found.item->id),
                           .variant = confined ? g_strdup(found.item->variant) : NULL,
                           .answers = answers,
                           .reason = appeal->reason ? text_printable(appeal->reason, -1) : NULL,
                           .time = g_date_time_format(now, "%FT%T%:z")};
    return decision;
}

char *decision_describe(const Decision *decision) {
    static const char *const phrases[] = {[REMEDY_ACCEPT] = "accept",
                                          [REMEDY_ALL] = "marks to all",
                                          [REMEDY_DROP] = "dropped",
                                          [REMEDY_UNDO] = "marked as it was set"};
    g_autoptr(GString) text = g_string_new(decision->id);
    if (decision->variant)
        g_string_append_printf(text, " (only the variant %s)", decision->variant);
    g_string_append_printf(text, ": %s", phrases[decision->remedy]);
    for (GStrv answer = decision->answers; answer && *answer; answer++)
        g_string_append_printf(text, "%s `%s`", answer > decision->answers ? " and" : "", *answer);
    return text_printable(text->str, -1);
}
