/* Keeps people on the routes that they had. Pacmen with the same start, speed and radius can swap
 * routes at no cost, and a search does so freely. This hands the routes back by greedy
 * maximum-weight matching, where the weight is the fruit that a route shares with a pacman's
 * earlier one. It costs O(fruit + pacmen²), and any thread may call it. */
#pragma once

#include "games/pacman/ff-plan.h"

/* Returns a plan with the same routes as @plan. @earlier is an array of FfVisit, or NULL. */
FfPlan *ff_match_routes (FfPlan *plan, const GArray *earlier);
