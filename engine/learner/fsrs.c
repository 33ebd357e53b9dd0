/* FSRS-6. The names follow its papers: w the weights, s stability, d difficulty, r recall. */
#include "engine/learner/fsrs.h"

#include <math.h>

static const double w[] = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                           0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                           1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

static const double least_stability = 0.001, most_days = 36500;

static double first_difficulty(Rating rating) {
    return w[4] - exp(w[5] * (rating - 1)) + 1;
}

static double next_difficulty(double d, Rating rating) {
    double moved = d - w[6] * ((int)rating - 3) * (10 - d) / 9;
    return w[7] * first_difficulty(RATING_EASY) + (1 - w[7]) * moved;
}

static double after_same_day(double s, Rating rating) {
    double growth = exp(w[17] * ((int)rating - 3 + w[18])) * pow(s, -w[19]);
    return s * (rating == RATING_AGAIN ? growth : fmax(growth, 1));
}

static double after_lapse(double s, double d, double r) {
    double relearned = w[11] * pow(d, -w[12]) * (pow(s + 1, w[13]) - 1) * exp(w[14] * (1 - r));
    return fmin(relearned, s / exp(w[17] * w[18]));
}

static double after_recall(double s, double d, double r, Rating rating) {
    double ease = rating == RATING_HARD ? w[15] : rating == RATING_EASY ? w[16] : 1;
    return s * (1 + exp(w[8]) * (11 - d) * pow(s, -w[9]) * (exp(w[10] * (1 - r)) - 1) * ease);
}

static double next_stability(Memory memory, unsigned days, Rating rating) {
    if (days == 0)
        return after_same_day(memory.stability, rating);
    double r = fsrs_recall(memory, days);
    if (rating == RATING_AGAIN)
        return after_lapse(memory.stability, memory.difficulty, r);
    return after_recall(memory.stability, memory.difficulty, r, rating);
}

Memory fsrs_review(Memory memory, unsigned days, Rating rating) {
    bool first = memory.stability == 0;
    double s = first ? w[rating - 1] : next_stability(memory, days, rating);
    double d = first ? first_difficulty(rating) : next_difficulty(memory.difficulty, rating);
    return (Memory){CLAMP(s, least_stability, most_days), CLAMP(d, 1, 10)};
}

double fsrs_recall(Memory memory, unsigned days) {
    double factor = pow(0.9, -1 / w[20]) - 1;
    return pow(1 + factor * days / memory.stability, -w[20]);
}

/* At a retention of 90%, the interval is the stability, by its definition. */
unsigned fsrs_interval(Memory memory) {
    return (unsigned)fmax(round(memory.stability), 1);
}
