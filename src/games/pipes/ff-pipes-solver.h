/* Solves Pipes. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/pipes/ff-pipes-position.h"

typedef struct
{
  int n_pipes;         /* FF_PIPES_NEVER if no way was found */
  gboolean is_optimal; /* no fewer will do */
} FfPipesNeed;

/* How many pieces it takes to feed every sink, taps and sinks not counted. */
FfPipesNeed ff_pipes_count_need (const FfLevel *level, const FfSearchLimits *limits, FfWork *work);

/* An FfSolveFunc: the fewest turns, from the taps outwards. A piece is unlocked before it turns. */
FfSolution *ff_pipes_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);
