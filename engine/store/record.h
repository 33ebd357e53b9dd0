/* The learner's record: the one file that cannot be rebuilt. Outside a transaction, a change has
 * reached the disk when its function returns. Several processes may use a record at once. */
#pragma once

#include "engine/model/attempt.h"
#include "engine/model/catalog.h"
#include "engine/store/db.h"

typedef struct Record Record;

/* Makes the record if there is none. A damaged or newer one is an error, and is left as it is. */
Record *record_open(const char *data_folder, GError **error);
void record_close(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_close)

Transaction *record_begin(Record *record, GError **error);
Transaction *record_begin_reading(Record *record, GError **error);

/* Adds a bank to those whose reviews and labels are read. Call it once for each bank, before they
 * are read or an exam is added. `shipped` is the shipped bank's path. The entries are borrowed. */
bool record_use_bank(Record *record, const char *path, const char *shipped,
                     const GPtrArray *entries, GError **error);

/* The id of the card's Entry, or NULL if the card belongs to no bank in use. A question that was
 * removed from its bank gets a name that no Entry has. The id stored with a card is not enough,
 * since two banks may have the same id. */
const char *record_card_question(const Record *record, gint64 card);

/* ---- Practice ------------------------------------------------------------------------------- */

/* Sets its number, and its card if that is 0. */
bool record_add_review(Record *record, Review *review, const Assessment *assessment,
                       GError **error);
bool record_set_rating(Record *record, gint64 review, Rating rating, GError **error);
bool record_set_stamp(Record *record, gint64 review, const char *stamp, GError **error);

/* Visits, in order, the reviews whose numbers are above `after`. For use in a transaction. */
typedef void (*ReviewVisitor)(const Review *review, void *data);
bool record_each_review(Record *record, gint64 after, ReviewVisitor visit, void *data,
                        GError **error);

/* The saved result of replaying the reviews of the banks in use, or NULL if this build has none
 * that is still valid. Call these two in the transaction that reads the reviews. */
GBytes *record_summary(Record *record);
/* False if the record is busy or cannot be written, which does no harm. */
bool record_keep_summary(Record *record, gint64 latest, GBytes *state);

typedef struct {
    bool bookmarked;
    const char *flagged; /* the digest of the text that was flagged as faulty, or NULL */
} Labels;

typedef void (*LabelsVisitor)(const char *question, const Labels *labels, void *data);
bool record_each_labels(Record *record, LabelsVisitor visit, void *data, GError **error);
bool record_set_labels(Record *record, const char *question, const Labels *labels, GError **error);

/* The learner's own words about a question. A note that was taken away is "". */
typedef void (*NoteVisitor)(const char *question, const char *note, void *data);
bool record_each_note(Record *record, NoteVisitor visit, void *data, GError **error);
bool record_set_note(Record *record, const char *question, const char *note, GError **error);

typedef struct {
    unsigned daily_cap; /* questions a day, reviews and new ones together */
    unsigned daily_new;
    Day exam_day; /* or 0 */
    /* The topics that are studied, ending with NULL. None means all of them, and NULL that the
     * learner has not yet said. What record_goals() gives lasts until the record is closed. */
    const char *const *scope;
} Goals;

bool record_goals(Record *record, Goals *goals, GError **error); /* the defaults, until set */
bool record_set_goals(Record *record, const Goals *goals, GError **error);

/* ---- Exams ---------------------------------------------------------------------------------- */

/* Sets its number. Fails while another is not yet submitted. */
bool record_add_exam(Record *record, Exam *exam, GError **error);
/* Every Exam, oldest first, without its questions. */
GPtrArray *record_exams(Record *record, GError **error);
bool record_load_questions(Record *record, Exam *exam, GError **error);

/* For use in a transaction. Reading leaves the position alone, since each terminal has its own. */
bool record_read_progress(Record *record, Exam *exam, GError **error);
bool record_write_progress(Record *record, const Exam *exam, GError **error);
bool record_write_answer(Record *record, const Exam *exam, unsigned position, GError **error);

/* ---- Drafts --------------------------------------------------------------------------------- */

/* The folder of an exercise's draft. `after` is the number of the question's last review in a quiz,
 * or 0. It is part of the name, so an answered draft is never opened again, even if it could not be
 * removed. */
char *record_draft_folder(Record *record, const char *question, gint64 after, guint64 variant,
                          GError **error);
/* Sets the variant of such a draft, if there is one. */
bool record_draft_variant(const Record *record, const char *question, gint64 after,
                          guint64 *variant);
char *record_exam_draft_folder(const Record *record, const Exam *exam, unsigned position);

/* ---- Backups -------------------------------------------------------------------------------- */

/* Safe while the record is in use. It never replaces a file. */
bool record_back_up(Record *record, const char *path, GError **error);
/* Puts a copy of the backup in the record's place. Any record that was there, even a damaged one,
 * is kept, at the path put in `kept`. */
bool record_restore(const char *data_folder, const char *backup, char **kept, GError **error);
