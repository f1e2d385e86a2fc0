/* Multi-start search: the schedule of annealing runs on one thread.
 *
 * A short first run gives an early result. If the budget allows, and the game is small or has
 * clusters, many short restarts then try other ways to divide the fruit among the pacmen. Most
 * restarts begin on a coarsened problem (ff-coarsening.h). A last run refines the best solution
 * with the rest of the budget. The best solution never gets worse from run to run. */
#pragma once

#include "games/pacman/planner/ff-annealing.h"

/* Starts from @warm, or from the greedy plan if that is NULL, and returns a new solution that is no
 * worse. A small game ends before the budget does. */
FfRoutingSolution *ff_multi_start_run (const FfProblem *problem,
                                       const FfRoutingSolution *warm,
                                       FfAnnealingContext *context);
