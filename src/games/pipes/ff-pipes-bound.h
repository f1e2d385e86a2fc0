/* A quick lower bound on the turns that win a Pipes position. Any thread may call it. */
#pragma once

#include "games/pipes/ff-pipes-position.h"

/* Returns the turns that the costliest sink would need alone, ignoring locks, or FF_PIPES_NEVER
 * if water cannot reach some sink. */
int ff_pipes_bound_turns (const FfPipesPosition *self);
