/* Plans a Pacman game on a thread, and gives the game the plans that are found. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-pacman-game.h"

/* With @limits the planner is Best, and with NULL the greedy. It gives the game a plan, and then
 * each better one; a plan that the game already has stays until a better one is found. Once there
 * is a plan, cancelling only ends the search. The last comes with ff_planning_finish(). If the game
 * is edited meanwhile, this fails as if it had been cancelled. */
void ff_planning_plan_async (FfPacmanGame *game,
                             const FfSearchLimits *limits,
                             FfWork *work,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean ff_planning_finish (FfPacmanGame *game, GAsyncResult *result, GError **error);
