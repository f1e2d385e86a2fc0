#pragma once

#include "base/ff-work.h"
#include "games/pacman/ff-plan.h"

/* The course's planner. Each pacman looks at the fruit nearest to it, and the one that can eat
 * first does so. Ties go to the earlier pacman, then to the earlier fruit. */
FfPlan *ff_greedy_plan (FfScene *scene, FfWork *work, GError **error);
