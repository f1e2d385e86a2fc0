/* What the solver scores on the deal that the player has finished, and a button to watch it. */
#pragma once

#include "widgets/board/ff-solver-summary.h"

#define FF_TYPE_SAME_RIVAL (ff_same_rival_get_type ())
G_DECLARE_FINAL_TYPE (FfSameRival, ff_same_rival, FF, SAME_RIVAL, FfSolverSummary)
