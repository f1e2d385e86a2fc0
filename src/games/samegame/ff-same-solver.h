/* Plays SameGame well. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-advice.h"
#include "games/samegame/ff-same-position.h"
#include "games/samegame/ff-same-weights.h"

/* Gives moves to the end of the game, however little time there is. A step is one move judged.
 * @position is not over. */
FfAdvice *ff_same_solve (const FfSamePosition *position,
                         const FfSameTaste *taste,
                         const FfSearchLimits *limits,
                         FfWork *work);

/* An FfAdvise: the same, with the fitted taste. */
FfAdvice *
ff_same_advise (const FfPosition *position, int manner, const FfSearchLimits *limits, FfWork *work);
