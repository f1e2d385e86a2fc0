/* Says at the top of the side panel what a daily deal or a puzzle asks of the player. A finished
 * daily deal also gets its stars, and a button to copy its result. It is hidden in any other game.
 *
 * The board page owns it. Main thread only. */
#pragma once

#include "engine/results/ff-result-store.h"
#include "widgets/board/ff-solver-summary.h"

#define FF_TYPE_GOAL (ff_goal_get_type ())
G_DECLARE_FINAL_TYPE (FfGoal, ff_goal, FF, GOAL, FfSolverSummary)

/* Call it once, before anything is shown. */
void ff_goal_set_store (FfGoal *self, FfResultStore *store);

/* Call it with each new game, and after each change. */
void ff_goal_show (FfGoal *self, FfBoardGame *game);
