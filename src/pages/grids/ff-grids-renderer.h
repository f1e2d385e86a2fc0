/* Draws a position of Grids. */
#pragma once

#include "games/grids/ff-grids-position.h"
#include "widgets/board/ff-draw-context.h"

/* How long it takes to show the last move of @position. */
double ff_grids_renderer_get_seconds (const FfGridsPosition *position);

/* @time is the seconds since the last move; any that are past its end show it at rest. @target is
 * the dot to preview, or FF_NO_CELL. */
void ff_grids_renderer_draw (const FfGridsPosition *position,
                             const FfDrawContext *context,
                             double time,
                             FfCell target);
