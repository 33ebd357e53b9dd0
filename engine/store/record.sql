-- The learner's record. Times are milliseconds since 1970 in UTC, and offsets are seconds east.
-- Users keep this file, so a version is never edited: add a version_N, and a fixture of it.

-- name: version_1
CREATE TABLE review (
    number       INTEGER PRIMARY KEY,
    question     TEXT NOT NULL,
    at           INTEGER NOT NULL,
    utc_offset   INTEGER NOT NULL,
    occasion     INTEGER NOT NULL CHECK (occasion BETWEEN 0 AND 2), -- practice, cram, exam
    rating       INTEGER NOT NULL CHECK (rating BETWEEN 1 AND 4),   -- again, hard, good, easy
    milliseconds INTEGER NOT NULL,
    response     TEXT NOT NULL,
    variant      INTEGER NOT NULL,
    params       TEXT NOT NULL,
    answer       TEXT NOT NULL,
    stamp        TEXT NOT NULL
) STRICT;

CREATE TABLE label (
    question   TEXT PRIMARY KEY,
    bookmarked INTEGER NOT NULL,
    flagged    TEXT -- the digest of the text that was flagged as faulty
) STRICT;

CREATE TABLE goals (
    only      INTEGER PRIMARY KEY CHECK (only = 1),
    daily_cap INTEGER NOT NULL,
    daily_new INTEGER NOT NULL,
    exam_day  INTEGER NOT NULL -- days since 1970, or 0
) STRICT;

CREATE TABLE exam (
    number     INTEGER PRIMARY KEY AUTOINCREMENT,
    title      TEXT NOT NULL,
    blueprint  TEXT NOT NULL,
    started    INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    deadline   INTEGER NOT NULL,
    touched    INTEGER NOT NULL,
    submitted  INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    score      TEXT NOT NULL, -- exact: 25/3
    total      TEXT NOT NULL
) STRICT;

CREATE TABLE exam_question (
    exam         INTEGER NOT NULL REFERENCES exam ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    response     TEXT,
    visited      INTEGER NOT NULL DEFAULT 0,
    marked       INTEGER NOT NULL DEFAULT 0,
    milliseconds INTEGER NOT NULL DEFAULT 0,
    section      TEXT,
    marks        TEXT NOT NULL,
    penalty      TEXT NOT NULL,
    item         TEXT NOT NULL, -- JSON
    PRIMARY KEY (exam, position)
) STRICT;

-- name: version_2
-- A folder or file that has served as a bank.
CREATE TABLE bank (
    number INTEGER PRIMARY KEY,
    path   TEXT NOT NULL,
    folder TEXT NOT NULL, -- its inode and birth time, or ''
    sample TEXT NOT NULL, -- the digests of some of its questions
    UNIQUE (path, folder)
) STRICT;

-- A question as it was last seen. record_cards.c says which bank each belongs to.
CREATE TABLE card (
    number     INTEGER PRIMARY KEY,
    question   TEXT NOT NULL,
    bank       INTEGER REFERENCES bank,
    file       TEXT NOT NULL DEFAULT '', -- while it has no bank, the blueprint of its exam or ''
    digest     TEXT NOT NULL DEFAULT '',
    old_digest TEXT, -- only from version 1: the text that was answered, or ''
    note       TEXT,
    draft      TEXT,
    schedule   TEXT -- JSON: a summary of its reviews, which can always be made again
) STRICT;
CREATE INDEX card_by_question ON card (question);

ALTER TABLE review ADD card INTEGER REFERENCES card;
ALTER TABLE review ADD assessment TEXT; -- JSON, or NULL from version 1
ALTER TABLE exam_question ADD card INTEGER REFERENCES card;
ALTER TABLE exam_question ADD assessment TEXT; -- JSON, or NULL until the exam is submitted
ALTER TABLE exam_question ADD draft TEXT;
ALTER TABLE goals ADD scope TEXT; -- JSON
ALTER TABLE label RENAME TO old_label;

CREATE TABLE label (
    number     INTEGER PRIMARY KEY, -- of a question's labels, the last holds
    card       INTEGER NOT NULL UNIQUE REFERENCES card,
    bookmarked INTEGER NOT NULL,
    flagged    TEXT
) STRICT;

-- Version 1 named no bank. Each text of a question gets a card, and so does each blueprint.
CREATE TEMP VIEW old_review AS
SELECT number, question, substr(stamp, 1, instr(stamp || ' ', ' ') - 1) AS digest,
       coalesce((SELECT blueprint FROM exam WHERE occasion = 2 AND touched = at), '') AS file
FROM review;

CREATE TEMP VIEW old_exam_question AS
SELECT exam, position_in_exam, blueprint, submitted, touched, id
FROM exam JOIN (SELECT exam, position AS position_in_exam,
                       iif(json_valid(item), json_extract(item, '$.id'), NULL) AS id
                FROM exam_question) ON exam = number
WHERE id NOT NULL;

INSERT INTO card (file, question, old_digest)
SELECT file, question, digest FROM old_review
UNION SELECT blueprint, id, '' FROM old_exam_question
UNION SELECT '', question, coalesce(flagged, '') FROM old_label;

UPDATE review SET card = card.number
FROM old_review AS old JOIN card USING (question, file)
WHERE old.number = review.number AND old_digest = old.digest;
CREATE INDEX review_by_card ON review (card);

INSERT INTO label (card, bookmarked, flagged)
SELECT number, bookmarked, flagged FROM old_label JOIN card USING (question);

-- The rules of grading change, so a verdict is taken from the review that its exam left.
UPDATE exam_question SET card = card.number, assessment = CASE
    WHEN NOT submitted THEN NULL
    WHEN response IS NULL THEN '{"grade":"blank","score":"0"}'
    ELSE coalesce((SELECT iif(rating = 1, '{"grade":"wrong","score":"0"}',
                                          '{"grade":"right","score":"1"}')
                   FROM review WHERE review.card = card.number AND at = touched),
                  '{"grade":"undecided","score":"0"}') END
FROM old_exam_question AS old JOIN card ON question = id AND file = blueprint
WHERE old.exam = exam_question.exam AND position_in_exam = position;

DROP VIEW old_review;
DROP VIEW old_exam_question;
DROP TABLE old_label;

-- An older runkey that is still running must not acknowledge an answer that no bank would show.
CREATE TRIGGER review_has_card BEFORE INSERT ON review WHEN new.card IS NULL
BEGIN SELECT raise(ABORT, 'a newer runkey has upgraded the record'); END;

-- name: version_3
-- What a replay of the reviews gave. It can always be made again: see record_summary.c.
CREATE TABLE summary (
    number    INTEGER PRIMARY KEY,
    latest    INTEGER NOT NULL, -- the last review that it covers
    last_card INTEGER NOT NULL,
    digest    TEXT NOT NULL,
    state     BLOB NOT NULL
) STRICT;

CREATE TRIGGER review_added AFTER INSERT ON review
BEGIN DELETE FROM summary WHERE latest >= new.number; END;
CREATE TRIGGER review_changed AFTER UPDATE ON review
BEGIN DELETE FROM summary WHERE latest >= min(old.number, new.number); END;
CREATE TRIGGER review_removed AFTER DELETE ON review
BEGIN DELETE FROM summary WHERE latest >= old.number; END;

-- name: summaries
SELECT number, last_card, digest, state FROM summary ORDER BY number DESC;

-- name: last_card
SELECT max(number) FROM card;

-- name: drop_summaries
-- Drops the given one, and all others but the two newest, which may serve other banks.
DELETE FROM summary
WHERE number = ?1
   OR number NOT IN (SELECT number FROM summary WHERE number != ?1 ORDER BY number DESC LIMIT 2);

-- name: add_summary
INSERT INTO summary (latest, last_card, digest, state) VALUES (?, ?, ?, ?);

-- name: set_bank
INSERT INTO bank (path, folder, sample) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET sample = ?3;

-- name: folder_elsewhere
SELECT 1 FROM bank WHERE folder != '' AND folder = ? AND path != ?;

-- name: set_card
INSERT INTO card (number, question, file, digest, bank)
SELECT nullif(?1, 0), ?2, ?3, ?4, number FROM bank WHERE path = ?5 AND folder = ?6
ON CONFLICT DO UPDATE SET file = ?3, digest = ?4, bank = excluded.bank;

-- name: cards_after
SELECT card.number, question, file, digest, old_digest, path, folder, sample
FROM card LEFT JOIN bank ON bank.number = bank WHERE card.number > ? ORDER BY card.number;

-- name: cards_of_no_bank
-- The last column says that it holds only a bookmark, and nothing else tells whose that was.
SELECT number, question, NOT EXISTS (SELECT * FROM card AS other WHERE question = card.question
                                     AND old_digest NOT NULL AND old_digest || file != '')
FROM card WHERE bank IS NULL;

-- name: clash
-- A sign that one card of version 1 is no earlier text of another: its key differs, or it is later.
SELECT 1 FROM review AS doubtful, review AS proven
WHERE doubtful.card = ? AND proven.card = ? AND proven.assessment IS NULL
  AND (doubtful.params = proven.params AND doubtful.answer != proven.answer
       OR doubtful.occasion < 2 AND proven.occasion < 2 AND doubtful.number > proven.number);

-- name: add_review
INSERT INTO review (question, at, utc_offset, occasion, rating, milliseconds, response, variant,
                    params, answer, stamp, card, assessment)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: reviews_after
SELECT number, question, at, utc_offset, occasion, rating, milliseconds, response, variant, params,
       answer, stamp, card
FROM review WHERE number > ? ORDER BY number;

-- name: set_rating
UPDATE review SET rating = ? WHERE number = ?;

-- name: set_stamp
UPDATE review SET stamp = ? WHERE number = ?;

-- name: labels
SELECT card, question, bookmarked, flagged FROM label JOIN card ON card.number = card
ORDER BY label.number;

-- name: set_labels
REPLACE INTO label (card, bookmarked, flagged) VALUES (?, ?, ?);

-- name: notes
-- Notes are written to a question's first card, so that one is read last, and wins.
SELECT number, question, note FROM card WHERE note NOT NULL ORDER BY number DESC;

-- name: set_note
UPDATE card SET note = ? WHERE number = ?;

-- name: goals
SELECT daily_cap, daily_new, exam_day, scope FROM goals;

-- name: set_goals
INSERT INTO goals (only, daily_cap, daily_new, exam_day, scope) VALUES (1, ?1, ?2, ?3, ?4)
ON CONFLICT DO UPDATE SET daily_cap = ?1, daily_new = ?2, exam_day = ?3, scope = ?4;

-- name: add_exam
INSERT INTO exam (title, blueprint, started, utc_offset, deadline, touched, submitted, position,
                  score, total)
SELECT ?, ?, ?, ?, ?, ?, 0, 0, '0', ? WHERE NOT EXISTS (SELECT * FROM exam WHERE NOT submitted);

-- name: add_exam_question
INSERT INTO exam_question (exam, position, section, marks, penalty, item, card)
VALUES (?, ?, ?, ?, ?, ?, ?);

-- name: exams
SELECT number, title, blueprint, started, utc_offset, position, score, total, deadline, touched,
       submitted
FROM exam WHERE number >= ? ORDER BY number;

-- name: exam_questions
SELECT section, marks, penalty, item, card FROM exam_question WHERE exam = ? ORDER BY position;

-- name: exam_answers
SELECT response, visited, marked, milliseconds, assessment FROM exam_question
WHERE exam = ? ORDER BY position;

-- name: set_exam_progress
UPDATE exam SET deadline = ?, touched = ?, submitted = ?, position = ?, score = ? WHERE number = ?;

-- name: set_exam_answer
UPDATE exam_question SET response = ?, visited = ?, marked = ?, milliseconds = ?, assessment = ?
WHERE exam = ? AND position = ?;

-- name: allow_copy
PRAGMA query_only = 0;

-- name: copy_into
VACUUM INTO ?;
