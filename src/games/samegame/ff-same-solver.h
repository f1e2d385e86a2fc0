/* The SameGame solver, a heuristic search for a high score. Any thread may call it; it starts
 * its own threads and waits for them. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/samegame/ff-same-position.h"
#include "games/samegame/ff-same-weights.h"

/* Returns moves to the end of the game, however little time there is. A step is one move
 * evaluated. @position must not be over. */
FfSolution *ff_same_solve_with_weights (const FfSamePosition *position,
                                        const FfSameModel *model,
                                        const FfSearchLimits *limits,
                                        FfWork *work);

/* An FfSolveFunc that does the same with the fitted model, or with the value network if that
 * suits the rules. A move that the network evaluates counts as several steps. */
FfSolution *ff_same_solve (const FfPosition *position,
                           int solver_mode,
                           const FfSearchLimits *limits,
                           FfWork *work);
