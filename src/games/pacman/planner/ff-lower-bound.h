/* A lower bound on the time of any plan. It is the latest of three times:
 * - when the remotest fruit can first be eaten, with the stay and the way back;
 * - when all pacmen together can have made every stay and walked a minimum spanning forest that
 *   joins every fruit to a start, since the routes of any plan form such a forest;
 * - when the pacman with the most meals can have made its stays.
 *
 * Chords are never longer than true distances, so it holds on the sphere. Obstacles count
 * only if no pacman has a radius, since one that has can eat across them. The bound is weak where
 * fruit is clustered or radii are large. It costs O(fruit × pacmen) and a sort of the neighbour
 * edges, and any thread may call it. */
#pragma once

#include "games/pacman/planner/ff-legs.h"
#include "games/pacman/planner/ff-problem.h"

/* In seconds. */
double ff_lower_bound_find (const FfProblem *problem, FfLegs *legs);
