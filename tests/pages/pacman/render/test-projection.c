#include "ff-test.h"

#include "pages/pacman/render/ff-projection.h"

#include <math.h>

static const FfViewLimits LIMITS = { 256, 4e9, { -1000, 0, 2000, 1 } };

static void
test_a_known_location_lands_on_its_pixel (void)
{
  FfView world = { { 0.5, 0.5 }, 1024, 1024, 1024 };
  FfPoint pixel = ff_projection_to_screen (&world, (FfGpsLocation){ -66.51326044311186, -90 });

  g_assert_cmpfloat_with_epsilon (pixel.x, 256, 1e-9);
  g_assert_cmpfloat_with_epsilon (pixel.y, 768, 1e-9);
}

static void
test_converts_both_ways_at_any_size_and_zoom (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int i = 0; i < 20000; i++)
    {
      FfView view = {
        { g_rand_double_range (random, -2, 3), g_rand_double_range (random, 0.2, 0.8) },
        pow (10, g_rand_double_range (random, 4, 9.6)),
        g_rand_int_range (random, 1, 4000),
        g_rand_int_range (random, 1, 3000),
      };
      FfPoint pixel = { view.width * g_rand_double (random), view.height * g_rand_double (random) };
      FfPoint again = ff_projection_to_screen (&view, ff_projection_to_location (&view, pixel));

      g_assert_cmpfloat (hypot (again.x - pixel.x, again.y - pixel.y), <, 0.25);
    }
}

static FfView
fit (FfGpsLocation a, FfGpsLocation b, double width, double height)
{
  FfView view = { .width = width, .height = height };
  FfBounds bounds = ff_bounds_empty ();

  ff_bounds_add (&bounds, a);
  ff_bounds_add (&bounds, b);
  ff_view_fit (&view, &LIMITS, ff_projection_get_extent (&bounds), 50);
  return view;
}

static void
test_fits_across_the_180th_meridian (void)
{
  FfGpsLocation west = { -17, 179.99 }, east = { -17, -179.99 };
  FfView view = fit (west, east, 800, 600);

  g_assert_cmpfloat_with_epsilon (ff_projection_to_screen (&view, west).x, 50, 1e-3);
  g_assert_cmpfloat_with_epsilon (ff_projection_to_screen (&view, east).x, 750, 1e-3);
}

static void
test_fits_one_location_a_pole_and_no_room (void)
{
  FfGpsLocation location = { 32, 35 }, pole = { 90, 0 };
  FfView view = fit (location, location, 800, 500);

  g_assert_cmpfloat_with_epsilon (ff_projection_metres_per_pixel (&view, location.lat), 0.1, 1e-6);

  view = fit (pole, location, 800, 600);
  g_assert_true (ff_view_shows (&view, ff_projection_to_screen (&view, pole), 0));

  view = fit (pole, location, 0, 0);
  g_assert_cmpfloat (view.scale, ==, LIMITS.min_scale);
}

static void
test_zooming_holds_its_anchor (void)
{
  FfView from = { { 0.6, 0.4 }, 1e7, 800, 600 }, to = from;
  FfPoint anchor = { 100, 500 };
  FfPoint world = ff_view_to_world (&from, anchor);

  ff_view_zoom (&to, &LIMITS, 1e6, anchor);
  g_assert_cmpfloat (to.scale, ==, LIMITS.max_scale);

  for (int step = 0; step <= 4; step++)
    {
      FfView view = ff_view_interpolate (&from, &to, step / 4.0);

      g_assert_cmpfloat_with_epsilon (ff_view_to_screen (&view, world).x, anchor.x, 1e-3);
      g_assert_cmpfloat_with_epsilon (ff_view_to_screen (&view, world).y, anchor.y, 1e-3);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_known_location_lands_on_its_pixel);
  ff_test_add (converts_both_ways_at_any_size_and_zoom);
  ff_test_add (fits_across_the_180th_meridian);
  ff_test_add (fits_one_location_a_pole_and_no_room);
  ff_test_add (zooming_holds_its_anchor);
  return g_test_run ();
}
