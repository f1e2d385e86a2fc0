/* What the benchmarks in C share. Times are a GArray of milliseconds. */
#pragma once

#include <glib.h>

GArray *ff_times_new (void);

/* Adds the time since @start, a monotonic time. */
void ff_times_add (GArray *times, gint64 start);

double ff_times_get_median (GArray *times);

/* The median, the 95th percentile and the worst, in 22 columns. */
void ff_times_print_and_clear (GArray *times);
