#include "ff-test.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-walk.h"

#include <math.h>

/* These games share one latitude and longitude and differ in altitude, so distances are easy to
 * see. */
static FfPlan *
plan_text (const char *text, GError **error)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);

  return ff_greedy_plan (ff_pacman_game_get_scene (game), NULL, error);
}

static void
assert_meals (const char *text, const char *expected)
{
  g_autoptr (FfPlan) plan = plan_text (text, NULL);
  g_autoptr (GString) meals = g_string_new (NULL);

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      FfRoute route = ff_plan_get_route (plan, pacman);

      for (guint i = 1; i < route.n_stops; i++)
        g_string_append_printf (meals, "P%u F%u at %g; ", pacman, route.stops[i].fruit,
                                route.stops[i].time);
    }

  g_assert_cmpstr (meals->str, ==, expected);
}

static void
test_known_plans (void)
{
  assert_meals ("P,0,0,0,0,2,1\nF,0,0,0,21\nF,1,0,0,11", "P0 F1 at 5; P0 F0 at 10; ");
  assert_meals ("P,0,0,0,0,1,0\nP,1,0,0,100,20,0\nF,0,0,0,20", "P1 F0 at 4; ");
  assert_meals ("P,0,0,0,0,1,5\nF,0,0,0,0\nF,1,0,0,5\nF,2,0,0,5",
                "P0 F0 at 0; P0 F1 at 0; P0 F2 at 0; ");
  assert_meals ("P,0,0,0,0,0,5\nP,1,0,0,10,1,0\nF,0,0,0,4\nF,1,0,0,6", "P0 F0 at 0; P1 F1 at 4; ");
  assert_meals ("P,0,0,0,0,1,0\nG,0,0,0,1\nM,0,0,0,2\nB,0,-1,-1,0,1,1,9\nF,0,0,0,3",
                "P0 F0 at 3; ");
  assert_meals ("P,0,0,0", "");
  assert_meals (FF_HEADER, "");
}

static void
test_ties_go_to_the_earlier (void)
{
  assert_meals ("P,0,0,0,20,1,0\nP,1,0,0,0,1,0\nF,0,0,0,10", "P0 F0 at 10; ");
  assert_meals ("P,0,0,0,10,1,0\nF,0,0,0,20\nF,1,0,0,0", "P0 F0 at 10; P0 F1 at 30; ");
}

static void
test_says_why_there_is_no_plan (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (plan_text ("F,0,0,0", &error));
  g_assert_error (error, FF_PLAN_ERROR, FF_PLAN_ERROR_NO_PACMAN);
  g_clear_error (&error);

  g_assert_null (plan_text ("P,0,0,0,0,0,5\nF,0,0,0,4\nF,1,0,0,6\nF,2,0,0,7", &error));
  g_assert_error (error, FF_PLAN_ERROR, FF_PLAN_ERROR_OUT_OF_REACH);
  ff_assert_contains (error->message, "2 fruit are out of reach");
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load ("P,0,0,0\nF,0,1,1");
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (G_CANCELLABLE (work));
  g_assert_null (ff_greedy_plan (ff_pacman_game_get_scene (game), work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_moments_between_meals (void)
{
  g_autoptr (FfPlan) plan = plan_text ("P,0,0,0,0,2,0\nF,0,0,0,10,3\nF,1,0,0,30,4", NULL);
  FfPacmanState moment = ff_plan_get_pacman_state (plan, 0, 10);

  g_assert_cmpfloat (moment.location.alt, ==, 20);
  g_assert_cmpfloat (moment.metres, ==, 20);
  g_assert_cmpfloat (moment.score, ==, 3);
  g_assert_cmpuint (moment.n_meals, ==, 1);
  g_assert_false (moment.done);

  moment = ff_plan_get_pacman_state (plan, 0, 99);
  g_assert_cmpfloat (moment.seconds, ==, 15);
  g_assert_cmpfloat (moment.score, ==, 7);
  g_assert_true (moment.done);
}

static void
test_a_pacman_keeps_facing_its_way (void)
{
  g_autoptr (FfPlan) plan = plan_text ("P,0,0,0\nF,0,0,-0.001\nF,1,0,-0.001", NULL);

  g_assert_cmpfloat_with_epsilon (ff_plan_get_pacman_state (plan, 0, 1).bearing, -G_PI / 2, 1e-9);
  g_assert_cmpfloat_with_epsilon (ff_plan_get_pacman_state (plan, 0, 999).bearing, -G_PI / 2, 1e-9);
}

/* One turn of the greedy rule, written plainly without the k-d tree or the queue. */
static void
eat_by_the_book (FfPlan *plan, gboolean *eaten)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  double first = INFINITY, walk = 0, way = 0;
  guint eater = 0, meal = 0;

  for (guint p = 0; p < ff_plan_count_routes (plan); p++)
    {
      const FfItem *pacman = ff_scene_get (scene, FF_KIND_PACMAN, p);
      const FfStop *now = ff_plan_get_last_stop (plan, p);
      double nearest = INFINITY;
      guint fruit = 0;

      for (guint f = 0; f < ff_scene_count (scene, FF_KIND_FRUIT); f++)
        if (!eaten[f] &&
            ff_gps_location_distance (now->location,
                                      ff_scene_get (scene, FF_KIND_FRUIT, f)->location) < nearest)
          nearest = ff_gps_location_distance (
              now->location, ff_scene_get (scene, FF_KIND_FRUIT, fruit = f)->location);

      if (ff_plan_get_arrival (plan, p, MAX (0, nearest - pacman->radius)) < first)
        {
          way = nearest;
          walk = MAX (0, nearest - pacman->radius);
          first = ff_plan_get_arrival (plan, p, walk);
          eater = p;
          meal = fruit;
        }
    }

  eaten[meal] = TRUE;
  ff_plan_add_meal (plan, eater,
                    ff_gps_location_between (ff_plan_get_last_stop (plan, eater)->location,
                                             ff_scene_get (scene, FF_KIND_FRUIT, meal)->location,
                                             walk > 0 ? walk / way : 0),
                    walk, meal);
}

static FfScene *
make_scene (GRand *random)
{
  FfScene *scene = ff_scene_new ();
  FfGpsLocation centre = { g_rand_double_range (random, -89, 89),
                           g_rand_boolean (random) ? 180 : 10 };
  int n_pacmen = g_rand_int_range (random, 1, 7);
  int n_steps = g_rand_boolean (random) ? 3 : 100000;

  for (int i = g_rand_int_range (random, n_pacmen, 70); i > 0; i--)
    {
      FfItem item = { .speed = g_rand_int_range (random, 1, 4),
                      .radius = 30 * g_rand_int_range (random, 0, 3) };

      item.location.lat =
          centre.lat + 0.004 * g_rand_int_range (random, -n_steps, n_steps) / n_steps;
      item.location.lon = ff_longitude_wrap (
          centre.lon + 0.004 * g_rand_int_range (random, -n_steps, n_steps) / n_steps);
      item.location.alt = 50 * g_rand_int_range (random, 0, 2);
      ff_scene_append (scene, i <= n_pacmen ? FF_KIND_PACMAN : FF_KIND_FRUIT, &item);
    }

  return scene;
}

static void
assert_follows_the_plain_rule (FfScene *scene)
{
  g_autoptr (FfPlan) plan = ff_greedy_plan (scene, NULL, NULL);
  g_autoptr (FfPlan) expected = ff_plan_new (scene);
  guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  g_autofree gboolean *eaten = g_new0 (gboolean, n_fruit + 1);

  for (guint i = 0; i < n_fruit; i++)
    eat_by_the_book (expected, eaten);
  for (guint i = 0; i < n_fruit; i++)
    {
      g_assert_cmpfloat (ff_plan_get_meal_time (plan, i), ==, ff_plan_get_meal_time (expected, i));
      g_assert_cmpuint (ff_plan_get_eater (plan, i), ==, ff_plan_get_eater (expected, i));
    }
  for (guint i = 0; i < ff_plan_count_routes (plan); i++)
    g_assert_cmpuint (ff_plan_get_route (plan, i).n_stops, ==,
                      ff_plan_get_route (expected, i).n_stops);
}

static void
test_agrees_with_the_plain_rule (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int game = 0; game < 500; game++)
    {
      g_autoptr (FfScene) scene = make_scene (random);

      assert_follows_the_plain_rule (scene);
    }
}

/* A fleet that starts together, with fruit on a line or an arc. */
typedef struct
{
  FfGpsLocation start;
  FfGpsLocation span; /* from the start to the end of the line */
  double turns;       /* that the span makes round the start, for an arc */
  double jitter;      /* of the starts, in degrees */
  double radius, stay;
  gboolean is_mixed; /* in speed and radius */
  int n_spots;       /* that the fruit shares, or 0 */
  double pile;       /* the share of the fruit that lies at the end */
} Fleet;

static FfGpsLocation
place_fruit (const Fleet *fleet, GRand *random)
{
  const double along = fleet->n_spots > 0
                           ? g_rand_int_range (random, 1, fleet->n_spots) / (double) fleet->n_spots
                           : fmin (1, g_rand_double (random) / (1 - fleet->pile));
  const double angle = 2 * G_PI * fleet->turns * along;

  return (FfGpsLocation){
    fleet->start.lat + fleet->span.lat * (angle > 0 ? sin (angle) : along),
    ff_longitude_wrap (fleet->start.lon + fleet->span.lon * (angle > 0 ? cos (angle) : along)),
    fleet->span.alt * along,
  };
}

static FfScene *
make_fleet_scene (const Fleet *fleet, GRand *random)
{
  FfScene *scene = ff_scene_new ();

  ff_scene_set_rules (scene, &(FfRouteRules){ .stay = fleet->stay });
  for (int i = 0; i < 30; i++)
    {
      FfItem pacman = { .location = fleet->start,
                        .speed = fleet->is_mixed && i % 4 == 0 ? i % 3 * 0.5 : 1.4,
                        .radius = fleet->is_mixed ? fleet->radius * (i % 3) : fleet->radius };

      pacman.location.lat += fleet->jitter * g_rand_int_range (random, 0, 9);
      pacman.location.lon += fleet->jitter * g_rand_int_range (random, 0, 9);
      ff_scene_append (scene, FF_KIND_PACMAN, &pacman);
    }
  for (int i = 0; i < 150; i++)
    ff_scene_append (scene, FF_KIND_FRUIT, &(FfItem){ .location = place_fruit (fleet, random) });

  return scene;
}

static void
test_fleets_agree_with_the_plain_rule (void)
{
  static const Fleet fleets[] = {
    { { 32, 35 }, { 0, 0.01 } },
    { { 32, 35 }, { 0.01, 0 }, .jitter = 1e-12 },
    { { 32, 35 }, { 0.01, 0.01, 300 }, .jitter = 1e-8 },
    { { 32, 35 }, { 0, 0.01 }, .jitter = 1e-7, .radius = 1, .is_mixed = TRUE },
    { { 32, 35 }, { 0, 0.01 }, .stay = 0.1 },
    { { 32, 35 }, { 0, 0.01 }, .jitter = 1e-8, .stay = 1, .n_spots = 12 },
    { { 32, 35 }, { 0, 0.01 }, .jitter = 1e-8, .stay = 0.01, .pile = 0.93 },
    { { -17, 179.995 }, { 0, 0.01 }, .radius = 20 },
    { { 0, 0 }, { 0, 179.9 }, .jitter = 1e-8 },
    { { 89.9, 0 }, { 0, 90 } },
    { { 0, 0 }, { 0.01, 0.01 }, .turns = 1 },
    { { 0, 0 }, { 0.01, 0.01 }, .turns = 0.1, .jitter = 1e-7, .radius = 1111 },
    { { 0, 0 }, { 0.01, 0.01 }, .turns = 1, .jitter = 1e-9, .radius = 2000, .stay = 1 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint i = 0; i < G_N_ELEMENTS (fleets); i++)
    {
      g_autoptr (FfScene) scene = make_fleet_scene (&fleets[i], random);

      assert_follows_the_plain_rule (scene);
    }
}

/* Long walls, open at alternate ends, so that most near fruit is a long walk away. */
static FfScene *
make_walled_scene (GRand *random)
{
  FfScene *scene = ff_scene_new ();

  ff_scene_set_rules (scene, &(FfRouteRules){ .avoids_boxes = TRUE });
  ff_scene_append (scene, FF_KIND_PACMAN, &(FfItem){ .location = { 0.005, 0.00055 }, .speed = 1 });
  for (int i = 1; i < 10; i++)
    ff_scene_append (scene, FF_KIND_BOX,
                     &(FfItem){ .location = { i % 2 * 0.001, i * 0.0001 },
                                .corner = { 0.009 + i % 2 * 0.001, i * 0.0001 } });
  for (int i = 0; i < 60; i++)
    ff_scene_append (scene, FF_KIND_FRUIT,
                     &(FfItem){ .location = { g_rand_double_range (random, 0, 0.01),
                                              g_rand_double_range (random, 0, 0.001) } });

  return scene;
}

static void
test_takes_the_shortest_walk_among_walls (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autoptr (FfScene) scene = make_walled_scene (random);
  g_autoptr (FfPlan) plan = ff_greedy_plan (scene, NULL, NULL);
  g_autoptr (FfObstacles) obstacles = ff_obstacles_new (scene);
  g_autoptr (FfPathFinder) finder = ff_path_finder_new (obstacles);
  const FfRoute route = ff_plan_get_route (plan, 0);
  const FfStop *from = route.stops;

  for (const FfStop *stop = from; stop < route.stops + route.n_stops; stop++)
    if (stop->fruit != FF_NO_FRUIT)
      {
        for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
          {
            const FfGpsLocation fruit = ff_scene_get (scene, FF_KIND_FRUIT, i)->location;

            if (ff_plan_get_meal_time (plan, i) > stop->time)
              g_assert_cmpfloat (ff_walk_measure (finder, from->location, fruit, INFINITY).metres,
                                 >, stop->metres - from->metres - 1e-6);
          }
        from = stop;
      }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (known_plans);
  ff_test_add (ties_go_to_the_earlier);
  ff_test_add (says_why_there_is_no_plan);
  ff_test_add (can_be_cancelled);
  ff_test_add (moments_between_meals);
  ff_test_add (a_pacman_keeps_facing_its_way);
  ff_test_add (agrees_with_the_plain_rule);
  ff_test_add (fleets_agree_with_the_plain_rule);
  ff_test_add (takes_the_shortest_walk_among_walls);
  return g_test_run ();
}
