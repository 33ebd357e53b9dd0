/* The review of a submitted exam. Its questions become turns that are already answered. */
#include "engine/learner/practice_private.h"

/* The agenda has no tasks, only the entries in which to find the exam's questions. */
Practice *practice_of_exam(Index *index, Judge *judge, Record *record, const Exam *exam,
                           Clock clock, GError **error) {
    g_autoptr(Practice) practice = g_new(Practice, 1);
    *practice = (Practice){
        .record = record,
        .judge = judge,
        .clock = clock,
        .settings.cram = true,
        .history = history_new(),
        .agenda.entries = index ? index_entries(index, NULL) : g_ptr_array_new(),
        .preparer = preparer_new(index, judge),
        .missing_compilers = g_hash_table_new(NULL, NULL),
        .missed = g_ptr_array_new(),
    };
    return practice_review_question(practice, exam, 0, error) ? g_steal_pointer(&practice) : NULL;
}

static const Entry *find_entry(const Practice *practice, const ExamQuestion *question) {
    const char *id = record_card_question(practice->record, question->card);
    for (unsigned i = 0; id && i < practice->agenda.entries->len; i++) {
        const Entry *entry = practice->agenda.entries->pdata[i];
        if (g_str_equal(entry->id, id))
            return entry;
    }
    return NULL;
}

bool practice_review_question(Practice *practice, const Exam *exam, unsigned position,
                              GError **error) {
    if (!history_catch_up(practice->history, practice->record, error))
        return false;
    const ExamQuestion *question = exam->questions->pdata[position];
    const Entry *entry = find_entry(practice, question);
    const Card *card = history_card(practice->history, entry ? entry->id : "");
    practice_end_turn(practice);
    practice->job = prepare_job_new(entry);
    practice->job->item = item_copy(question->item);
    practice->turn = (Turn){
        .entry = entry,
        .item = practice->job->item,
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
