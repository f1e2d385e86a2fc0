/* The greedy planner, a parallel nearest-neighbour heuristic. Each pacman targets the fruit
 * nearest to it, and the one that can eat soonest does so. Ties go to the earlier pacman, and
 * then to the earlier fruit. */
#pragma once

#include "base/ff-work.h"
#include "games/pacman/ff-plan.h"

/* Returns a new plan. It fails if some fruit can never be eaten, or if @work is cancelled. It
 * blocks, and may be called from any thread. */
FfPlan *ff_greedy_plan (FfScene *scene, FfWork *work, GError **error);
