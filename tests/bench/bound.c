/* Measures how far the lower bound is below the Best planner's plan, and how long its ascent takes.
 */

#include "ff-test-plans.h"

#include "games/pacman/planner/ff-best-planner.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-lower-bound.h"

#include <time.h>

#define SEARCH_SECONDS_PER_FRUIT 0.0005
#define MIN_SEARCH_SECONDS 0.2
#define ASCENT_STEPS_PER_FRUIT 10
#define MIN_ASCENT_STEPS 10000

static void
print_gap (FfTestKind kind)
{
  const FfSearchLimits search = { MAX (kind.n_fruit * SEARCH_SECONDS_PER_FRUIT, MIN_SEARCH_SECONDS),
                                  0, 1 };
  const FfSearchLimits ascent = { FF_TEST_NO_HURRY,
                                  MAX (kind.n_fruit * ASCENT_STEPS_PER_FRUIT, MIN_ASCENT_STEPS) };
  g_autoptr (FfScene) scene = ff_test_make_scene (1, kind);
  g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
  g_autoptr (FfPlan) plan = ff_best_plan (scene, &search, NULL, NULL, NULL, NULL);
  g_autoptr (FfProblem) problem = ff_problem_new (greedy, NULL);
  FfBudget budget = ff_budget_start (&ascent, NULL);
  const clock_t start = clock ();
  const double bound = ff_lower_bound_ascend (problem, NULL, ff_plan_get_time (plan), &budget);

  g_print ("%8.1f%%%6.0f ms", 100 * (1 - bound / ff_plan_get_time (plan)),
           1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
}

int
main (void)
{
  static const int sizes[] = { 14, 200, 1000, 20000 };

  g_print ("One pacman: how far the lower bound is below the plan, and its processor time\n\n");
  g_print ("%6s%18s%18s%18s%18s\n", "Fruit", "Even", "Even, return", "Clustered",
           "Clustered, return");
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_print ("%6d", sizes[i]);
      for (int mix = 0; mix < 4; mix++)
        print_gap ((FfTestKind){ 1, sizes[i], .is_clustered = mix / 2, .rules.returns = mix % 2 });
      g_print ("\n");
    }

  return 0;
}
