/* Where a ball can travel, through empty cells that share a side. A breadth-first search from
 * the ball gives each cell its distance, in time linear in the board. The results are plain
 * values. */
#pragma once

#include "games/lines/ff-lines-position.h"

typedef struct
{
  int steps[FF_LINES_SIDE][FF_LINES_SIDE]; /* by row, then column */
} FfLinesRoutes;

typedef struct
{
  FfCell cells[FF_LINES_CELLS]; /* with both ends */
  int length;
} FfLinesPath;

void ff_lines_routes_find (FfLinesRoutes *self, const FfLinesPosition *position, FfCell from);

/* Whether the ball can move to @cell. Its own cell does not count. */
gboolean ff_lines_routes_can_reach (const FfLinesRoutes *self, FfCell cell);

/* The same for all balls at once, by flood fill. Both arrays go by a cell's index. A ball can reach
 * an empty cell if their @regions share a bit. */
void ff_lines_routes_find_regions (const guint8 *balls, guint64 regions[FF_LINES_CELLS]);

/* A shortest path to a cell that the ball can reach. */
void ff_lines_routes_trace (const FfLinesRoutes *self, FfCell to, FfLinesPath *path);
