/* Solves Pipes for the fewest pipes or the fewest turns, by the dynamic programming of
 * ff-pipes-frontier-dp.h, and No Leaks by deduction. It keeps no state, so any thread may call it.
 * See docs/solvers.md. */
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

/* The solver modes. They differ only under No Leaks, after a wrong turn of a piece that cannot be
 * deduced yet. Correcting that turn at once is cheapest, but there is no reason to give for it. */
enum
{
  FF_PIPES_FEWEST_TURNS,
  FF_PIPES_WITH_REASONS, /* ff_no_leaks_explain() accepts every move */
};

/* An FfSolveFunc that finds the fewest turns. It orders them from the taps outwards or, under No
 * Leaks, as they are deduced. It unlocks a piece before turning it. */
FfSolution *ff_pipes_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);
