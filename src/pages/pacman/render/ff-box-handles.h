/* The handles by which a selected box is resized: where they are drawn, and which one a press
 * takes. These are pure functions of a frame. */
#pragma once

#include "pages/pacman/render/ff-map-frame.h"

#define FF_MAX_BOX_HANDLES 8

typedef struct
{
  FfPoint at;
  FfEdges edges; /* those that it moves */
} FfBoxHandle;

/* Gets the handles that are in view, and returns how many there are. A frame has handles only if
 * one box is selected alone, and no tool is in use. */
guint ff_box_handles_list (const FfMapFrame *frame, FfBoxHandle handles[FF_MAX_BOX_HANDLES]);

/* The edges that a drag from @point would move, which may be none. */
FfEdges ff_box_handles_pick (const FfMapFrame *frame, FfPoint point);

/* The pixel of the corner, or of the middle of the edge, that @edges name. */
FfPoint ff_box_handles_locate_edges (FfRect box, FfEdges edges);
