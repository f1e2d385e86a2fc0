/* The entry point of the Best planner, which chooses who eats which fruit, in which order and
 * from where, so that the last fruit is eaten as early as possible. This is a min-max vehicle
 * routing problem. docs/planner.md gives an overview.
 *
 * The calls run straight down:
 * - ff_best_plan() makes the greedy plan, then solves a tiny game exactly or runs rounds;
 * - ff_multi_start_run_round() schedules annealing runs on all threads;
 * - ff_annealing_run() holds the main loop, which tries the moves. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-plan.h"

/* Reports a plan, which the callee must ref to keep. It is called from any of the search's
 * threads, but from only one at a time. */
typedef void (*FfPlanFound) (FfPlan *plan, gpointer user_data);

/* Returns a plan that ends no later than the greedy plan, and fails only if ff_greedy_plan()
 * does. It blocks, and may be called from any thread.
 *
 * @found may be NULL. It gets the greedy plan first, and then some of the better ones. Once
 * there is a plan, cancelling @work returns the best so far. */
FfPlan *ff_best_plan (FfScene *scene,
                      const FfSearchLimits *limits,
                      FfWork *work,
                      FfPlanFound found,
                      gpointer user_data,
                      GError **error);

/* The same with a warm start from the FfVisits of an earlier plan, or without if @visits is NULL.
 * They need not fit the scene: see ff-warm-start.h. If the repaired plan beats the greedy one,
 * @found gets it next, the search starts from it, and the result ends no later. */
FfPlan *ff_best_plan_from (FfScene *scene,
                           const GArray *visits,
                           const FfSearchLimits *limits,
                           FfWork *work,
                           FfPlanFound found,
                           gpointer user_data,
                           GError **error);
