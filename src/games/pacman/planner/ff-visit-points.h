/* The visit points of the close-enough TSP. A pacman eats from anywhere within its radius of a
 * fruit, so a route is a path through one point in each of a sequence of balls.
 *
 * For a fixed order, the shortest such path is a convex problem. Moves solve it roughly, one
 * point at a time in constant time. Now and then a whole route is refined, in time linear in its
 * length for each round. Every visit point always stays within its ball.
 *
 * Among obstacles the problem is no longer convex. A visit point then suits the corners next to it
 * instead of its neighbours, stays in its pacman's region, and moves only if that shortens the
 * route. */
#pragma once

#include "games/pacman/planner/ff-tours.h"

#define FF_VISIT_POINT_STEPS (1 / 300.0) /* the work of one round for one point */

/* Returns nearly the best visit point between @from and @to, if the legs are straight. @to is NULL
 * at the end of a route that does not return. */
FfCartesian ff_visit_point_choose (FfCartesian fruit,
                                   double radius,
                                   const FfCartesian *from,
                                   const FfCartesian *to);

/* Corrects such a @visit_point for @node, which would follow the node @after, for obstacles and for
 * a pacman that cannot move. Returns the length of its two legs, or infinity if it is out of reach.
 */
double ff_visit_point_correct (
    const FfTours *tours, int node, int after, const FfCartesian *to, FfCartesian *visit_point);

/* Moves one visit point to suit its two neighbours, as part of the open change. */
void ff_visit_point_adjust (FfTours *tours, int node);

/* Optimises all visit points of a route together. This is a change of its own, which is kept
 * only if it shortens the route. */
void ff_visit_points_optimize_route (FfTours *tours, int route, int n_rounds);
