/* Turns the visits of an earlier plan into a solution of the present problem, for the search to
 * start from. A visit that its pacman can no longer make is dropped. Then each fruit that is on no
 * route is inserted where it costs least, and the visit points are chosen anew. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

/* @visits is an array of FfVisit, with each pacman's in order. It may leave out or repeat any
 * fruit. Returns a new solution, or NULL if @budget runs out first. */
FfRoutingSolution *ff_warm_start_repair (const FfProblem *problem,
                                         FfLegs *legs,
                                         const GArray *visits,
                                         const FfBudget *budget);
