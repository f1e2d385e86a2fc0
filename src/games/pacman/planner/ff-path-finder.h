/* Finds the shortest paths round obstacles, which bend only at their corners.
 *
 * Most lines are clear, or need only go round the one box that blocks them. Other paths are found
 * by A* on the reduced visibility graph of the corners. A corner's edges are found when they are
 * first needed, and take two bytes each: some 8 MB at most, for 1,000 boxes. While the start
 * stays the same, one shortest-path tree rules out the goals that are beyond the limit.
 *
 * A finder belongs to one thread, and borrows its obstacles. */
#pragma once

#include "games/pacman/planner/ff-obstacles.h"
#include "geo/ff-cartesian.h"

typedef struct _FfPathFinder FfPathFinder;

/* An end of a path. */
typedef struct
{
  FfSite site;
  FfCartesian position;
} FfPathEnd;

typedef struct
{
  double metres;      /* along chords, without the altitude; infinite if there is no path */
  const int *corners; /* valid until the next search */
  int n_corners;
} FfPath;

/* Returns NULL if @obstacles is NULL. */
FfPathFinder *ff_path_finder_new (const FfObstacles *obstacles);
void ff_path_finder_free (FfPathFinder *self);

const FfObstacles *ff_path_finder_get_obstacles (const FfPathFinder *self);

/* Both are on the ground. */
FfGpsLocation ff_path_finder_get_location (const FfPathFinder *self, int corner);
FfCartesian ff_path_finder_get_position (const FfPathFinder *self, int corner);

/* It may overlook a path that is longer than @limit. */
FfPath
ff_path_finder_find (FfPathFinder *self, const FfPathEnd *from, const FfPathEnd *to, double limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPathFinder, ff_path_finder_free)
