/* The computer player of Grids. It keeps no state, so any thread may call it.
 *
 * Easy and Medium search one and two moves ahead (ff-grids-search.h). Hard plays the mirror
 * strategy when that is sure to win, and otherwise searches up to six moves ahead. Near the end it
 * solves the game exactly if the budget allows. Random playouts choose among the moves that a
 * search finds equal. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-solution.h"

/* The solver modes. A hint is Hard's move. The settings use the same numbers. */
typedef enum
{
  FF_GRIDS_PERSON = -1,
  FF_GRIDS_HARD,
  FF_GRIDS_MEDIUM,
  FF_GRIDS_EASY,
} FfGridsStrength;

/* An FfSolveFunc for a match that is not over. The move is marked optimal if the search reached
 * the end of the current game. */
FfSolution *ff_grids_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);
