#include "pages/pacman/render/ff-occupancy.h"

#define CELL_SIZE 2 /* pixels */

struct _FfOccupancy
{
  FfRect area;
  int columns, rows;
  guint8 *cells; /* FfOccupants, row by row */
};

/* Cells from @left and @top up to but without @right and @bottom. */
typedef struct
{
  int left, top, right, bottom;
} Block;

FfOccupancy *
ff_occupancy_new (const FfView *view, double margin)
{
  const FfPoint origin = ff_view_to_screen (view, (FfPoint){ 0, 0 });
  FfOccupancy *self = g_new (FfOccupancy, 1);

  self->columns = (int) MAX (0, view->width + 2 * margin) / CELL_SIZE;
  self->rows = (int) MAX (0, view->height + 2 * margin) / CELL_SIZE;
  self->area = (FfRect){ remainder (origin.x + margin, CELL_SIZE) - margin,
                         remainder (origin.y + margin, CELL_SIZE) - margin,
                         self->columns * CELL_SIZE, self->rows * CELL_SIZE };
  self->cells = g_new0 (guint8, (gsize) self->columns * self->rows);
  return self;
}

void
ff_occupancy_free (FfOccupancy *self)
{
  g_free (self->cells);
  g_free (self);
}

gboolean
ff_occupancy_covers (const FfOccupancy *self, FfPoint point)
{
  return ff_rect_contains (self->area, point);
}

static int
to_cell (double pixels, int n_cells)
{
  const double cell = pixels / CELL_SIZE + 0.5;

  return cell > 0 ? (int) MIN (cell, n_cells) : 0;
}

static Block
get_block (const FfOccupancy *self, FfRect rect)
{
  const double x = rect.x - self->area.x, y = rect.y - self->area.y;

  return (Block){ to_cell (x, self->columns), to_cell (y, self->rows),
                  to_cell (x + rect.width, self->columns), to_cell (y + rect.height, self->rows) };
}

FfOccupants
ff_occupancy_get (const FfOccupancy *self, FfRect rect)
{
  const Block block = get_block (self, rect);
  guint found = 0;

  if (!ff_occupancy_covers (self, (FfPoint){ rect.x, rect.y }) ||
      !ff_occupancy_covers (self, (FfPoint){ rect.x + rect.width, rect.y + rect.height }))
    return FF_OCCUPANT_SYMBOL;

  for (int y = block.top; y < block.bottom; y++)
    for (int x = block.left; x < block.right; x++)
      found |= self->cells[y * self->columns + x];
  return found;
}

void
ff_occupancy_add_rect (FfOccupancy *self, FfRect rect, FfOccupants occupant)
{
  const Block block = get_block (self, rect);

  for (int y = block.top; y < block.bottom; y++)
    for (int x = block.left; x < block.right; x++)
      self->cells[y * self->columns + x] |= occupant;
}

/* A cross of two rectangles is near enough, and leaves the corners free. */
void
ff_occupancy_add_circle (FfOccupancy *self, FfPoint centre, double radius)
{
  const double arm = 0.6 * radius;

  ff_occupancy_add_rect (self, (FfRect){ centre.x - radius, centre.y - arm, 2 * radius, 2 * arm },
                         FF_OCCUPANT_SYMBOL);
  ff_occupancy_add_rect (self, (FfRect){ centre.x - arm, centre.y - radius, 2 * arm, 2 * radius },
                         FF_OCCUPANT_SYMBOL);
}

void
ff_occupancy_add_line (FfOccupancy *self, FfPoint from, FfPoint to)
{
  const double side = 2 * CELL_SIZE, n_steps = floor (ff_point_distance (from, to) / side) + 1;

  for (int step = 0; step <= n_steps; step++)
    {
      const FfPoint at = { from.x + (to.x - from.x) * (step / n_steps),
                           from.y + (to.y - from.y) * (step / n_steps) };

      if (!ff_occupancy_covers (self, at))
        return;
      ff_occupancy_add_rect (self, (FfRect){ at.x - side / 2, at.y - side / 2, side, side },
                             FF_OCCUPANT_LINE);
    }
}
