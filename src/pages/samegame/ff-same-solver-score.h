/* Shows the solver's score for the deal that the player has finished, with a button that opens its
 * replay. The page owns it. Main thread only. */
#pragma once

#include "widgets/board/ff-solver-summary.h"

#define FF_TYPE_SAME_SOLVER_SCORE (ff_same_solver_score_get_type ())
G_DECLARE_FINAL_TYPE (
    FfSameSolverScore, ff_same_solver_score, FF, SAME_SOLVER_SCORE, FfSolverSummary)
