/* Finds a good move in Lines. See docs/solvers.md. */
#pragma once

#include "engine/solver/ff-advice.h"

/* The manner of advice: what the player has hidden of the coming balls. */
typedef enum
{
  FF_LINES_COLORS_HIDDEN = 1 << 0,
  FF_LINES_PLACES_HIDDEN = 1 << 1,
} FfLinesHidden;

/* An FfAdvise, which knows no more than the player. A step is one move judged. */
FfAdvice *ff_lines_advise (const FfPosition *position,
                           int manner,
                           const FfSearchLimits *limits,
                           FfWork *work);
