/* One thread's whole search. Short annealings, the heats, try different ways to share the fruit
 * out, and the winner gets the rest of the time. */
#pragma once

#include "games/pacman/planner/ff-annealing.h"

/* Sets out from the greedy plan. Ends early if the game is small. */
FfRoutingSolution *ff_multi_start_run (const FfProblem *problem, FfAnnealingContext *context);
