/* Solves Pipes for the fewest pipes or the fewest turns, by the dynamic programming of
 * ff-pipes-frontier-dp.h. It keeps no state, so any thread may call it. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/pipes/ff-pipes-position.h"

typedef struct
{
  int n_pipes;         /* FF_PIPES_NEVER if no way was found */
  gboolean is_optimal; /* whether the answer is proven */
} FfPipesMinimum;

/* Finds the fewest pieces that feed every sink, not counting taps and sinks. */
FfPipesMinimum
ff_pipes_find_minimum (const FfLevel *level, const FfSearchLimits *limits, FfWork *work);

/* An FfSolveFunc that finds the fewest turns, and orders them from the taps outwards. It unlocks
 * a piece before turning it. */
FfSolution *ff_pipes_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);
