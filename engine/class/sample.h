/* Sample statistics of arrays of double. What the data cannot give is NAN. */
#pragma once

#include <glib.h>

GArray *sample_new(void);
void sample_add(GArray *sample, double value);
void sample_sort(GArray *sample);

double sample_mean(const GArray *sample);
double sample_median(const GArray *sorted);
double sample_variance(const GArray *sample); /* over n - 1 */
double sample_correlation(const GArray *x, const GArray *y);
