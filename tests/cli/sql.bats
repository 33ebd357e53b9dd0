#!/usr/bin/env bats
# SQL questions. `make postgres` holds the same queries to PostgreSQL.
load ../helpers

TABLES="before: |
  CREATE TABLE t (id INT PRIMARY KEY, name TEXT, CHECK (id > 0));
  INSERT INTO t VALUES (1, 'a*b*'), (2, NULL), (3, 'x|y');"

@test "each query gives the standard's rows or error, or is refused" {
    run -0 python3 -B "$ROOT/tests/cli/sql_cases.py" "$RUNKEY"
}

@test "the example in docs/languages.md gives the answer that it states" {
    sed -n '/^id: above/,/^```/p' "$ROOT/docs/languages.md" | sed '$d' | write "$RUNKEY_BANK/q.yaml"
    run -0 runkey verify --json
    equal "$(field above-every-auditor answer)" "Asha | 70"
    run -0 runkey show above-every-auditor
    shows "Bala | 40"
    shows "Devi │ 2    │ 30"
    hides "INSERT"
}

@test "the learner sees the tables with their constraints, and then the result" {
    question q sql "$TABLES" <<<'SELECT max(id) AS top FROM t'
    run -0 runkey show q
    shows "What is the result of this query?"
    shows "id PRIMARY KEY"
    shows "CHECK (id > 0)"
    shows "1  │ a*b*"
    shows "2  │ NULL"
    shows "3  │ x|y"
    run -0 runkey show q --answer
    shows $'The query returned 1 row:\n\ntop\n───\n3'
}

@test "rows count in any order unless the query sorts them" {
    question loose sql "$TABLES" <<<'SELECT id, name FROM t WHERE id > 1'
    question sorted sql "$TABLES" <<<'SELECT id FROM t ORDER BY id DESC'
    question none sql "$TABLES" <<<'SELECT id FROM t WHERE name = NULL'
    question number sql "$TABLES" 'type: nat' 'tolerance: 0.01' <<<'SELECT 2.0 / count(*) FROM t'
    run -0 runkey check loose '3, "x|y"; 2, null'
    run -1 runkey check loose '2, null'
    run -0 runkey check sorted '3; 2; 1'
    run -1 runkey check sorted '1; 2; 3'
    run -0 runkey check none 'no rows'
    run -0 runkey check number 0.67
}

@test "an error is a key only if it is the query's, and the standard's too" {
    question name sql "$TABLES" 'ask: outcome' <<<'SELECT wage FROM t'
    question lacking sql "$TABLES" 'ask: outcome' <<<'SELECT id FROM t INTERSECT ALL SELECT 1'
    question bare sql "$TABLES" 'ask: outcome' <<<'SELECT name, count(*) FROM t'
    question tables sql 'before: CREATE TABLE t (' 'ask: outcome' <<<'SELECT 1'
    run -1 runkey verify --json
    equal "$(json '[.questions | sort_by(.id)[] | .reason // .answer] | join(" ")')" \
        "no-answer no-answer compile-error no-answer"
    run -0 runkey show name
    shows "2  │ NULL"
}

@test "a fault points at its line, in the query or in the tables" {
    question code sql "$TABLES" <<<$'SELECT id FROM t\nWHERE id > ALL (SELECT 0\n  FROM t)\nAND wage > 1'
    question bare sql "$TABLES" <<<$'SELECT count(*),\n  name\nFROM t'
    question tables sql "$TABLES" "  INSERT INTO t VALUES (1, 'again');" <<<'SELECT 1'
    run -1 runkey verify
    shows "code.yaml:7:"
    shows "bare.yaml:5:"
    shows "tables.yaml:8:"
}

@test "a long recursion is stopped" {
    question long sql 'limits: {seconds: 0.1}' <<<'WITH RECURSIVE n(i) AS
        (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000000) SELECT count(*) FROM n'
    run -1 runkey verify --json
    equal "$(field long reason)" limit
}

@test "run takes a file of statements, with a trigger among them" {
    write q.sql <<'END'
CREATE TABLE t (n INT); CREATE TABLE log (n INT);
CREATE TRIGGER twice AFTER INSERT ON t BEGIN INSERT INTO log VALUES (new.n * 2); END;
INSERT INTO t VALUES (21); -- no more; really
SELECT n AS logged FROM log;
END
    run -0 runkey run q.sql
    shows $'logged\n──────\n42'
}
