#include "ff-test.h"

#include "geo/ff-cartesian.h"
#include "geo/ff-kd-tree.h"
#include "geo/ff-location-array.h"

#include <math.h>

#define MOST_LOCATIONS 300
#define RING_LOCATIONS 1500

typedef struct
{
  FfGpsLocation centre;
  double spread; /* degrees */
  int n_steps;   /* few make many ties */
} Area;

static FfGpsLocation
random_location (GRand *random, const Area *area)
{
  double step = area->spread / area->n_steps;
  double lat =
      area->centre.lat + step * g_rand_int_range (random, -area->n_steps, area->n_steps + 1);
  double lon =
      area->centre.lon + step * g_rand_int_range (random, -area->n_steps, area->n_steps + 1);

  return (FfGpsLocation){ CLAMP (lat, -90, 90), ff_longitude_wrap (lon),
                          area->centre.alt * g_rand_int_range (random, 0, 3) };
}

static FfNeighbour
scan (const FfGpsLocation *locations,
      const gboolean *removed,
      guint n_locations,
      FfGpsLocation from)
{
  FfNeighbour best = { 0, INFINITY };

  for (guint i = 0; i < n_locations; i++)
    if (!removed[i] && ff_gps_location_distance (from, locations[i]) < best.distance)
      best = (FfNeighbour){ i, ff_gps_location_distance (from, locations[i]) };

  return best;
}

static void
check_neighbours (const FfKdTree *tree,
                  const FfGpsLocation *locations,
                  guint n_locations,
                  guint number)
{
  const int count = MIN ((int) n_locations - 1, 12);
  const FfCartesian from = ff_cartesian_from_location (locations[number]);
  gboolean is_listed[MOST_LOCATIONS] = { FALSE };
  int numbers[FF_MAX_NEIGHBOURS];
  double last = 0;

  is_listed[number] = TRUE;
  ff_kd_tree_list_neighbours (tree, number, numbers, count);
  for (int i = 0; i < count; i++)
    {
      const double metres =
          ff_cartesian_distance (from, ff_cartesian_from_location (locations[numbers[i]]));

      g_assert_false (is_listed[numbers[i]]);
      g_assert_cmpfloat (metres, >=, last);
      g_assert_cmpfloat (
          metres, <=, ff_gps_location_distance (locations[number], locations[numbers[i]]) + 1e-7);
      is_listed[numbers[i]] = TRUE;
      last = metres;
    }

  for (guint i = 0; i < n_locations; i++)
    g_assert_true (is_listed[i] ||
                   ff_cartesian_distance (from, ff_cartesian_from_location (locations[i])) >= last);
}

static void
check_area (GRand *random, const Area *area, const Area *seekers)
{
  guint n_locations = g_rand_int_range (random, 0, MOST_LOCATIONS);
  g_autoptr (FfKdTree) tree = NULL;
  FfGpsLocation locations[MOST_LOCATIONS];
  gboolean removed[MOST_LOCATIONS] = { FALSE };
  FfNeighbour found;

  for (guint i = 0; i < n_locations; i++)
    locations[i] = random_location (random, area);
  tree = ff_kd_tree_new (locations, n_locations);
  for (guint i = 1; i < n_locations; i += 7)
    check_neighbours (tree, locations, n_locations, i);

  for (guint i = 0; i < n_locations; i++)
    {
      FfGpsLocation from = random_location (random, seekers);
      FfNeighbour expected = scan (locations, removed, n_locations, from);

      g_assert_true (ff_kd_tree_find_nearest (tree, from, &found));
      g_assert_cmpuint (found.number, ==, expected.number);
      g_assert_cmpfloat (found.distance, ==, expected.distance);

      g_assert_true (ff_kd_tree_contains (tree, found.number));
      ff_kd_tree_remove (tree, found.number);
      g_assert_false (ff_kd_tree_contains (tree, found.number));
      removed[found.number] = TRUE;
    }

  g_assert_false (ff_kd_tree_find_nearest (tree, area->centre, &found));
}

static const Area areas[] = {
  { { 32, 35, 0 }, 0.01, 100000 }, { { 32, 35, 400 }, 0.01, 100000 },
  { { 0, 0, 0 }, 0.5, 2 },         { { -17, 180, 0 }, 0.01, 1000 },
  { { 89.99, 0, 0 }, 0.02, 1000 }, { { 0, 0, 1000 }, 180, 100000 },
  { { -32, -145, 0 }, 0, 1 },      { { -32, -145, 0 }, 1e-5, 1000 },
};

static void
test_agrees_with_a_scan (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
    for (guint j = 0; j < G_N_ELEMENTS (areas); j++)
      for (int round = 0; round < (i == j ? 8 : 1); round++)
        check_area (random, &areas[i], &areas[j]);
}

/* The queries repeat, at the centre and near it. Now and then a location comes back. */
static void
test_agrees_with_a_scan_inside_a_ring (void)
{
  static const FfGpsLocation seekers[] = { { 0, 0 }, { 0, 0 }, { 1e-9, 0, 5 }, { 1e-4, 1e-4 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (FfKdTree) tree = NULL;
  FfGpsLocation locations[RING_LOCATIONS];
  gboolean removed[RING_LOCATIONS] = { FALSE };
  FfNeighbour found;

  for (guint i = 0; i < RING_LOCATIONS; i++)
    {
      const double angle = g_rand_int_range (random, 0, RING_LOCATIONS) * 2 * G_PI / RING_LOCATIONS;

      locations[i] = (FfGpsLocation){ ff_degrees_round (0.01 * sin (angle)),
                                      ff_degrees_round (0.01 * cos (angle)) };
    }
  tree = ff_kd_tree_new (locations, RING_LOCATIONS);

  for (guint i = 1; ff_kd_tree_find_nearest (tree, seekers[i % 4], &found); i++)
    {
      const FfNeighbour expected = scan (locations, removed, RING_LOCATIONS, seekers[i % 4]);

      g_assert_cmpuint (found.number, ==, expected.number);
      g_assert_cmpfloat (found.distance, ==, expected.distance);
      ff_kd_tree_remove (tree, found.number);
      removed[found.number] = i % 200 != 0;
      if (!removed[found.number])
        {
          ff_kd_tree_find_nearest (tree, seekers[i % 4], &(FfNeighbour){ 0 });
          ff_kd_tree_restore (tree, found.number);
        }
    }

  g_assert_true (isinf (scan (locations, removed, RING_LOCATIONS, seekers[0]).distance));
}

static void
test_bounds_never_exceed_distances (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  FfLocationArray *array = ff_location_array_new (MOST_LOCATIONS);
  FfGpsLocation locations[MOST_LOCATIONS];
  double bounds[MOST_LOCATIONS];

  for (guint round = 0; round < 20 * G_N_ELEMENTS (areas); round++)
    {
      const Area *area = &areas[round % G_N_ELEMENTS (areas)];
      const FfGpsLocation from = random_location (random, area);

      for (guint i = 0; i < MOST_LOCATIONS; i++)
        {
          locations[i] = random_location (random, area);
          ff_location_array_set (array, i, locations[i]);
        }
      ff_location_array_bound_distances (array, MOST_LOCATIONS, from, bounds);
      for (guint i = 0; i < MOST_LOCATIONS; i++)
        {
          const double distance = ff_gps_location_distance (from, locations[i]);

          g_assert_cmpfloat (bounds[i], <=, distance);
          g_assert_true (area != areas || bounds[i] > distance - 1e-10);
        }
    }
  ff_location_array_free (array);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (agrees_with_a_scan);
  ff_test_add (agrees_with_a_scan_inside_a_ring);
  ff_test_add (bounds_never_exceed_distances);
  return g_test_run ();
}
