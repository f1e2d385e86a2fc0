/* The slow things that are done with a Pacman game, each on a thread. */
#pragma once

#include "games/pacman/ff-pacman-game.h"

/* Gives the game a plan. If it is edited meanwhile, this fails as if it had been cancelled. */
void ff_planning_plan_async (FfPacmanGame *game,
                             FfWork *work,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Writes the game, as it is now, to @file as KML. Plans first if there is no plan. */
void ff_planning_export_async (FfPacmanGame *game,
                               GFile *file,
                               GDateTime *start,
                               FfWork *work,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Finishes either. */
gboolean ff_planning_finish (FfPacmanGame *game, GAsyncResult *result, GError **error);
