/* World files. Fivefold writes none, so this does, from the corners that it read. */

#include "fuzz.h"

#include "geo/ff-corners.h"

#include <math.h>

#define WIDTH 640
#define HEIGHT 480
#define TOLERANCE 1e-5 /* degrees */

static FfSource *
write_world_file (const FfCorners *corners)
{
  const double across = ff_corners_get_width (corners) / WIDTH;
  const double down = (corners->south_west.lat - corners->north_east.lat) / HEIGHT;
  g_autofree char *text =
      g_strdup_printf ("%.17g\n0\n0\n%.17g\n%.17g\n%.17g\n", across, down,
                       corners->south_west.lon + across / 2, corners->north_east.lat + down / 2);

  return ff_fuzz_decode ((const uint8_t *) text, strlen (text));
}

static void
assert_near (FfGpsLocation a, FfGpsLocation b)
{
  g_assert_cmpfloat_with_epsilon (a.lat, b.lat, TOLERANCE);
  g_assert_cmpfloat (fabs (ff_longitude_wrap (a.lon - b.lon)), <, TOLERANCE);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (FfSource) source = ff_fuzz_decode (data, size);
  g_autoptr (FfSource) written = NULL;
  g_autoptr (GError) error = NULL;
  FfCorners first, second;

  if (source == NULL)
    return 0;
  if (!ff_corners_read_world_file (&first, source, WIDTH, HEIGHT, &error))
    {
      ff_fuzz_check_refusal (error);
      return 0;
    }

  g_assert_null (ff_corners_validate (&first));
  written = write_world_file (&first);
  ff_corners_read_world_file (&second, written, WIDTH, HEIGHT, &error);
  g_assert_no_error (error);
  assert_near (first.south_west, second.south_west);
  assert_near (first.north_east, second.north_east);
  return 0;
}
