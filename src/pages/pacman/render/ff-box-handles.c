#include "pages/pacman/render/ff-box-handles.h"

/* In pixels. The handles of a small or thin box stand off from it, so that each can be taken, and
 * the box itself too. */
#define MIN_SPAN 36
#define HANDLE_REACH 22 /* enough for a finger */
#define EDGE_REACH 5

static const FfEdges HANDLES[FF_MAX_BOX_HANDLES] = {
  FF_EDGE_NORTH, FF_EDGE_NORTH | FF_EDGE_EAST, FF_EDGE_EAST, FF_EDGE_SOUTH | FF_EDGE_EAST,
  FF_EDGE_SOUTH, FF_EDGE_SOUTH | FF_EDGE_WEST, FF_EDGE_WEST, FF_EDGE_NORTH | FF_EDGE_WEST,
};

/* Gets the rectangle on which the handles lie, if there are any. */
static gboolean
get_outline (const FfMapFrame *frame, FfRect *outline)
{
  FfRect box;

  if (frame->marker_kind != FF_TOOL_SELECT || !ff_selection_is_one_box (frame->selection))
    return FALSE;

  box = ff_map_frame_locate_box (frame, frame->selection->primary);
  outline->width = MAX (box.width, MIN_SPAN);
  outline->height = MAX (box.height, MIN_SPAN);
  outline->x = box.x - (outline->width - box.width) / 2;
  outline->y = box.y - (outline->height - box.height) / 2;
  return TRUE;
}

FfPoint
ff_box_handles_locate_edges (FfRect box, FfEdges edges)
{
  const int east = ((edges & FF_EDGE_EAST) != 0) - ((edges & FF_EDGE_WEST) != 0);
  const int south = ((edges & FF_EDGE_SOUTH) != 0) - ((edges & FF_EDGE_NORTH) != 0);

  return (FfPoint){ box.x + box.width * (1 + east) / 2, box.y + box.height * (1 + south) / 2 };
}

guint
ff_box_handles_list (const FfMapFrame *frame, FfBoxHandle handles[FF_MAX_BOX_HANDLES])
{
  guint n_handles = 0;
  FfRect outline;

  if (!get_outline (frame, &outline))
    return 0;

  for (guint i = 0; i < FF_MAX_BOX_HANDLES; i++)
    {
      const FfPoint at = ff_box_handles_locate_edges (outline, HANDLES[i]);

      if (ff_view_shows (&frame->view, at, 0))
        handles[n_handles++] = (FfBoxHandle){ at, HANDLES[i] };
    }

  return n_handles;
}

/* Between its handles, an edge can be taken only from close by. */
static FfEdges
pick_edge (FfRect outline, FfPoint point)
{
  const double x = point.x - outline.x, y = point.y - outline.y;

  if (x >= 0 && x <= outline.width && MIN (fabs (y), fabs (y - outline.height)) <= EDGE_REACH)
    return y < outline.height / 2 ? FF_EDGE_NORTH : FF_EDGE_SOUTH;
  if (y >= 0 && y <= outline.height && MIN (fabs (x), fabs (x - outline.width)) <= EDGE_REACH)
    return x < outline.width / 2 ? FF_EDGE_WEST : FF_EDGE_EAST;
  return FF_EDGES_NONE;
}

FfEdges
ff_box_handles_pick (const FfMapFrame *frame, FfPoint point)
{
  FfBoxHandle handles[FF_MAX_BOX_HANDLES];
  const guint n_handles = ff_box_handles_list (frame, handles);
  FfEdges edges;
  FfRect outline;
  double nearest;

  if (!get_outline (frame, &outline))
    return FF_EDGES_NONE;

  /* The middle competes with the handles, so that a small box can still be moved. */
  nearest = ff_point_distance (point, ff_box_handles_locate_edges (outline, FF_EDGES_NONE));
  nearest = MIN (nearest, HANDLE_REACH);
  edges = pick_edge (outline, point);
  for (guint i = 0; i < n_handles; i++)
    if (ff_point_distance (point, handles[i].at) < nearest)
      {
        nearest = ff_point_distance (point, handles[i].at);
        edges = handles[i].edges;
      }

  return edges;
}
