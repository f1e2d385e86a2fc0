/* The slow things that are done with a Pacman game, each on a thread. With @limits the planner is
 * Best, and with NULL the greedy. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-pacman-game.h"

/* Gives the game a plan, and then each better one. Once it has one, cancelling only ends the
 * search. The last comes with ff_planning_finish(). If the game is edited meanwhile, this fails as
 * if it had been cancelled. */
void ff_planning_plan_async (FfPacmanGame *game,
                             const FfSearchLimits *limits,
                             FfWork *work,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Writes the game, as it is now, to @file as KML. Plans first if there is no plan. */
void ff_planning_export_async (FfPacmanGame *game,
                               const FfSearchLimits *limits,
                               GFile *file,
                               GDateTime *start,
                               FfWork *work,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Finishes either. */
gboolean ff_planning_finish (FfPacmanGame *game, GAsyncResult *result, GError **error);
