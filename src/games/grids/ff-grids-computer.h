/* The computer's way to play Grids. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-solution.h"

/* The manners of solution. A hint is Hard's move. The settings have the same numbers. */
typedef enum
{
  FF_GRIDS_PERSON = -1,
  FF_GRIDS_HARD,
  FF_GRIDS_MEDIUM,
  FF_GRIDS_EASY,
} FfGridsStrength;

/* An FfSolveFunc. The move is proven if the search saw to the end of this game. */
FfSolution *ff_grids_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);
