/* An exam before it begins, and after it is submitted. */
#pragma once

#include "engine/markup/styled.h"
#include "engine/model/attempt.h"

/* Its length, time and marking. `instructions` is Markdown, or NULL. */
void exam_add_cover(Styled *lines, unsigned width, const Exam *exam, const char *instructions);
/* "2 marks · -2/3 if wrong · Pointers" */
char *exam_describe_question(const ExamQuestion *question);

const char *exam_describe_grade(const Assessment *assessment); /* "right", "partly", "blank" */
/* Markdown: the score; and what to revise first, which is "" if nothing was missed. */
char *exam_describe_result(const Exam *exam);
char *exam_describe_revision(const Exam *exam);
char *exam_quote_word(const char *word); /* for a shell, if it needs that */

/* The score, what to revise and the command to do so, and the marks by subject. `banks` is what
 * that command needs to find the questions: " --bank course", or "". */
void exam_add_result(Styled *lines, unsigned width, const Exam *exam, const char *banks);
void exam_add_marks(Styled *lines, const Exam *exam);    /* a line for each question */
char *exam_describe_score(const ExamQuestion *question); /* "" while it waits to be graded */

#define EXAM_NOT_IN_BANK                                                                           \
    "This question is not in the bank in use, so it can only be read and traced."

json_t *exam_heading_to_json(const Exam *exam); /* needs no questions */
json_t *exam_result_to_json(const Exam *exam);
