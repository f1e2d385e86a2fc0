/* Shows the par of a Pipes deal, which is the fewest turns that the solver needs, or that the deal
 * cannot be solved. Once the player has solved it, it shows the stars earned. The page or the level
 * editor owns it. Main thread only. */
#pragma once

#include "widgets/board/ff-solver-summary.h"

#define FF_TYPE_PAR (ff_par_get_type ())
G_DECLARE_FINAL_TYPE (FfPar, ff_par, FF, PAR, FfSolverSummary)
