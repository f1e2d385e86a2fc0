/* Positions as people type them. */

#include "fuzz.h"

#include "geo/ff-coordinates.h"

#include <math.h>

#define TOLERANCE 1e-9 /* degrees */

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *typed = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autofree char *written = NULL;
  FfGpsLocation first, second;

  if (ff_coordinates_parse (typed, &first) != NULL)
    return 0;

  g_assert_true (fabs (first.lat) <= 90 && fabs (first.lon) <= 180);
  written = ff_coordinates_to_string (first);
  g_assert_null (ff_coordinates_parse (written, &second));
  g_assert_cmpfloat_with_epsilon (first.lat, second.lat, TOLERANCE);
  g_assert_cmpfloat_with_epsilon (first.lon, second.lon, TOLERANCE);
  return 0;
}
