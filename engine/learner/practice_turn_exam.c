/* Takes the questions of a submitted exam in hand, as turns that are already answered. */
#include "engine/learner/practice_turn.h"

#include "engine/learner/practice_private.h"

/* The agenda has those of the exam's questions that the banks in use still have. */
Practice *practice_of_exam(Index *index, Judge *judge, Record *record, const Exam *exam,
                           Clock clock, GError **error) {
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (unsigned i = 0; i < exam->questions->len; i++) {
        const ExamQuestion *question = exam->questions->pdata[i];
        const char *id = question->item->id;
        if (id)
            g_strv_builder_add(ids, id);
    }
    g_auto(Filter) filter = {.ids = g_strv_builder_end(ids)};
    Practice *practice =
        practice_new(index, judge, record, &(Wishes){&filter, .cram = true}, clock, error);
    if (practice)
        practice->wishes.filter = NULL;
    return practice;
}

static const Entry *find_entry(const Practice *practice, const ExamQuestion *question) {
    const char *id = question->item->id;
    for (unsigned i = 0; id && i < practice->agenda.entries->len; i++) {
        const Entry *entry = practice->agenda.entries->pdata[i];
        if (g_str_equal(entry->id, id))
            return entry;
    }
    return NULL;
}

bool practice_look_back(Practice *practice, const Exam *exam, unsigned position, GError **error) {
    if (!history_catch_up(practice->history, practice->record, error))
        return false;
    const ExamQuestion *question = exam->questions->pdata[position];
    const Entry *entry = find_entry(practice, question);
    const Card *card = history_card(practice->history, entry ? entry->id : "");
    practice_end_turn(practice);
    practice->order = order_new(entry);
    practice->order->item = item_copy(question->item);
    practice->turn = (Turn){
        .entry = entry,
        .item = practice->order->item,
        .number = position + 1,
        .out_of = exam->questions->len,
        .bookmarked = card->bookmarked,
        .flagged = entry && card_is_flagged(card, entry),
        .answered = true,
        .response = g_strdup(question->response),
        .assessment = question->assessment,
    };
    const Evidence *evidence = question->assessment.evidence;
    practice->turn.assessment.evidence = evidence ? evidence_copy(evidence) : NULL;
    return true;
}
