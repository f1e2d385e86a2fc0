/* Measures what the Best planner gains by searching under the rules for routes, and by a warm
 * start. All searches have a budget in steps, so the figures are the same on every machine. */

#include "ff-test-plans.h"

#include "games/pacman/planner/ff-best-planner.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-warm-start.h"

#define N_GAMES 5
#define STEPS 50000
#define STAY 60
#define N_ADDED 5
#define LIMITS(steps) (&(FfSearchLimits){ FF_TEST_NO_HURRY, (steps), 1 })

static double
time_best (FfScene *scene, const GArray *visits, gint64 steps)
{
  g_autoptr (FfPlan) plan =
      ff_best_plan_from (scene, visits, LIMITS (steps), NULL, NULL, NULL, NULL);

  ff_assert_plan_is_legal (plan);
  return ff_plan_get_time (plan);
}

/* The time of @visits in their own order, with any other fruit inserted. */
static double
time_repaired (FfPlan *greedy, const GArray *visits)
{
  const FfBudget budget = ff_budget_start (LIMITS (1), NULL);
  g_autoptr (FfProblem) problem = ff_problem_new (greedy, NULL);
  g_autoptr (FfLegs) legs = ff_legs_new (problem->obstacles, problem->n_nodes);
  g_autoptr (FfRoutingSolution) solution = ff_warm_start_repair (problem, legs, visits, &budget);

  return solution->time;
}

/* Makes the scene of the next seed in which boxes shut no fruit in, and returns its greedy plan. */
static FfPlan *
plan_next_scene (guint32 *seed, FfTestKind kind)
{
  FfPlan *greedy = NULL;

  while (greedy == NULL)
    {
      g_autoptr (FfScene) scene = ff_test_make_scene (++*seed, kind);

      greedy = ff_greedy_plan (scene, NULL, NULL);
    }

  return greedy;
}

/* Plans @scene under @rules, and lists the visits to its first @n_fruit. */
static GArray *
list_visits (FfScene *scene, FfRouteRules rules, guint n_fruit, gint64 steps)
{
  g_autoptr (FfScene) other = ff_scene_make_writable (ff_scene_ref (scene));
  g_autoptr (FfPlan) plan = NULL;

  ff_scene_set_rules (other, &rules);
  while (ff_scene_count (other, FF_KIND_FRUIT) > n_fruit)
    ff_scene_remove (other, &(FfSlot){ FF_KIND_FRUIT, ff_scene_count (other, FF_KIND_FRUIT) - 1 },
                     1);
  plan = ff_best_plan (other, LIMITS (steps), NULL, NULL, NULL, NULL);
  return ff_test_list_visits (plan, n_fruit);
}

static void
print_gains (FfTestKind kind, const char *name)
{
  double over_greedy = 0, over_patched = 0;
  guint32 seed = 0;

  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (FfPlan) greedy = plan_next_scene (&seed, kind);
      FfScene *scene = ff_plan_get_scene (greedy);
      g_autoptr (GArray) unaware = list_visits (scene, (FfRouteRules){ 0 }, kind.n_fruit, STEPS);
      const double time = time_best (scene, NULL, STEPS);

      over_greedy += (1 - time / ff_plan_get_time (greedy)) / N_GAMES;
      over_patched += (1 - time / time_repaired (greedy, unaware)) / N_GAMES;
    }

  g_print ("%6d%6d  %-12s%9.1f%%%9.1f%%\n", kind.n_fruit, kind.n_boxes, name, 100 * over_greedy,
           100 * over_patched);
}

static void
print_warm_start (int n_fruit)
{
  const FfTestKind kind = { 4, n_fruit, .rules = { .returns = TRUE } };
  double repaired = 0, warm = 0;
  guint32 seed = 0;

  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (FfPlan) greedy = plan_next_scene (&seed, kind);
      FfScene *scene = ff_plan_get_scene (greedy);
      g_autoptr (GArray) earlier = list_visits (scene, kind.rules, n_fruit - N_ADDED, STEPS);
      const double cold = time_best (scene, NULL, STEPS);

      repaired += (time_repaired (greedy, earlier) / cold - 1) / N_GAMES;
      warm += (time_best (scene, earlier, STEPS) / cold - 1) / N_GAMES;
    }

  g_print ("%6d%+9.1f%%%+9.1f%%\n", n_fruit, 100 * repaired, 100 * warm);
}

int
main (void)
{
  static const struct
  {
    const char *name;
    guint mix;
  } rules[] = { { "return", 1 }, { "stay", 2 }, { "boxes", 4 }, { "all three", 7 } };

  g_print ("4 pacmen, %d steps, mean of %d games: how much sooner Best ends than the greedy,\n"
           "and than its own routes without the rules, patched to obey them\n\n",
           STEPS, N_GAMES);
  g_print ("%6s%6s  %-12s%10s%10s\n", "Fruit", "Boxes", "Rules", "Greedy", "Patched");
  for (int is_large = 0; is_large < 2; is_large++)
    for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
      print_gains ((FfTestKind){ 4, is_large ? 500 : 40, .n_boxes = is_large ? 50 : 8,
                                 .rules = ff_test_mix_rules (rules[i].mix, STAY) },
                   rules[i].name);

  g_print ("\nAfter adding %d fruit: the time against that of a search from the greedy plan\n\n",
           N_ADDED);
  g_print ("%6s%10s%10s\n", "Fruit", "Repaired", "Searched");
  for (int n_fruit = 50; n_fruit <= 5000; n_fruit *= 10)
    print_warm_start (n_fruit);
  return 0;
}
