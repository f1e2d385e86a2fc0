/* The greedy planner, a parallel nearest-neighbour heuristic. Each pacman targets the fruit
 * nearest to it, and the one that can eat soonest does so. Ties go to the earlier pacman, and
 * then to the earlier fruit.
 *
 * Among boxes, the nearest fruit is the one with the shortest walk. Stays count in the times, but
 * the way back is only added at the end. */
#pragma once

#include "base/ff-work.h"
#include "games/pacman/ff-plan.h"

/* Returns a new plan. It fails if some fruit can never be eaten, if a pacman starts inside a box
 * that it must avoid, or if @work is cancelled. It blocks, and may be called from any thread. */
FfPlan *ff_greedy_plan (FfScene *scene, FfWork *work, GError **error);
