/* An exam before it begins, and after it is submitted. */
#pragma once

#include "engine/markup/styled.h"
#include "engine/model/attempt.h"

/* Its length, time and marking. `instructions` is Markdown, or NULL. */
void exam_add_cover(Styled *lines, unsigned width, const Exam *exam, const char *instructions);
/* "2 marks · -2/3 if wrong · Pointers" */
char *exam_describe_question(const ExamQuestion *question);

/* The score, the marks lost to guessing, and the marks by topic. */
void exam_add_result(Styled *lines, unsigned width, const Exam *exam);
void exam_add_marks(Styled *lines, const Exam *exam); /* a line for each question */
/* One question's verdict, marks and time, and then its solution. */
void exam_add_feedback(Styled *lines, unsigned width, const ExamQuestion *question);

void exam_add_review(Styled *lines, unsigned width, const Exam *exam); /* all of the above */

json_t *exam_heading_to_json(const Exam *exam); /* needs no questions */
json_t *exam_result_to_json(const Exam *exam);
