#include "games/pacman/planner/ff-walk.h"

void
ff_walk_all_home (FfPlan *plan)
{
  if (!ff_scene_get_rules (ff_plan_get_scene (plan))->returns)
    return;

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      const FfGpsLocation home = ff_plan_get_route (plan, pacman).stops[0].location;
      const FfStop *last = ff_plan_get_last_stop (plan, pacman);

      if (last->metres > 0)
        ff_plan_add_waypoint (plan, pacman, home, ff_gps_location_distance (last->location, home));
    }
}
