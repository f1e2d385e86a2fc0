/* The bounding box of some GPS locations, which may cross the 180th meridian. It is a plain
 * value. */
#pragma once

#include "geo/ff-gps-location.h"

typedef struct
{
  double min, max;
} FfRange;

typedef struct
{
  FfRange lat;
  FfRange lon;         /* with longitudes from -180° to 180° */
  FfRange pacific_lon; /* with longitudes from 0° to 360° */
} FfBounds;

FfBounds ff_bounds_empty (void);
gboolean ff_bounds_is_empty (const FfBounds *self);
void ff_bounds_add (FfBounds *self, FfGpsLocation location);

/* From west to east, the shorter way round. The east may lie beyond 180°. */
FfRange ff_bounds_get_longitudes (const FfBounds *self);
FfGpsLocation ff_bounds_get_centre (const FfBounds *self);

/* The longer side, in metres. */
double ff_bounds_get_size (const FfBounds *self);
