#include "ff-test.h"

#include "geo/ff-mercator.h"

#include <math.h>

static void
test_known_distances (void)
{
  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_distance ((FfGpsLocation){ 0, 0 }, (FfGpsLocation){ 1, 0 }), 111194.9266,
      1e-3);
  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_distance ((FfGpsLocation){ 0, 179.5 }, (FfGpsLocation){ 0, -179.5 }),
      111194.9266, 1e-3);
  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_distance ((FfGpsLocation){ 90, 10 }, (FfGpsLocation){ -90, 70 }),
      20015086.796, 1e-2);
  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_distance ((FfGpsLocation){ 0, 0, 1 },
                                (FfGpsLocation){ 0, 3 / FF_METRES_PER_DEGREE, 5 }),
      5, 1e-9);
}

static void
test_known_bearings (void)
{
  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_bearing ((FfGpsLocation){ 10, 10 }, (FfGpsLocation){ 11, 10 }), 0, 1e-12);
  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_bearing ((FfGpsLocation){ 0, 179 }, (FfGpsLocation){ 0, -179 }), G_PI / 2,
      1e-12);
  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_bearing ((FfGpsLocation){ 0, 0 }, (FfGpsLocation){ 45, -90 }), -G_PI / 4,
      1e-12);
}

static void
assert_divides (FfGpsLocation a, FfGpsLocation b, double fraction)
{
  FfGpsLocation between = ff_gps_location_between (a, b, fraction);
  double whole = ff_gps_location_distance (a, b);

  g_assert_cmpfloat (fabs (between.lon), <=, 180);
  g_assert_cmpfloat_with_epsilon (ff_gps_location_distance (a, between), whole * fraction, 1e-5);
  g_assert_cmpfloat_with_epsilon (ff_gps_location_distance (between, b), whole * (1 - fraction),
                                  1e-5);
}

static void
test_the_way_between_is_straight (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  assert_divides ((FfGpsLocation){ 90, 0 }, (FfGpsLocation){ 89.999, 77 }, 0.3);
  assert_divides ((FfGpsLocation){ 89.999, 0 }, (FfGpsLocation){ 89.999, 180 }, 0.5);
  assert_divides ((FfGpsLocation){ 10, 20 }, (FfGpsLocation){ -9, -160 }, 0.25);
  assert_divides ((FfGpsLocation){ 1, 2, 0 }, (FfGpsLocation){ 1, 2, 50 }, 0.5);

  for (int i = 0; i < 10000; i++)
    {
      double spread = pow (10, g_rand_double_range (random, -7, 2));
      FfGpsLocation a = { g_rand_double_range (random, -90, 90),
                          g_rand_double_range (random, -180, 180), 0 };
      double lat = a.lat + g_rand_double_range (random, -spread, spread);
      FfGpsLocation b = { CLAMP (lat, -90, 90),
                          ff_longitude_wrap (a.lon + g_rand_double_range (random, -spread, spread)),
                          spread * 1000 };

      assert_divides (a, b, g_rand_double (random));
    }
}

/* Every way is a shortest one there, and the haversine is only good to some centimetres. */
static void
test_there_is_a_way_to_the_antipode (void)
{
  FfGpsLocation from = { 10, 20 }, to = { -10, -160 };

  g_assert_cmpfloat_with_epsilon (
      ff_gps_location_distance (ff_gps_location_between (from, to, 0.5), to),
      FF_EARTH_RADIUS * G_PI / 2, 0.2);
}

static void
test_known_projections (void)
{
  /* The corner of tile 3/5/2 in the usual numbering. */
  FfPoint corner = ff_mercator_project ((FfGpsLocation){ 66.51326044311186, 45 });

  g_assert_cmpfloat_with_epsilon (corner.x, 5.0 / 8, 1e-14);
  g_assert_cmpfloat_with_epsilon (corner.y, 2.0 / 8, 1e-14);
  g_assert_cmpfloat_with_epsilon (ff_mercator_project ((FfGpsLocation){ 90, 0 }).y, 0, 1e-12);
  g_assert_cmpfloat_with_epsilon (ff_mercator_project ((FfGpsLocation){ -90, 0 }).y, 1, 1e-12);
  g_assert_cmpfloat_with_epsilon (ff_mercator_unproject ((FfPoint){ 1.25, 0.5 }).lon, -90, 1e-12);
  g_assert_cmpfloat_with_epsilon (ff_mercator_metres_per_unit (60), G_PI * FF_EARTH_RADIUS, 1e-6);
}

static void
test_bounds_take_the_short_way_round (void)
{
  FfBounds bounds = ff_bounds_empty ();

  g_assert_true (ff_bounds_is_empty (&bounds));
  ff_bounds_add (&bounds, (FfGpsLocation){ -1, 179 });
  ff_bounds_add (&bounds, (FfGpsLocation){ 1, -175 });

  g_assert_cmpfloat (ff_bounds_get_centre (&bounds).lon, ==, -178);
  g_assert_cmpfloat_with_epsilon (ff_bounds_get_size (&bounds), 6 * FF_METRES_PER_DEGREE, 1e-6);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (known_distances);
  ff_test_add (known_bearings);
  ff_test_add (the_way_between_is_straight);
  ff_test_add (there_is_a_way_to_the_antipode);
  ff_test_add (known_projections);
  ff_test_add (bounds_take_the_short_way_round);
  return g_test_run ();
}
