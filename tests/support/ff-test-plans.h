/* Seeded Pacman scenes, and checks of their plans that share no code with the planners. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

#define FF_TEST_NO_HURRY 1e6 /* seconds: only the steps end such a search */

typedef struct
{
  int n_pacmen, n_fruit;
  double largest_radius; /* each pacman's is from 0 to this */
  gboolean is_clustered;
  int n_boxes;
  FfRouteRules rules;
} FfTestKind;

/* Anywhere on Earth, with now and then a pacman that cannot move, or a fruit on another item. Boxes
 * overlap and may enclose items. A fruit lies inside one only as deep as the first pacman's radius.
 */
FfScene *ff_test_make_scene (guint32 seed, FfTestKind kind);

/* The eight mixes of the three rules, by the bits of @mix. */
FfRouteRules ff_test_mix_rules (guint mix, double stay);

/* Returns a new array of the FfVisits of @plan, without those of the fruit from @n_fruit on. */
GArray *ff_test_list_visits (const FfPlan *plan, guint n_fruit);

/* Runs the Best planner's search alone, on one thread and for up to @steps, which may be 0. Returns
 * a new solution. */
FfRoutingSolution *
ff_test_search (const FfProblem *problem, FfLegs *legs, gint64 steps, guint32 seed);

/* Every fruit is eaten once and from within reach, nobody is too fast, and the scene's rules hold.
 */
void ff_assert_plan_is_legal (const FfPlan *plan);

/* The least time of any plan, or infinity if there is none. It takes a few fruit and boxes, and
 * only a pacman that cannot move may have a radius. */
double ff_test_solve_by_force (const FfScene *scene);
