/* Sample statistics, each by its textbook formula. */
#include "engine/class/sample.h"

#include <math.h>
#include <stdbool.h>

/* Thirds have no exact double, so marks that are all alike can seem to vary by about this much. */
static const double ROUNDING = 1e-18;

static double at(const GArray *sample, unsigned i) {
    return g_array_index(sample, double, i);
}

GArray *sample_new(void) {
    return g_array_new(false, false, sizeof(double));
}

void sample_add(GArray *sample, double value) {
    g_array_append_val(sample, value);
}

static int compare_values(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

void sample_sort(GArray *sample) {
    g_array_sort(sample, compare_values);
}

double sample_mean(const GArray *sample) {
    double sum = 0;
    for (unsigned i = 0; i < sample->len; i++)
        sum += at(sample, i);
    return sample->len > 0 ? sum / sample->len : NAN;
}

double sample_median(const GArray *sorted) {
    unsigned count = sorted->len;
    return count > 0 ? (at(sorted, (count - 1) / 2) + at(sorted, count / 2)) / 2 : NAN;
}

static double covariance(const GArray *x, const GArray *y) {
    double x_mean = sample_mean(x), y_mean = sample_mean(y), sum = 0;
    for (unsigned i = 0; i < x->len; i++)
        sum += (at(x, i) - x_mean) * (at(y, i) - y_mean);
    if (x->len < 2)
        return NAN;
    return fabs(sum) < ROUNDING ? 0 : sum / (x->len - 1);
}

double sample_variance(const GArray *sample) {
    return covariance(sample, sample);
}

double sample_correlation(const GArray *x, const GArray *y) {
    double spread = sqrt(sample_variance(x) * sample_variance(y));
    return spread > 0 ? covariance(x, y) / spread : NAN;
}
