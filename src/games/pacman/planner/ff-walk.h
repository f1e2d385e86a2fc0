/* Adds to a plan the stops of a walk that obeys the rules of the plan's scene. Both planners build
 * their plans with it. */
#pragma once

#include "games/pacman/ff-plan.h"

/* If the rules ask for a return, brings back each pacman that has moved. */
void ff_walk_all_home (FfPlan *plan);
