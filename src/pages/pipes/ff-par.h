/* A deal's par in turns, or that it cannot be solved; and once it is solved, the stars. */
#pragma once

#include "widgets/board/ff-solver-summary.h"

#define FF_TYPE_PAR (ff_par_get_type ())
G_DECLARE_FINAL_TYPE (FfPar, ff_par, FF, PAR, FfSolverSummary)
