/* FfOccupancy: a grid that records which parts of a view are in use, so that labels can avoid them.
 * Its cells are fixed to the world, so panning does not change its answers. It lasts for one frame,
 * on the thread that draws. */
#pragma once

#include "base/ff-view.h"

typedef enum
{
  FF_OCCUPANT_LINE = 1 << 0,    /* a label covers it only if it must */
  FF_OCCUPANT_SYMBOL = 1 << 1,  /* a label goes elsewhere */
  FF_OCCUPANT_OVERLAY = 1 << 2, /* it moves over the map, and a label hides until it has passed */
} FfOccupants;

typedef struct _FfOccupancy FfOccupancy;

/* The grid reaches @margin pixels beyond the view. All that lies further out counts as a symbol. */
FfOccupancy *ff_occupancy_new (const FfView *view, double margin);
void ff_occupancy_free (FfOccupancy *self);

gboolean ff_occupancy_covers (const FfOccupancy *self, FfPoint point);
FfOccupants ff_occupancy_get (const FfOccupancy *self, FfRect rect);

void ff_occupancy_add_rect (FfOccupancy *self, FfRect rect, FfOccupants occupant);
void ff_occupancy_add_circle (FfOccupancy *self, FfPoint centre, double radius);

/* Adds a line, until it ends or leaves the grid. */
void ff_occupancy_add_line (FfOccupancy *self, FfPoint from, FfPoint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfOccupancy, ff_occupancy_free)
