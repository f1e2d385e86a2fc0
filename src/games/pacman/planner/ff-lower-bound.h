/* A time that no plan can beat. It is seldom close where fruit is in clusters or radii are large.
 */
#pragma once

#include "games/pacman/planner/ff-problem.h"

double ff_lower_bound_find (const FfProblem *problem);
