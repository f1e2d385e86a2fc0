/* Both planners under the rules for routes: return, stay and keeping out of boxes. */

#include "ff-test-plans.h"
#include "ff-test.h"

#include "games/pacman/planner/ff-best-planner.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-lower-bound.h"

#define UNIT (FF_METRES_PER_DEGREE / 1000) /* the known games have thousandths of a degree */
#define RETURN ((FfRouteRules){ .returns = TRUE })
#define STAY(seconds) ((FfRouteRules){ .stay = (seconds) })
#define AVOID ((FfRouteRules){ .avoids_boxes = TRUE })

/* Four boxes that only touch, round the square from 1 to 3 units north and east. */
#define WALLS                                                                                      \
  "B,s,0,0.001,0,0.001,0.003,0,1\nB,n,0.003,0.001,0,0.004,0.003,0,1\n"                             \
  "B,w,0.001,0,0,0.003,0.001,0,1\nB,e,0.001,0.003,0,0.003,0.004,0,1\n"

static FfPlan *
plan_best (FfScene *scene, gint64 steps, GError **error)
{
  return ff_best_plan (scene, &(FfSearchLimits){ FF_TEST_NO_HURRY, steps, 1 }, NULL, NULL, NULL,
                       error);
}

static FfScene *
load_scene (const char *text, FfRouteRules rules)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  FfScene *scene = ff_scene_make_writable (ff_scene_ref (ff_pacman_game_get_scene (game)));

  ff_scene_set_rules (scene, &rules);
  return scene;
}

static void
assert_times (const char *text, FfRouteRules rules, double greedy_time, double best_time)
{
  g_autoptr (FfScene) scene = load_scene (text, rules);
  g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
  g_autoptr (FfPlan) best = plan_best (scene, 5000, NULL);

  g_test_message ("%s", text);
  ff_assert_plan_is_legal (greedy);
  ff_assert_plan_is_legal (best);
  g_assert_cmpfloat_with_epsilon (ff_plan_get_time (greedy), greedy_time, 0.01);
  g_assert_cmpfloat_with_epsilon (ff_plan_get_time (best), best_time, 0.01);
}

static void
assert_time (const char *text, FfRouteRules rules, double time)
{
  assert_times (text, rules, time, time);
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (FfScene) scene = load_scene (text, AVOID);
  g_autoptr (GError) error = NULL;

  g_assert_null (plan_best (scene, 1, &error));
  g_assert_error (error, FF_PLAN_ERROR, FF_PLAN_ERROR_OUT_OF_REACH);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_returning (void)
{
  /* The way back starts at the visit point, and a pacman that eats nothing stays put. */
  assert_time ("P,0,0,0,0,1,10\nP,1,1,1,0,1,0\nF,0,0,0,100", RETURN, 180);

  /* The greedy gives the middle fruit to the pacman that gets there first, but it has further to
   * go back. */
  assert_times ("P,0,0,0,0,1,0\nP,1,0,0,100,1,0\nF,0,0,0,30\nF,1,0,0,58\nF,2,0,0,110", RETURN, 116,
                104);
  assert_time ("P,0,0,0,0,1,5\nF,0,0,0,5", RETURN, 0);
}

static void
test_staying (void)
{
  assert_time ("P,0,0,0,0,1,5\nF,0,0,0,5\nF,1,0,0,4", STAY (60), 120);

  /* Fruit in reach at the start is no longer free, so the other pacman comes to help. */
  assert_time ("P,0,0,0,0,1,0\nP,1,0,0,70,1,0\nF,0,0,0,0\nF,1,0,0,0\nF,2,0,0,0\nF,3,0,0,0",
               STAY (30), 100);

  /* Pacmen that cannot move share what they can reach. */
  assert_times ("P,0,0,0,0,0,20\nP,1,0,0,20,0,12\nF,0,0,0,9\nF,1,0,0,-15", STAY (60), 120, 60);
  assert_time ("P,0,0,0,0,0,50\nP,1,0,0,100,10,1\nF,0,0,0,10\nF,1,0,0,20\nF,2,0,0,30", STAY (60),
               120);
}

static void
test_going_round_boxes (void)
{
  const double round_a_lake = (2 * G_SQRT2 + 2) * UNIT;

  assert_time ("P,0,0,0,0,1,0\nF,0,0,0.004,0\nB,0,-0.001,0.001,0,0.002,0.003,0,1", AVOID,
               round_a_lake);
  assert_time ("P,0,0,0,500,1,0\nF,0,0,0.004,900\nB,0,-0.001,0.001,0,0.002,0.003,0,1", AVOID,
               hypot (round_a_lake, 400));
  assert_time ("P,0,0,179.998,0,1,0\nF,0,0,-179.998,0\nB,0,-0.001,179.999,0,0.002,-179.999,0,1",
               AVOID, round_a_lake);

  /* There is no way along the seam between two boxes, nor through a box without width. */
  assert_time (
      "P,0,0,0,0,1,0\nF,0,0,0.004,0\nB,0,-0.001,0.001,0,0,0.003,0,1\nB,1,0,0.001,0,0.002,0.003,0,1",
      AVOID, round_a_lake);
  assert_time ("P,0,0,0,0,1,0\nF,0,0,0.002,0\nB,0,-0.001,0.001,0,0.002,0.001,0,1", AVOID,
               2 * G_SQRT2 * UNIT);

  /* An edge may be touched, and a gap of a millimetre is a way. */
  assert_time ("P,0,0,0.001,0,1,0\nF,0,0,0.003,0\nB,0,0,0.001,0,0.002,0.003,0,1", AVOID, 2 * UNIT);
  assert_time (
      "P,0,0,0,0,1,0\nF,0,0,0.004,0\nB,0,-0.001,0.001,0,0,0.003,0,1\nB,1,0.00000001,0.001,0,0.002,0.003,0,1",
      AVOID, 4 * UNIT);

  /* The greedy takes the fruit with the shorter walk, not the one just across the box. */
  assert_time ("P,0,0,0,0,1,0\nF,0,0,0.001,0\nF,1,0.002,0,0\nB,0,-0.01,0,0,0.002,0.001,0,1", AVOID,
               5 * UNIT);
}

static void
test_reaching_into_boxes (void)
{
  assert_time ("P,0,0,0,0,1,120\nF,0,0,0.003,0\nB,0,-0.01,0.002,0,0.01,0.01,0,1", AVOID,
               3 * UNIT - 120);

  /* Only the far side of the box is near enough. */
  assert_time ("P,0,0,0,0,1,111.1950\nF,0,0,0.004,0\nB,0,-0.002,0.001,0,0.002,0.005,0,1", AVOID,
               (sqrt (5) + 6) * UNIT);

  /* The quick pacman outside cannot help the slow one within. */
  assert_time (
      "P,0,0.002,0.002,0,1,0\nP,1,0,0,0,50,0\nF,0,0.001,0.002,0\nF,1,0.004,0.004,0\n" WALLS, AVOID,
      UNIT);
}

static void
test_what_cannot_be_reached_is_refused_by_name (void)
{
  assert_refused ("P,Ann,0.0005,0.002,0,1,0\nF,0,0,0,0\n" WALLS,
                  "Pacman “Ann” starts inside a box.");
  assert_refused ("P,0,0,0,0,1,50\nF,a,0,0,0\nF,Pond,0.0005,0.002,0\n" WALLS,
                  "Fruit “Pond” lies inside a box, out of every pacman’s reach.");
  assert_refused (
      "P,0,0,0,0,1,0\nF,Yard,0.002,0.002,0\nF,b,0.0005,0.002,0\n" WALLS,
      "No pacman can reach fruit “Yard” without entering a box. 1 other fruit is out of reach too.");
}

static void
assert_search_finds (FfScene *scene, double optimum, guint32 seed)
{
  g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
  g_autoptr (FfProblem) problem = ff_problem_new (greedy, NULL);
  g_autoptr (FfLegs) legs = ff_legs_new (problem->obstacles, problem->n_nodes);
  g_autoptr (FfRoutingSolution) searched =
      problem->n_fruit > 0 ? ff_test_search (problem, legs, 0, seed) : NULL;

  g_assert_cmpfloat_with_epsilon (searched != NULL ? searched->time : 0, optimum, 1e-3);
  g_assert_cmpfloat (ff_lower_bound_find (problem, legs), <=, optimum + 1e-9);
}

/* Gives the pacmen that cannot move something to eat. */
static void
widen_stationary_pacmen (FfScene *scene)
{
  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_PACMAN); i++)
    if (ff_scene_get (scene, FF_KIND_PACMAN, i)->speed == 0)
      {
        g_auto (FfItem) item = ff_item_copy (ff_scene_get (scene, FF_KIND_PACMAN, i));

        item.radius = 500;
        ff_scene_remove (scene, &(FfSlot){ FF_KIND_PACMAN, i }, 1);
        ff_scene_insert (scene, &(FfSlot){ FF_KIND_PACMAN, i }, &item, 1);
      }
}

static void
test_small_games_are_solved_and_truly_bounded (void)
{
  for (guint32 seed = 0; seed < 160; seed++)
    {
      const FfTestKind kind = { 1 + seed / 8 % 4, 1 + seed % 7, .n_boxes = 1 + seed % 11,
                                .rules = ff_test_mix_rules (seed, seed % 5 < 2 ? 400 : 30) };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      g_autoptr (FfPlan) plan = NULL;
      double optimum;

      widen_stationary_pacmen (scene);
      plan = plan_best (scene, 1, NULL);
      optimum = ff_test_solve_by_force (scene);
      g_assert_cmpint (plan == NULL, ==, isinf (optimum) != 0);
      if (plan == NULL)
        continue;

      ff_assert_plan_is_legal (plan);
      g_assert_cmpfloat_with_epsilon (ff_plan_get_time (plan), optimum, 1e-4);
      g_assert_cmpfloat_with_epsilon (ff_plan_get_baselines (plan).bound, optimum, 1e-4);
      assert_search_finds (scene, optimum, seed);
    }
}

static void
test_any_plan_is_legal_and_lies_between_its_baselines (void)
{
  int n_improved = 0;

  for (guint32 seed = 0; seed < 64; seed++)
    {
      const FfTestKind kind = { 1 + seed % 7,      14 + seed * seed % 110,
                                seed / 8 % 4 * 40, seed % 5 < 2,
                                1 + seed % 37,     ff_test_mix_rules (seed, 1 + seed % 9 * 20) };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
      g_autoptr (FfPlan) plan = plan_best (scene, 1 + seed * 5, NULL);

      if (greedy == NULL)
        continue;

      ff_assert_plan_is_legal (greedy);
      ff_assert_plan_is_legal (plan);
      g_assert_cmpfloat (ff_plan_get_time (plan), <=, ff_plan_get_time (greedy));
      g_assert_cmpfloat (ff_plan_get_time (plan), >=, ff_plan_get_baselines (plan).bound - 1e-9);
      n_improved += ff_plan_get_time (plan) < 0.99 * ff_plan_get_time (greedy);
    }

  g_assert_cmpint (n_improved, >, 50);
}

/* The planner falls back on the greedy plan, which would hide a search that misjudges its routes.
 */
static void
test_the_search_knows_the_true_time (void)
{
  for (guint32 seed = 0; seed < 32; seed++)
    {
      const FfTestKind kind = { 2 + seed % 5,  70, seed / 8 % 3 * 40,
                                seed % 3 == 1, 20, ff_test_mix_rules (seed, 25) };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
      g_autoptr (FfProblem) problem = greedy != NULL ? ff_problem_new (greedy, NULL) : NULL;
      g_autoptr (FfLegs) legs =
          problem != NULL ? ff_legs_new (problem->obstacles, problem->n_nodes) : NULL;
      g_autoptr (FfRoutingSolution) solution =
          problem != NULL ? ff_test_search (problem, legs, seed % 3 == 1 ? 7000 : 500, seed) : NULL;
      g_autoptr (FfPlan) plan =
          problem != NULL ? ff_routing_solution_to_plan (solution, problem, legs) : NULL;

      if (plan == NULL)
        continue;

      ff_assert_plan_is_legal (plan);
      g_assert_cmpfloat_with_epsilon (ff_plan_get_time (plan), solution->time, 0.05);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (returning);
  ff_test_add (staying);
  ff_test_add (going_round_boxes);
  ff_test_add (reaching_into_boxes);
  ff_test_add (what_cannot_be_reached_is_refused_by_name);
  ff_test_add (small_games_are_solved_and_truly_bounded);
  ff_test_add (any_plan_is_legal_and_lies_between_its_baselines);
  ff_test_add (the_search_knows_the_true_time);
  return g_test_run ();
}
