/* Where a pacman stands to eat: anywhere within its radius of the fruit. */
#pragma once

#include "games/pacman/planner/ff-tours.h"

/* Close to the best stand on the way from @from to @to, which is NULL at the end of a route. */
FfCartesian ff_visit_point_choose (FfCartesian fruit,
                                   double radius,
                                   const FfCartesian *from,
                                   const FfCartesian *to);

/* Moves one stand to suit its two neighbours, as part of the open change. */
void ff_visit_point_adjust (FfTours *tours, int node);

/* Pulls a whole route taut, like a string through rings, as a change of its own. */
void ff_visit_points_optimize_route (FfTours *tours, int route, int n_rounds);
