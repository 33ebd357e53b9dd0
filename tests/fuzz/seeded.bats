#!/usr/bin/env bats
# The fuzz targets, on their seeds, on each input that once found a fault, and on damaged copies.

load ../helpers
load seeds

# survives TARGET ROUNDS
survives() {
    seeds "$1" seeds
    "$(dirname "$RUNKEY")/seeded/$1" "${FUZZ_ROUNDS:-$2}" seeds/* || { cat -v input && false; }
}

@test "damaged questions load or say why not" {
    survives questions 1500
}

@test "damaged GIFT is imported whole or refused" {
    survives gift 40
}

@test "damaged Aiken is imported whole or refused" {
    survives aiken 200
}

@test "damaged Moodle XML is imported whole or refused" {
    survives moodle 60
}

@test "any response is graded by the rules" {
    survives answers 3000
}

@test "a damaged frames program runs or has a fault" {
    survives frames 800
}

@test "damaged Markdown is safe on a terminal and a page" {
    survives markdown 500
}

@test "a damaged CSV sheet is read whole or refused" {
    survives sheets 100
}

@test "a damaged workbook is read or refused" {
    survives workbook 200
}

@test "whatever a solver prints gives a key that is graded as right, or a reason" {
    survives solver 150
}

@test "sets and tables are equal in any order, and only then" {
    survives collections 200
}

@test "a damaged recording is drawn safely or refused" {
    survives recording 100
}

@test "a damaged layout of a graph is drawn safely" {
    survives graph 100
}

@test "any search makes a valid query and pattern" {
    survives search 150
}

@test "damaged SQL gives rows or a cause" {
    survives sql 50
}

@test "a damaged frozen record or log of decisions is marked or refused" {
    survives papers 80
}

@test "damaged requests to a class's server lose no answer and show no key" {
    survives requests 8
}

@test "renaming damaged C only adds to its names" {
    survives renaming 300
}
