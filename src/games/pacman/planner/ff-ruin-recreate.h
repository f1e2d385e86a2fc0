/* Ruin and recreate, the main move of the search, after Christiaens and Vanden Berghe's Slack
 * Induction by String Removals (SISR).
 *
 * The ruin removes a few strings of consecutive fruit from the routes near a random fruit. The
 * recreation inserts each fruit again where it costs least, but now and then "blinks" and
 * overlooks a better leg. Afterwards every fruit is on a route again, or else the change is marked
 * as infeasible. Only legs next to a fruit's nearest neighbours and a few others are tried, so the
 * cost of a move does not grow with the game. */
#pragma once

#include "base/ff-random.h"
#include "games/pacman/planner/ff-tours.h"

/* Makes a random move if it costs less than @threshold, and returns whether it did. */
gboolean ff_ruin_recreate_try_move (FfTours *tours, FfRandom *random, double threshold);

/* Inserts one fruit that is on no route, as part of the open change. It also tries both ends of
 * every route, so it finds a place if any pacman can reach the fruit. */
void ff_ruin_recreate_insert (FfTours *tours, FfRandom *random, int node);
