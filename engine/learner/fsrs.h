/* FSRS-6, the memory model of the open-spaced-repetition project, with its default weights. */
#pragma once

#include "engine/model/attempt.h"

/* All zeroes before the first review. */
typedef struct {
    double stability;  /* days until the chance of recall falls to 90% */
    double difficulty; /* from 1 to 10 */
} Memory;

/* The memory after a review that came `days` after the one before. */
Memory fsrs_review(Memory memory, unsigned days, Rating rating);
/* The chance of recall, `days` after the last review. */
double fsrs_recall(Memory memory, unsigned days);
/* Days until the next review, for a retention of 90%. */
unsigned fsrs_interval(Memory memory);
