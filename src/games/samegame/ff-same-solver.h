/* Plays SameGame well. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/samegame/ff-same-position.h"
#include "games/samegame/ff-same-weights.h"

/* Gives moves to the end of the game, however little time there is. A step is one move judged.
 * @position is not over. */
FfSolution *ff_same_solve_with_weights (const FfSamePosition *position,
                                        const FfSameModel *model,
                                        const FfSearchLimits *limits,
                                        FfWork *work);

/* An FfSolveFunc: the same, with the fitted taste. */
FfSolution *ff_same_solve (const FfPosition *position,
                           int solver_mode,
                           const FfSearchLimits *limits,
                           FfWork *work);
