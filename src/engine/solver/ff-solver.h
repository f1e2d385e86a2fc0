/* The entry point to every board game's solver: a function from a position and a budget to a line
 * of moves with its score. Hints, Show Me, bots, par and the solver's score all come from it.
 *
 * It keeps no state, and may run on any thread. FfSolverTask runs it in the background, and
 * FfMoveCursor walks the line that it returns. */
#pragma once

#include "engine/board/ff-rules.h"

/* Searches from @position, which must not be over, until @limits are spent. With a budget in steps
 * (and time to spare), the result is repeatable; see ff_rules_get_solver_limits() for the usual
 * limits, and FfSolveFunc for @solver_mode and @work. The caller frees the result. */
FfSolution *ff_solver_run (const FfRules *rules,
                           const FfPosition *position,
                           int solver_mode,
                           const FfSearchLimits *limits,
                           FfWork *work);
