/* Finds a good move in Lines. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-solution.h"

/* The solver mode of solution: what the player has hidden of the coming balls. */
typedef enum
{
  FF_LINES_COLORS_HIDDEN = 1 << 0,
  FF_LINES_PLACES_HIDDEN = 1 << 1,
} FfLinesHidden;

/* An FfSolveFunc, which knows no more than the player. A step is one move judged. */
FfSolution *ff_lines_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);
