/* Runs ff_rules_solve() on a worker thread, on a copy of a position and within the game's usual
 * limits. It runs one search at a time, and adds each result to the game's solution cache.
 *
 * The hint controller owns it. Main thread only.
 *
 * Signals:
 *   solved: the solution is ready. If it was cached, this is emitted before ff_solver_task_solve()
 *     returns.
 */
#pragma once

#include "engine/board/ff-board-game.h"

#define FF_TYPE_SOLVER_TASK (ff_solver_task_get_type ())
G_DECLARE_FINAL_TYPE (FfSolverTask, ff_solver_task, FF, SOLVER_TASK, GObject)

FfSolverTask *ff_solver_task_new (void);

/* Cancels any earlier search, and solves @position, which belongs to @game and is not over. */
void ff_solver_task_solve (FfSolverTask *self,
                           FfBoardGame *game,
                           const FfPosition *position,
                           int solver_mode);

/* Stops the search, or discards its solution. */
void ff_solver_task_cancel (FfSolverTask *self);

/* Returns NULL until "solved" is emitted. */
const FfSolution *ff_solver_task_get_solution (FfSolverTask *self);
