-- name: version_1
CREATE TABLE file (
    id    INTEGER PRIMARY KEY,
    key   TEXT NOT NULL UNIQUE,
    stamp INTEGER NOT NULL -- 0 for a file that must be read again, as one with a diagnostic must
) STRICT;

-- Only questions with no error. Every command reads all of this table, so it is kept narrow.
CREATE TABLE question (
    number      INTEGER PRIMARY KEY,
    file        INTEGER NOT NULL REFERENCES file ON DELETE CASCADE,
    start       INTEGER NOT NULL, -- the line where its document starts
    id_offset   INTEGER NOT NULL, -- the lines from there to its id
    id_column   INTEGER NOT NULL,
    warned      INTEGER NOT NULL,
    digest      TEXT NOT NULL,
    id          TEXT NOT NULL,
    whole       TEXT NOT NULL,
    title       TEXT NOT NULL,
    language    TEXT NOT NULL,
    exam        TEXT NOT NULL,
    year        TEXT NOT NULL,
    tags        TEXT NOT NULL,
    needs       TEXT NOT NULL,
    uses        TEXT NOT NULL,
    kind        INTEGER NOT NULL,
    basis       INTEGER NOT NULL,
    difficulty  INTEGER NOT NULL,
    numerator   INTEGER NOT NULL,
    denominator INTEGER NOT NULL,
    variants    INTEGER NOT NULL
) STRICT;
CREATE INDEX question_by_file ON question (file, id);

CREATE TABLE document (
    number INTEGER PRIMARY KEY REFERENCES question ON DELETE CASCADE,
    yaml   TEXT NOT NULL
) STRICT;

CREATE VIRTUAL TABLE words USING fts5 (
    title, labels, prose, code, offered, explained,
    tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE TRIGGER forget_words AFTER DELETE ON question BEGIN
    DELETE FROM words WHERE rowid = old.number;
END;

-- name: files
SELECT id, key, stamp FROM file;

-- name: add_file
INSERT INTO file (key, stamp) VALUES (?, 0);

-- name: stamp_file
UPDATE file SET stamp = ?2 WHERE id = ?1 AND stamp <> ?2;

-- name: remove_file
DELETE FROM file WHERE id = ?;

-- name: questions_of_file
SELECT min(number), max(number), digest, start, warned FROM question WHERE file = ? GROUP BY start;

-- name: add_question
INSERT INTO question VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: add_document
INSERT INTO document VALUES (?, ?);

-- name: add_words
INSERT INTO words (rowid, title, labels, prose, code, offered, explained)
VALUES (?, ?, ?, ?, ?, ?, ?);

-- name: move_question
UPDATE question SET start = ?3 WHERE number BETWEEN ?1 AND ?2;

-- name: remove_question
DELETE FROM question WHERE number BETWEEN ? AND ?;

-- name: entries
SELECT file, start + id_offset, id_column, digest, id, whole, title, language, exam, year, tags, needs,
       uses, kind, basis, difficulty, numerator, denominator, variants
FROM question;

-- name: document
SELECT yaml, start, digest
FROM file JOIN question ON question.file = file.id JOIN document USING (number)
WHERE key = ? AND question.id = ?;

-- name: matching
SELECT question.id, key, CAST(bm25(words, 10, 5, 3, 2, 1, 1) * -1e12 AS INTEGER)
FROM words JOIN question ON number = words.rowid JOIN file ON file.id = question.file
WHERE words MATCH ?;

-- name: occurs
SELECT 1 FROM words WHERE words MATCH ? LIMIT 1;

-- name: containing
SELECT question.id, key, words.*
FROM words JOIN question ON number = words.rowid JOIN file ON file.id = question.file
WHERE words.title || labels || prose || code || offered || explained LIKE ? ESCAPE '\';

-- name: all_words
SELECT * FROM words;

-- name: shown_words
SELECT prose, code
FROM file JOIN question ON question.file = file.id JOIN words ON words.rowid = number
WHERE key = ? AND question.id = ?;
