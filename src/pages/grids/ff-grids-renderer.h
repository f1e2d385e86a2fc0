/* Draws a position of Grids, at rest or during the animation of its last move. It keeps no state.
 * Main thread only. */
#pragma once

#include "games/grids/ff-grids-position.h"
#include "widgets/board/ff-draw-context.h"

/* Returns the duration of the animation of the last move of @position, in seconds. */
double ff_grids_renderer_get_seconds (const FfGridsPosition *position);

/* @time is the seconds since the last move; any time past the duration draws the board at rest.
 * @target is the dot to preview, or FF_NO_CELL. */
void ff_grids_renderer_draw (const FfGridsPosition *position,
                             const FfDrawContext *context,
                             double time,
                             FfCell target);
