#pragma once

#include "games/pipes/ff-pipes-position.h"

/* No fewer turns than this can win: it is what the dearest sink would take by itself. Locks are
 * ignored. FF_PIPES_NEVER if no water can reach some sink. */
int ff_pipes_bound_turns (const FfPipesPosition *self);
