/* Runs a planner in a GTask and hands the plans that it finds to a Pacman game. Call it from the
 * main thread. The worker reads a snapshot of the scene and never touches the game. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-pacman-game.h"

/* Runs the Best planner within @limits, or the greedy planner if that is NULL.
 *
 * Best starts from the game's plan, or from the one that edits have outdated.
 *
 * The game gets each better plan as it is found, and the last from ff_planner_task_run_finish(). A
 * plan that it already has stays until a better one is found. Once there is a plan, cancelling
 * @work only ends the search. If the game is edited meanwhile, the task fails with
 * G_IO_ERROR_CANCELLED. */
void ff_planner_task_run_async (FfPacmanGame *game,
                                const FfSearchLimits *limits,
                                FfWork *work,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean ff_planner_task_run_finish (FfPacmanGame *game, GAsyncResult *result, GError **error);
