/* What the solver scores on the deal that the player has finished, and a button to watch it. */
#pragma once

#include "widgets/board/ff-solver-summary.h"

#define FF_TYPE_SAME_SOLVER_SCORE (ff_same_solver_score_get_type ())
G_DECLARE_FINAL_TYPE (
    FfSameSolverScore, ff_same_solver_score, FF, SAME_SOLVER_SCORE, FfSolverSummary)
