#include "games/pacman/planner/ff-walk.h"

/* A corner this close to an end of the walk gets no stop of its own. */
#define SAME_PLACE_METRES 1e-6

static FfPath
find_path (FfPathFinder *finder, FfGpsLocation from, FfGpsLocation to, double limit)
{
  const FfObstacles *obstacles;

  if (finder == NULL)
    return (FfPath){ 0 };

  obstacles = ff_path_finder_get_obstacles (finder);
  return ff_path_finder_find (
      finder,
      &(FfPathEnd){ ff_obstacles_locate (obstacles, from), ff_cartesian_from_location (from) },
      &(FfPathEnd){ ff_obstacles_locate (obstacles, to), ff_cartesian_from_location (to) }, limit);
}

static double
measure_ground (FfGpsLocation from, FfGpsLocation to)
{
  from.alt = to.alt;
  return ff_gps_location_distance (from, to);
}

/* Follows the shortest way. If there is a @plan, its @pacman gets a stop at each corner. */
static FfWalk
follow_path (FfPathFinder *finder,
             FfGpsLocation from,
             FfGpsLocation to,
             double limit,
             FfPlan *plan,
             guint pacman)
{
  const FfPath path = find_path (finder, from, to, limit);
  FfWalk walk = { isinf (path.metres) ? INFINITY : 0, path.n_corners > 0, from };
  double ground = 0;

  for (int i = 0; i < path.n_corners; i++)
    {
      FfGpsLocation corner = ff_path_finder_get_location (finder, path.corners[i]);
      const double step = measure_ground (walk.last_corner, corner);
      double metres;

      if (step < SAME_PLACE_METRES || measure_ground (corner, to) < SAME_PLACE_METRES)
        continue;

      ground += step;
      corner.alt = from.alt + (to.alt - from.alt) * MIN (ground / path.metres, 1);
      metres = ff_gps_location_distance (walk.last_corner, corner);
      if (plan != NULL)
        ff_plan_add_waypoint (plan, pacman, corner, metres);
      walk.metres += metres;
      walk.last_corner = corner;
    }

  walk.metres += ff_gps_location_distance (walk.last_corner, to);
  return walk;
}

FfWalk
ff_walk_measure (FfPathFinder *finder, FfGpsLocation from, FfGpsLocation to, double limit)
{
  return follow_path (finder, from, to, limit, NULL, 0);
}

/* Adds the corners on the way to @to, and returns the metres that are left. */
static double
add_corners (FfPlan *plan, FfPathFinder *finder, guint pacman, FfGpsLocation to)
{
  const FfGpsLocation from = ff_plan_get_last_stop (plan, pacman)->location;
  const FfWalk walk = follow_path (finder, from, to, INFINITY, plan, pacman);

  return walk.bends ? ff_gps_location_distance (walk.last_corner, to) : walk.metres;
}

void
ff_walk_to_meal (
    FfPlan *plan, FfPathFinder *finder, guint pacman, FfGpsLocation location, guint fruit)
{
  ff_plan_add_meal (plan, pacman, location, add_corners (plan, finder, pacman, location), fruit);
}

void
ff_walk_all_home (FfPlan *plan, FfPathFinder *finder)
{
  if (!ff_scene_get_rules (ff_plan_get_scene (plan))->returns)
    return;

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    if (ff_plan_get_last_stop (plan, pacman)->metres > 0)
      {
        const FfGpsLocation home = ff_plan_get_route (plan, pacman).stops[0].location;

        ff_plan_add_waypoint (plan, pacman, home, add_corners (plan, finder, pacman, home));
      }
}
