#include "timing.h"

GArray *
ff_times_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
ff_times_add (GArray *times, gint64 start)
{
  double milliseconds = (double) (g_get_monotonic_time () - start) / 1000;

  g_array_append_val (times, milliseconds);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
ff_times_get_median (GArray *times)
{
  g_array_sort (times, compare);
  return g_array_index (times, double, times->len / 2);
}

void
ff_times_print_and_clear (GArray *times)
{
  const double median = ff_times_get_median (times); /* which sorts them */

  g_print ("%9.1f%6.1f%7.1f", median, g_array_index (times, double, times->len * 95 / 100),
           g_array_index (times, double, times->len - 1));
  g_array_set_size (times, 0);
}
