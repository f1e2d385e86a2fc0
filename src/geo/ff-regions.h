/* Divides the open part of a field into rectangles, and finds which of them are connected. Any
 * thread may call these. */
#pragma once

#include "geo/ff-geo-rect.h"

typedef struct
{
  FfGeoRect rect; /* open, but for its edges */
  guint region;   /* the index of one cell, the same for all that are connected */
} FfOpenCell;

/* Returns an array of FfOpenCell, which is empty if the boxes cover the field. */
GArray *ff_regions_find (FfGeoRect field, const FfGeoRect *boxes, guint n_boxes);

/* The cell that holds @location, or NULL. */
const FfOpenCell *ff_regions_get_cell (const GArray *cells, FfGpsLocation location);
