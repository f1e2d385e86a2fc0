/* Positions as they are typed, and world files. */

#include "ff-test.h"

#include "geo/ff-coordinates.h"
#include "geo/ff-corners.h"

#include <math.h>

static void
assert_near (FfGpsLocation location, FfGpsLocation expected)
{
  g_assert_cmpfloat_with_epsilon (location.lat, expected.lat, 1e-9);
  g_assert_cmpfloat_with_epsilon (location.lon, expected.lon, 1e-9);
}

static void
test_every_usual_form_is_read (void)
{
  static const char *const texts[] = {
    "-33.51, 151.26",
    "-33.51,151.26",
    " (−33.51  +151.26) ",
    "-33,51 151,26",
    "-33,51; 151,26",
    "-33,51,151,26",
    "geo:-33.51,151.26",
    "geo:-33.51,151.26,10;u=35",
    "geo:-33.51,151.26?z=15",
    "geo:0,0?q=-33.51,151.26(A label)",
    "geo:0,0?z=15&q=-33.51,151.26",
    "geo:0.0,0.0?q=-33.51,151.26&z=15",
    "geo:0,0?q=-33.51%2C151.26",
    "geo:0,0?q=-33.51%2c%20151.26%20(Tom%20%26%20Jerry)",
    "geo:0,0?q=-33.51,+151.26+(100% me@home)",
    "geo:0,0?q=Home@-33.51,151.26",
    "geo:0,0?q=loc:-33.51,151.26",
    "geo:-33,151?q=-33.51,151.26",
    "geo:?q=-33.51,151.26",
    "geo:-33.51%2C151.26",
    "geo:-33.51,151.26?q=12,14+George+Street",
    " GEO:-33.51, 151.26;CRS=WGS84;u=35\n",
    "33.51° S  151.26° E",
    "33.51s151.26e",
    "S33.51 E151.26",
    "151.26E, 33.51S",
    "33°30'36\"S 151°15'36\"E",
    "33° 30′ 36″ S, 151° 15′ 36.0″ E",
    "33º30’36''S 151º15.6’E",
    "-33 30 36 151 15 36",
    "-33:30:36 / 151:15:36",
    "S 33° 30.600 E 151° 15.600",
    "\u200e-33.51\u00a0\u200e151.26\n",
  };
  FfGpsLocation location;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_cmpstr (ff_coordinates_parse (texts[i], &location) != NULL ? texts[i] : NULL, ==,
                       NULL);
      assert_near (location, (FfGpsLocation){ -33.51, 151.26 });
    }

  g_assert_null (ff_coordinates_parse ("32,35", &location));
  assert_near (location, (FfGpsLocation){ 32, 35 });
  g_assert_null (ff_coordinates_parse ("geo:0,0?z=3", &location));
  assert_near (location, (FfGpsLocation){ 0, 0 });
  g_assert_null (ff_coordinates_parse ("-0°30' -0°15'", &location));
  assert_near (location, (FfGpsLocation){ -0.5, -0.25 });
}

static void
test_a_wrong_position_says_why (void)
{
  static const char *const cases[][2] = {
    { "", "not a latitude" },
    { "32.1", "not a latitude" },
    { "1, 2, 3.5, 4.5.6", "not a latitude" },
    { "nan, inf", "not a latitude" },
    { "1e1 2", "not a latitude" },
    { "\xff 1", "not a latitude" },
    { "91, 0", "±90°" },
    { "0, 180.1", "±180°" },
    { "1°60' 2°0'", "under 60" },
    { "1N 2S", "N or S" },
    { "1E 2W", "N or S" },
    { "-1S 2E", "not both" },
    { "٣٢ ٣٥", "digits" },
    { "geo:", "not a latitude" },
    { "geo:47,37,8,54", "not a latitude" },
    { "geo:1%FF,2", "not a latitude" },
    { "geo:0,0?q=Bahnhofstrasse+1,+Zurich", "no position" },
    { "geo:0.0,0.0?z=3&q=12,14+George+Street", "no position" },
    { "geo:1,2?q=91,0", "±90°" },
    { "geo:1,2;crs=Moon-2011", "WGS 84" },
  };
  FfGpsLocation location;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *cause = ff_coordinates_parse (cases[i][0], &location);

      ff_assert_contains (cause != NULL ? cause : cases[i][0], cases[i][1]);
    }
}

static void
test_a_location_reads_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++)
    {
      const double size = pow (10, -(i % 12));
      const FfGpsLocation location = { g_rand_double_range (random, -90, 90) * size,
                                       g_rand_double_range (random, -180, 180) * size };
      g_autofree char *text = ff_coordinates_to_string (location);
      FfGpsLocation read;

      g_assert_null (ff_coordinates_parse (text, &read));
      assert_near (read, location);
    }
}

static char *
read_world_file (const char *text, FfCorners *corners)
{
  g_autoptr (FfSource) source = ff_test_source (text, -1, NULL);
  g_autoptr (GError) error = NULL;

  return ff_corners_read_world_file (corners, source, 200, 100, &error) ? NULL
                                                                        : g_strdup (error->message);
}

static void
test_a_world_file_gives_the_outer_corners (void)
{
  static const struct
  {
    const char *text;
    FfCorners corners;
  } cases[] = {
    { "0.01\n0\n0\n-0.02\n35.005\n32.99\n", { { 31, 35 }, { 33, 37 } } },
    { " 1e-2\r\n-0.0\r\n0\r\n\r\n-0,01\r\n179.005\r\n-16.005", { { -17, 179 }, { -16, -179 } } },
    { "0.01\n0\n0\n-0.01\n181.005\n-16.005", { { -17, -179 }, { -16, -177 } } },
    { "1.8\n0\n0\n-1.8\n-179.1\n89.1", { { -90, -180 }, { 90, 180 } } },
  };
  FfCorners corners;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpstr (read_world_file (cases[i].text, &corners), ==, NULL);
      assert_near (corners.south_west, cases[i].corners.south_west);
      assert_near (corners.north_east, cases[i].corners.north_east);
    }
}

static void
test_a_wrong_world_file_gives_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "1\n0\n0\n", "t.csv:3: A world file has six lines" },
    { ".1\n0\n0\n-.1\n0\n0\n7", "t.csv:7: A world file has six lines" },
    { "1\n0\nnought\n-1\n0\n0", "t.csv:3: Each line" },
    { "0.1\n0\n0.01\n-0.1\n0\n0", "t.csv:3: The picture is rotated" },
    { "0.1\n0\n0\n0.1\n0\n0", "t.csv:4: The picture is flipped" },
    { "0.5\n0\n0\n-0.5\n691200\n4576000", "t.csv:5: These are not degrees" },
    { "1e308\n0\n0\n-1e308\n0\n0", "t.csv:5: These are not degrees" },
    { "1e-300\n0\n0\n-1e-300\n5\n5", "t.csv:5: The north-east corner" },
  };
  FfCorners corners;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = read_world_file (cases[i][0], &corners);

      ff_assert_contains (message != NULL ? message : cases[i][0], cases[i][1]);
    }
}

static void
test_the_world_file_beside_a_picture_is_found (void)
{
  static const char *const cases[][2] = {
    { "a.png", "a.pgw" }, { "b.1.jpeg", "b.1.jgw" }, { "c.tif", "c.tifw" },
    { "D.JPG", "D.JGW" }, { "e.gif", "e.wld" },      { "f", "f.wld" },
  };
  g_autoptr (GFile) other_format = ff_test_file ("a.jpg");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) picture = ff_test_file (cases[i][0]), found = NULL;
      g_autoptr (GFile) world_file = ff_test_file (cases[i][1]);
      FfCorners corners;

      g_assert_null (ff_corners_find_world_file (picture));
      ff_test_write_file (world_file, "0.01\n0\n0\n-0.02\n35.005\n32.99\n");
      found = ff_corners_find_world_file (picture);
      g_assert_true (g_file_equal (found, world_file));
      g_assert_true (ff_corners_load_world_file (&corners, found, 200, 100, NULL));
      assert_near (corners.north_east, (FfGpsLocation){ 33, 37 });
    }

  g_assert_null (ff_corners_find_world_file (other_format));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (every_usual_form_is_read);
  ff_test_add (a_wrong_position_says_why);
  ff_test_add (a_location_reads_back);
  ff_test_add (a_world_file_gives_the_outer_corners);
  ff_test_add (a_wrong_world_file_gives_line_and_cause);
  ff_test_add (the_world_file_beside_a_picture_is_found);
  return g_test_run ();
}
