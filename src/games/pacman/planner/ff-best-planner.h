/* The Best planner. It chooses who eats what, in which order, and from where within the radius.
 * docs/planner.md describes the method. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-plan.h"

/* Called from any of the search's threads, but from one at a time. */
typedef void (*FfPlanFound) (FfPlan *plan, gpointer user_data);

/* Never later than the greedy plan, which @found, if given, gets first, and then some of the better
 * ones. It fails only as that does. Once there is a plan, cancelling @work gives the best so far.
 */
FfPlan *ff_best_plan (FfScene *scene,
                      const FfSearchLimits *limits,
                      FfWork *work,
                      FfPlanFound found,
                      gpointer user_data,
                      GError **error);
