/* Walks from one location to another by the shortest way round any obstacles, measured by true
 * distances. Both planners build their plans with it. A walk climbs evenly. In all functions
 * @finder is NULL if there are no obstacles. */
#pragma once

#include "games/pacman/ff-plan.h"
#include "games/pacman/planner/ff-path-finder.h"

typedef struct
{
  double metres; /* infinite if there is no way */
  gboolean bends;
  FfGpsLocation last_corner; /* or the start, if it does not bend */
} FfWalk;

/* It may overlook a way that is longer than @limit. */
FfWalk ff_walk_measure (FfPathFinder *finder, FfGpsLocation from, FfGpsLocation to, double limit);

/* Adds a stop at each corner on the way to @location, and the meal there. If there is no way, the
 * plan's time becomes infinite. */
void ff_walk_to_meal (
    FfPlan *plan, FfPathFinder *finder, guint pacman, FfGpsLocation location, guint fruit);

/* If the rules ask for a return, brings back each pacman that has moved. */
void ff_walk_all_home (FfPlan *plan, FfPathFinder *finder);
