/* How each question of an exam stands. Each state has a sign of its own, as well as a colour. */
#pragma once

#include "engine/markup/styled.h"
#include "engine/model/attempt.h"

void palette_add_standing(Styled *lines, ExamStanding standing); /* to the open line */
/* A rule that ends in a sign for each question; or nothing, if they do not fit. */
void palette_add_strip(Styled *lines, unsigned width, const Exam *exam);

/* Numbered signs in rows, with brackets round one position. Returns how many go in a row. */
unsigned palette_add_grid(Styled *lines, unsigned width, const Exam *exam, unsigned position);
void palette_add_legend(Styled *lines, const Exam *exam); /* with counts */
/* The same in words alone. */
void palette_add_lists(Styled *lines, unsigned width, const Exam *exam);
