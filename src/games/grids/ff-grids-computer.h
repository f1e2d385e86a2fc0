/* The computer's way to play Grids. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-advice.h"

/* The manners of advice. A hint is Hard's move. The settings have the same numbers. */
typedef enum
{
  FF_GRIDS_PERSON = -1,
  FF_GRIDS_HARD,
  FF_GRIDS_MEDIUM,
  FF_GRIDS_EASY,
} FfGridsStrength;

/* An FfAdvise. The move is proven if the search saw to the end of this game. */
FfAdvice *ff_grids_advise (const FfPosition *position,
                           int manner,
                           const FfSearchLimits *limits,
                           FfWork *work);
