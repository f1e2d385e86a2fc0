/* Puts one question at a time to a game's solver, on another thread, for about a second at most.
 *
 * Signals:
 *   answered: there is solution. If it was in the game's solution cache, this comes from within the
 * asking.
 */
#pragma once

#include "engine/board/ff-board-game.h"

#define FF_TYPE_SOLVER_TASK (ff_solver_task_get_type ())
G_DECLARE_FINAL_TYPE (FfSolverTask, ff_solver_task, FF, SOLVER_TASK, GObject)

FfSolverTask *ff_solver_task_new (void);

/* Drops the last question. @position is one of the game's, and not over. */
void ff_solver_task_solve (FfSolverTask *self,
                           FfBoardGame *game,
                           const FfPosition *position,
                           int solver_mode);

/* The same about the start of @game. The solution cache has no say in the answer, so that it does
 * not depend on the hints that were given before. */
void ff_solver_task_solve_deal (FfSolverTask *self, FfBoardGame *game);

/* Stops the search, or forgets its answer. */
void ff_solver_task_cancel (FfSolverTask *self);

/* NULL until the question is answered. */
const FfSolution *ff_solver_task_get_solution (FfSolverTask *self);
