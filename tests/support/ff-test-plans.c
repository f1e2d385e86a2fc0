#include "ff-test-plans.h"

#include "games/pacman/planner/ff-multi-start.h"

#include <math.h>

#define SLACK_METRES 1e-5
#define BOX_SLACK_METRES 0.002
#define BOX_SLACK_DEGREES 2e-8

/* Whether the leg, straight in degrees, gets more than @depth degrees into the box. */
static gboolean
enters (FfGpsLocation from, FfGpsLocation to, const FfItem *box, double depth)
{
  const double axes[2][3] = {
    { to.lat - from.lat, box->location.lat - from.lat, box->corner.lat - from.lat },
    { ff_longitude_wrap (to.lon - from.lon), ff_longitude_wrap (box->location.lon - from.lon),
      ff_longitude_wrap (box->corner.lon - from.lon) },
  };
  double first = 0, last = 1;

  for (int i = 0; i < 2; i++)
    {
      const double step = axes[i][0], low = MIN (axes[i][1], axes[i][2]) + depth,
                   high = MAX (axes[i][1], axes[i][2]) - depth;

      if (low >= high || (step == 0 && (low >= 0 || high <= 0)))
        return FALSE;
      if (step != 0)
        {
          first = fmax (first, fmin (low / step, high / step));
          last = fmin (last, fmax (low / step, high / step));
        }
    }

  return first < last;
}

static gboolean
is_blocked (const FfScene *scene, FfGpsLocation from, FfGpsLocation to, double depth)
{
  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_BOX); i++)
    if (ff_scene_get_rules (scene)->avoids_boxes &&
        enters (from, to, ff_scene_get (scene, FF_KIND_BOX, i), depth))
      return TRUE;

  return FALSE;
}

/* Scenes */

static FfGpsLocation
pick_location (GRand *random, FfGpsLocation centre, double metres)
{
  FfGpsLocation location = { centre.lat +
                             g_rand_double_range (random, -metres, metres) / FF_METRES_PER_DEGREE };

  location.lon = ff_longitude_wrap (centre.lon + g_rand_double_range (random, -metres, metres) /
                                                     FF_METRES_PER_DEGREE);
  location.alt =
      g_rand_int_range (random, 0, 4) == 0 ? g_rand_double_range (random, 0, metres / 5) : 0;
  return location;
}

static FfGpsLocation
pick_open_location (
    GRand *random, const FfScene *scene, FfGpsLocation centre, double metres, double depth)
{
  for (;; metres *= 1.1)
    {
      const FfGpsLocation location = pick_location (random, centre, metres);

      if (!is_blocked (scene, location, location, depth / FF_METRES_PER_DEGREE))
        return location;
    }
}

static FfGpsLocation
round_location (FfGpsLocation location)
{
  return (FfGpsLocation){ ff_degrees_round (location.lat), ff_degrees_round (location.lon),
                          location.alt };
}

FfScene *
ff_test_make_scene (guint32 seed, FfTestKind kind)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const FfGpsLocation centre = { g_rand_double_range (random, -89, 89), seed % 3 == 0 ? 180 : 35 };
  FfScene *scene = ff_scene_new ();
  g_auto (FfItem) item = FF_ITEM_INIT;
  FfGpsLocation cluster = centre;

  ff_scene_set_rules (scene, &kind.rules);
  item.id = g_ref_string_new ("");
  for (int i = 0; i < kind.n_boxes; i++)
    {
      item.location = round_location (pick_location (random, centre, 400));
      item.corner =
          round_location (pick_location (random, item.location, 1000 / sqrt (kind.n_boxes)));
      ff_scene_append (scene, FF_KIND_BOX, &item);
    }
  for (int i = 0; i < kind.n_pacmen; i++)
    {
      item.location = pick_open_location (random, scene, centre, 500, 0);
      item.speed = g_rand_int_range (random, i == 0 ? 1 : 0, 6);
      item.radius = kind.largest_radius * g_rand_int_range (random, 0, 3) / 2;
      ff_scene_append (scene, FF_KIND_PACMAN, &item);
    }
  for (int i = 0; i < kind.n_fruit; i++)
    {
      const double depth = ff_scene_get (scene, FF_KIND_PACMAN, 0)->radius / 2;

      if (i % 25 == 0)
        cluster = pick_location (random, centre, 500);
      if (g_rand_int_range (random, 0, 20) != 0)
        item.location = kind.is_clustered ? pick_open_location (random, scene, cluster, 30, depth)
                                          : pick_open_location (random, scene, centre, 500, depth);
      ff_scene_append (scene, FF_KIND_FRUIT, &item);
    }

  return scene;
}

FfRouteRules
ff_test_mix_rules (guint mix, double stay)
{
  return (FfRouteRules){ (mix & 1) != 0, mix & 2 ? stay : 0, (mix & 4) != 0 };
}

GArray *
ff_test_list_visits (const FfPlan *plan, guint n_fruit)
{
  GArray *visits = g_array_new (FALSE, FALSE, sizeof (FfVisit));

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      g_autoptr (GArray) legs = ff_plan_list_legs (plan, pacman);

      for (guint i = 0; i < legs->len; i++)
        if (g_array_index (legs, FfLeg, i).fruit < n_fruit)
          g_array_append_vals (visits, &(FfVisit){ pacman, g_array_index (legs, FfLeg, i).fruit },
                               1);
    }

  return visits;
}

/* Checking */

static void
assert_route_is_legal (const FfScene *scene, const FfItem *pacman, FfRoute route, int *n_meals)
{
  const FfRouteRules *rules = ff_scene_get_rules (scene);
  const FfStop *last = &route.stops[route.n_stops - 1];

  for (const FfStop *stop = route.stops + 1; stop <= last; stop++)
    {
      const double metres = ff_gps_location_distance (stop[-1].location, stop->location);

      g_assert_cmpfloat (metres, <=, (stop->time - stop[-1].time) * pacman->speed + SLACK_METRES);
      g_assert_cmpfloat_with_epsilon (metres, stop->metres - stop[-1].metres, SLACK_METRES);
      g_assert_false (is_blocked (scene, stop[-1].location, stop->location, BOX_SLACK_DEGREES));
      if (stop->fruit == FF_NO_FRUIT)
        {
          g_assert_true (rules->returns || rules->stay > 0 || rules->avoids_boxes);
          continue;
        }

      n_meals[stop->fruit]++;
      g_assert_cmpfloat (
          ff_gps_location_distance (stop->location,
                                    ff_scene_get (scene, FF_KIND_FRUIT, stop->fruit)->location),
          <=, pacman->radius + (rules->avoids_boxes ? BOX_SLACK_METRES : SLACK_METRES));
      if (rules->stay > 0)
        g_assert_true (stop < last && stop[1].fruit == FF_NO_FRUIT &&
                       stop[1].metres == stop->metres && stop[1].time == stop->time + rules->stay);
    }

  if (rules->returns)
    g_assert_cmpfloat (ff_gps_location_distance (last->location, pacman->location), ==, 0);
  if (last->n_meals == 0)
    g_assert_cmpuint (route.n_stops, ==, 1);
}

void
ff_assert_plan_is_legal (const FfPlan *plan)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  g_autofree int *n_meals = g_new0 (int, ff_scene_count (scene, FF_KIND_FRUIT) + 1);

  g_assert_true (isfinite (ff_plan_get_time (plan)));
  for (guint i = 0; i < ff_plan_count_routes (plan); i++)
    {
      assert_route_is_legal (scene, ff_scene_get (scene, FF_KIND_PACMAN, i),
                             ff_plan_get_route (plan, i), n_meals);
      g_assert_cmpfloat (ff_plan_get_last_stop (plan, i)->time, <=, ff_plan_get_time (plan));
    }

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    g_assert_cmpint (n_meals[i], ==, 1);
}

/* Brute force: each pacman in turn eats any of what is left, in any order. */

#define MAX_PLACES 64

typedef struct
{
  const FfScene *scene;
  guint n_fruit;
  FfGpsLocation places[MAX_PLACES]; /* the fruit, the pacmen and the corners */
  double metres[MAX_PLACES][MAX_PLACES];
  double best;
} Brute;

static guint
list_places (Brute *self)
{
  guint n = 0;

  for (guint i = 0; i < self->n_fruit; i++)
    self->places[n++] = ff_scene_get (self->scene, FF_KIND_FRUIT, i)->location;
  for (guint i = 0; i < ff_scene_count (self->scene, FF_KIND_PACMAN); i++)
    self->places[n++] = ff_scene_get (self->scene, FF_KIND_PACMAN, i)->location;
  for (guint i = 0; i < 4 * ff_scene_count (self->scene, FF_KIND_BOX); i++)
    {
      const FfItem *box = ff_scene_get (self->scene, FF_KIND_BOX, i / 4);

      g_assert_cmpuint (n, <, MAX_PLACES);
      self->places[n++] = (FfGpsLocation){ (i & 1 ? box->location : box->corner).lat,
                                           (i & 2 ? box->location : box->corner).lon };
    }

  return n;
}

/* Floyd and Warshall's algorithm on the ground, and then the climb. */
static void
measure_ways (Brute *self)
{
  const guint n = list_places (self);
  const FfGpsLocation *at = self->places;

  for (guint a = 0; a < n; a++)
    for (guint b = 0; b < n; b++)
      self->metres[a][b] = is_blocked (self->scene, at[a], at[b], 1e-12)
                               ? INFINITY
                               : ff_gps_location_distance (
                                     at[a], (FfGpsLocation){ at[b].lat, at[b].lon, at[a].alt });
  for (guint via = 0; via < n; via++)
    for (guint a = 0; a < n; a++)
      for (guint b = 0; b < n; b++)
        self->metres[a][b] = MIN (self->metres[a][b], self->metres[a][via] + self->metres[via][b]);
  for (guint a = 0; a < n; a++)
    for (guint b = 0; b < n; b++)
      self->metres[a][b] = hypot (self->metres[a][b], at[a].alt - at[b].alt);
}

static void
try_all (Brute *self, guint pacman, guint at, double time, double latest, guint left)
{
  const FfRouteRules *rules = ff_scene_get_rules (self->scene);
  const FfItem *item = ff_scene_get (self->scene, FF_KIND_PACMAN, pacman);
  const guint home = self->n_fruit + pacman;
  const double end =
      rules->returns && at != home ? time + self->metres[at][home] / item->speed : time;

  if (MAX (end, latest) >= self->best)
    return;
  if (left == 0)
    self->best = MAX (end, latest);

  for (guint i = 0; left >> i != 0; i++)
    if (left >> i & 1 && item->speed > 0)
      try_all (self, pacman, i, time + self->metres[at][i] / item->speed + rules->stay, latest,
               left ^ 1 << i);
    else if (left >> i & 1 &&
             ff_gps_location_distance (item->location, self->places[i]) <= item->radius)
      try_all (self, pacman, home, time + rules->stay, latest, left ^ 1 << i);

  if (pacman + 1 < ff_scene_count (self->scene, FF_KIND_PACMAN))
    try_all (self, pacman + 1, home + 1, 0, MAX (end, latest), left);
}

double
ff_test_solve_by_force (const FfScene *scene)
{
  Brute brute = { scene, ff_scene_count (scene, FF_KIND_FRUIT), .best = INFINITY };

  measure_ways (&brute);
  try_all (&brute, 0, brute.n_fruit, 0, 0, (1 << brute.n_fruit) - 1);
  return brute.best;
}

FfRoutingSolution *
ff_test_search (const FfProblem *problem, FfLegs *legs, gint64 steps, guint32 seed)
{
  FfAnnealingContext context = { ff_budget_start (&(FfSearchLimits){ FF_TEST_NO_HURRY, steps },
                                                  NULL),
                                 ff_random_start (seed, 0), .legs = legs };
  g_autoptr (FfMultiStart) multi_start = ff_multi_start_new (problem, NULL, &context, 1);

  while (ff_multi_start_run_round (multi_start))
    continue;
  return ff_routing_solution_copy (ff_multi_start_get_best (multi_start), problem);
}
