/* The shape of a box, which is an FfItem with two opposite corners in any order. It spans the
 * shorter way round the world. These are pure functions, for any thread. */
#pragma once

#include "games/pacman/ff-item.h"

/* One edge, or the two that meet at a corner. */
typedef enum
{
  FF_EDGES_NONE = 0,
  FF_EDGE_NORTH = 1 << 0,
  FF_EDGE_SOUTH = 1 << 1,
  FF_EDGE_WEST = 1 << 2,
  FF_EDGE_EAST = 1 << 3,
} FfEdges;

/* Makes its location the south-west corner. The course's programs ignore any other box. */
void ff_box_sort_corners (FfItem *box);

/* Moves @edges so that they pass through @to, even beyond the opposite ones. Sorts the corners. */
void ff_box_move_edges (FfItem *box, FfEdges edges, FfGpsLocation to);

/* From west to east and from south to north, in metres. */
double ff_box_get_width (const FfItem *box);
double ff_box_get_height (const FfItem *box);
gboolean ff_box_has_area (const FfItem *box);
