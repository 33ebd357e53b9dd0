-- name: version_1
CREATE TABLE entry (
    age INTEGER PRIMARY KEY AUTOINCREMENT, -- the lowest was written first
    key TEXT NOT NULL UNIQUE,
    value BLOB NOT NULL,
    sum INTEGER NOT NULL -- of the key and the value, since SQLite does not notice a changed byte
) STRICT;

-- name: get
SELECT value, sum FROM entry WHERE key = ?;

-- name: put
INSERT OR REPLACE INTO entry (key, value, sum) VALUES (?, ?, ?);

-- name: size
-- Free pages are used again, so the file stops growing when this does.
SELECT (page_count - freelist_count) * page_size
FROM pragma_page_count, pragma_freelist_count, pragma_page_size;

-- name: prune
DELETE FROM entry WHERE age IN (
    SELECT age FROM entry ORDER BY age LIMIT (SELECT count(*) / 4 + 1 FROM entry)
);

-- name: clear
DELETE FROM entry;
