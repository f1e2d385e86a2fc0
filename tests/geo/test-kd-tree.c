#include "ff-test.h"

#include "geo/ff-kd-tree.h"
#include "geo/ff-spot.h"

#include <math.h>

#define MOST_PLACES 300

typedef struct
{
  FfPlace centre;
  double spread; /* degrees */
  int n_steps;   /* few make many ties */
} Area;

static FfPlace
random_place (GRand *random, const Area *area)
{
  double step = area->spread / area->n_steps;
  double lat =
      area->centre.lat + step * g_rand_int_range (random, -area->n_steps, area->n_steps + 1);
  double lon =
      area->centre.lon + step * g_rand_int_range (random, -area->n_steps, area->n_steps + 1);

  return (FfPlace){ CLAMP (lat, -90, 90), ff_longitude_wrap (lon),
                    area->centre.alt * g_rand_int_range (random, 0, 3) };
}

static FfNeighbour
scan (const FfPlace *places, const gboolean *removed, guint n_places, FfPlace from)
{
  FfNeighbour best = { 0, INFINITY };

  for (guint i = 0; i < n_places; i++)
    if (!removed[i] && ff_place_distance (from, places[i]) < best.distance)
      best = (FfNeighbour){ i, ff_place_distance (from, places[i]) };

  return best;
}

static void
check_neighbours (const FfKdTree *index, const FfPlace *places, guint n_places, guint number)
{
  const int count = MIN ((int) n_places - 1, 12);
  const FfSpot from = ff_spot_from_place (places[number]);
  gboolean is_listed[MOST_PLACES] = { FALSE };
  int numbers[FF_MOST_NEIGHBOURS];
  double last = 0;

  is_listed[number] = TRUE;
  ff_kd_tree_list_neighbours (index, number, numbers, count);
  for (int i = 0; i < count; i++)
    {
      const double metres = ff_spot_distance (from, ff_spot_from_place (places[numbers[i]]));

      g_assert_false (is_listed[numbers[i]]);
      g_assert_cmpfloat (metres, >=, last);
      g_assert_cmpfloat (metres, <=, ff_place_distance (places[number], places[numbers[i]]) + 1e-7);
      is_listed[numbers[i]] = TRUE;
      last = metres;
    }

  for (guint i = 0; i < n_places; i++)
    g_assert_true (is_listed[i] || ff_spot_distance (from, ff_spot_from_place (places[i])) >= last);
}

static void
check_area (GRand *random, const Area *area, const Area *seekers)
{
  guint n_places = g_rand_int_range (random, 0, MOST_PLACES);
  g_autoptr (FfKdTree) index = NULL;
  FfPlace places[MOST_PLACES];
  gboolean removed[MOST_PLACES] = { FALSE };
  FfNeighbour found;

  for (guint i = 0; i < n_places; i++)
    places[i] = random_place (random, area);
  index = ff_kd_tree_new (places, n_places);
  for (guint i = 1; i < n_places; i += 7)
    check_neighbours (index, places, n_places, i);

  for (guint i = 0; i < n_places; i++)
    {
      FfPlace from = random_place (random, seekers);
      FfNeighbour expected = scan (places, removed, n_places, from);

      g_assert_true (ff_kd_tree_find_nearest (index, from, &found));
      g_assert_cmpuint (found.number, ==, expected.number);
      g_assert_cmpfloat (found.distance, ==, expected.distance);

      g_assert_true (ff_kd_tree_contains (index, found.number));
      ff_kd_tree_remove (index, found.number);
      g_assert_false (ff_kd_tree_contains (index, found.number));
      removed[found.number] = TRUE;
    }

  g_assert_false (ff_kd_tree_find_nearest (index, area->centre, &found));
}

static void
test_agrees_with_a_scan (void)
{
  static const Area areas[] = {
    { { 32, 35, 0 }, 0.01, 100000 }, { { 32, 35, 400 }, 0.01, 100000 },
    { { 0, 0, 0 }, 0.5, 2 },         { { -17, 180, 0 }, 0.01, 1000 },
    { { 89.99, 0, 0 }, 0.02, 1000 }, { { 0, 0, 1000 }, 180, 100000 },
    { { -32, -145, 0 }, 0, 1 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
    for (guint j = 0; j < G_N_ELEMENTS (areas); j++)
      for (int round = 0; round < (i == j ? 8 : 1); round++)
        check_area (random, &areas[i], &areas[j]);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (agrees_with_a_scan);
  return g_test_run ();
}
