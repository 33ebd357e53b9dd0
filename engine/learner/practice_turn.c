/* What a learner can do with the current question. The record is written before the turn changes,
 * so a screen never shows what is not yet on the disk. */
#include "engine/learner/practice_private.h"

#include "engine/base/error.h"
#include "engine/base/output.h"
#include "engine/base/text.h"

enum { LONGEST_ANSWER_MS = 15 * 60 * 1000 }; /* past this, the learner probably left */

static bool note_rating(Practice *practice, Rating rating, GError **error) {
    Turn *turn = &practice->turn;
    if (!history_catch_up(practice->history, practice->record, error))
        return false;
    const Card *card = history_card(practice->history, turn->entry->id);
    turn->rating = rating;
    turn->next_review = practice->settings.cram ? 0 : fsrs_interval(card->memory);
    g_ptr_array_remove(practice->missed, (Entry *)turn->entry);
    if (rating == RATING_AGAIN)
        g_ptr_array_add(practice->missed, (Entry *)turn->entry);
    return true;
}

static bool is_counted(const Practice *practice) {
    const Card *card = history_card(practice->history, practice->turn.entry->id);
    return !practice->settings.cram && card->last_quiz != practice->last_quiz;
}

bool practice_was_answered_elsewhere(Practice *practice) {
    return !practice->turn.answered &&
           history_catch_up(practice->history, practice->record, NULL) && is_counted(practice);
}

/* A first answer also adds a card, and one transaction waits for the disk only once. A terminal and
 * a phone may both be showing the question, and then only the first answer counts. */
static bool save_review(Practice *practice, Review *review, GError **error) {
    g_autoptr(Transaction) transaction = record_begin(practice->record, error);
    if (!transaction ||
        !history_catch_up_in_transaction(practice->history, practice->record, error))
        return false;
    Turn *turn = &practice->turn;
    turn->counted_elsewhere = is_counted(practice);
    return turn->counted_elsewhere ||
           (record_add_review(practice->record, review, &turn->assessment, error) &&
            db_commit(transaction, error));
}

static bool commit(Practice *practice, const char *response, Rating rating, GError **error) {
    const PrepareJob *job = practice->job;
    Moment now = practice->clock();
    Review review = {
        .question = job->entry->id,
        .at = now,
        .occasion = practice->settings.cram ? OCCASION_CRAM : OCCASION_PRACTICE,
        .rating = rating,
        .milliseconds = CLAMP(now.milliseconds - practice->shown_at, 0, LONGEST_ANSWER_MS),
        .response = response,
        .variant = job->variant,
        .params = job->item->variant ? job->item->variant : "",
        .answer = job->item->answer,
        .stamp = job->stamp,
    };
    if (!save_review(practice, &review, error)) {
        g_prefix_error(error, "your answer was not saved: ");
        return false;
    }
    if (practice->turn.counted_elsewhere)
        return true;
    practice->review = review.number;
    practice->tally.score.answered++;
    practice->tally.score.right += rating != RATING_AGAIN;
    return note_rating(practice, rating, error);
}

static Rating rating_if_right(const Turn *turn) {
    return turn->hinted ? RATING_HARD : RATING_GOOD;
}

static bool conclude(Practice *practice, const char *response, GError **error) {
    Turn *turn = &practice->turn;
    Grade grade = turn->assessment.grade;
    Rating rating = grade == GRADE_RIGHT ? rating_if_right(turn) : RATING_AGAIN;
    if (grade != GRADE_UNDECIDED && !commit(practice, response ? response : "", rating, error))
        return false;
    turn->answered = true;
    turn->response = g_strdup(response);
    return true;
}

bool practice_answer(Practice *practice, const char *response, GError **error) {
    Turn *turn = &practice->turn;
    assessment_clear(&turn->assessment);
    turn->assessment = assess(turn->item, response);
    Grade grade = turn->assessment.grade;
    return (response && (grade == GRADE_BLANK || grade == GRADE_UNREADABLE)) ||
           conclude(practice, response, error);
}

Workspace *practice_open_workspace(Practice *practice, const JudgeMaker *judges, GError **error) {
    const PrepareJob *job = practice->job;
    const Card *card = history_card(practice->history, job->entry->id);
    practice->draft_folder =
        record_draft_folder(practice->record, job->entry->id, card->last_quiz, job->variant, error);
    return practice->draft_folder
               ? workspace_open(job->item, practice->draft_folder, NULL, judges, error)
               : NULL;
}

/* A learner who gives up still sees their draft beside the solution. */
bool practice_answer_code(Practice *practice, Workspace *workspace, bool gives_up, GError **error) {
    Turn *turn = &practice->turn;
    Grade grade = workspace->result.grade;
    if (!gives_up && (!workspace->has_result || (grade != GRADE_RIGHT && grade != GRADE_WRONG)))
        return true;
    turn->assessment = gives_up ? assessment_of(GRADE_BLANK) : workspace->result;
    if (!gives_up)
        workspace->result = (Assessment){0};
    workspace_stop(workspace);
    bool wrote = !gives_up || exam_is_answer(turn->item, workspace->text);
    if (!conclude(practice, wrote ? workspace->text : NULL, error))
        return false;
    output_remove_folder(practice->draft_folder);
    return true;
}

void practice_take_hint(Practice *practice) {
    practice->turn.hinted = practice->turn.item->hint != NULL;
}

bool practice_can_rate(const Practice *practice) {
    return practice->turn.assessment.grade == GRADE_RIGHT && !practice->turn.counted_elsewhere &&
           !practice->settings.cram;
}

/* The model of memory cannot undo a review, so the history is read afresh. */
bool practice_toggle_rating(Practice *practice, Rating rating, GError **error) {
    if (rating == practice->turn.rating)
        rating = rating_if_right(&practice->turn);
    if (!record_set_rating(practice->record, practice->review, rating, error))
        return false;
    history_free(practice->history);
    practice->history = history_new();
    return note_rating(practice, rating, error);
}

static bool set_labels(Practice *practice, bool bookmarked, bool flagged, GError **error) {
    Turn *turn = &practice->turn;
    Labels labels = {bookmarked, flagged ? turn->entry->digest : NULL};
    if (!record_set_labels(practice->record, turn->entry->id, &labels, error))
        return false;
    turn->bookmarked = bookmarked;
    turn->flagged = flagged;
    return history_catch_up(practice->history, practice->record, error);
}

bool practice_toggle_bookmark(Practice *practice, GError **error) {
    return set_labels(practice, !practice->turn.bookmarked, practice->turn.flagged, error);
}

bool practice_toggle_flag(Practice *practice, GError **error) {
    return set_labels(practice, practice->turn.bookmarked, !practice->turn.flagged, error);
}

const char *practice_note(const Practice *practice) {
    const Entry *entry = practice->turn.entry;
    return entry ? history_card(practice->history, entry->id)->note : NULL;
}

bool practice_set_note(Practice *practice, const char *note, GError **error) {
    g_autofree char *text = g_strstrip(text_printable(note, -1));
    return record_set_note(practice->record, practice->turn.entry->id, text, error) &&
           history_catch_up(practice->history, practice->record, error);
}

const char *practice_extension(const Practice *practice) {
    const char *language = practice->turn.entry ? what_if_language(practice->turn.item) : NULL;
    return language ? judge_extension(practice->judge, language) : NULL;
}

PrepareJob *practice_what_if(Practice *practice, const char *text) {
    PrepareJob *job = prepare_job_new(practice->job->entry);
    job->asked = g_atomic_rc_box_acquire(practice->job);
    job->edit = what_if_new(job->asked->item, text);
    preparer_add(practice->preparer, job);
    return job;
}

bool practice_wait(Practice *practice, const PrepareJob *job, unsigned milliseconds) {
    return preparer_wait(practice->preparer, job, milliseconds);
}
