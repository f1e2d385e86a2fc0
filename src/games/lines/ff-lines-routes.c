#include "games/lines/ff-lines-routes.h"

#define UNREACHED (-1)

static int
get_steps (const FfLinesRoutes *self, FfCell cell)
{
  return ff_lines_contains (cell) ? self->steps[cell.row][cell.column] : UNREACHED;
}

void
ff_lines_routes_find (FfLinesRoutes *self, const FfLinesPosition *position, FfCell from)
{
  FfCell queue[FF_LINES_CELLS] = { from };
  int n_queued = 1;

  g_return_if_fail (ff_lines_contains (from));

  memset (self->steps, UNREACHED, sizeof self->steps);
  self->steps[from.row][from.column] = 0;

  for (int i = 0; i < n_queued; i++)
    for (guint side = 0; side < G_N_ELEMENTS (FF_SIDES); side++)
      {
        FfCell next = ff_cell_step (queue[i], FF_SIDES[side], 1);

        if (ff_lines_contains (next) && ff_lines_get_ball (&position->balls, next) == 0 &&
            get_steps (self, next) == UNREACHED)
          {
            self->steps[next.row][next.column] = get_steps (self, queue[i]) + 1;
            queue[n_queued++] = next;
          }
      }
}

gboolean
ff_lines_routes_can_reach (const FfLinesRoutes *self, FfCell cell)
{
  return get_steps (self, cell) > 0;
}

/* Sets @bit on the empty cells connected to @index, and on the balls next to them. */
static void
mark_region (const guint8 *balls, int index, guint64 bit, guint64 *regions)
{
  if (regions[index] & bit)
    return;

  regions[index] |= bit;
  if (balls[index] != 0)
    return;

  if (index % FF_LINES_SIDE > 0)
    mark_region (balls, index - 1, bit, regions);
  if (index % FF_LINES_SIDE < FF_LINES_SIDE - 1)
    mark_region (balls, index + 1, bit, regions);
  if (index >= FF_LINES_SIDE)
    mark_region (balls, index - FF_LINES_SIDE, bit, regions);
  if (index < FF_LINES_CELLS - FF_LINES_SIDE)
    mark_region (balls, index + FF_LINES_SIDE, bit, regions);
}

void
ff_lines_routes_find_regions (const guint8 *balls, guint64 regions[FF_LINES_CELLS])
{
  int n_regions = 0;

  memset (regions, 0, FF_LINES_CELLS * sizeof *regions);
  for (int i = 0; i < FF_LINES_CELLS; i++)
    if (balls[i] == 0 && regions[i] == 0)
      mark_region (balls, i, (guint64) 1 << n_regions++, regions);
}

void
ff_lines_routes_trace (const FfLinesRoutes *self, FfCell to, FfLinesPath *path)
{
  guint side = 0;

  g_return_if_fail (get_steps (self, to) != UNREACHED);

  path->length = get_steps (self, to) + 1;
  path->cells[path->length - 1] = to;

  /* The path keeps its direction for as long as it can, so that it does not zigzag. */
  for (int i = path->length - 2; i >= 0; i--)
    {
      while (get_steps (self, ff_cell_step (path->cells[i + 1], FF_SIDES[side], 1)) != i)
        side = (side + 1) % G_N_ELEMENTS (FF_SIDES);
      path->cells[i] = ff_cell_step (path->cells[i + 1], FF_SIDES[side], 1);
    }
}
