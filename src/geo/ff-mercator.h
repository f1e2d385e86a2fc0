/* The Web Mercator projection, as pure functions. The world is the unit square, with its
 * north-west corner at the origin. */
#pragma once

#include "base/ff-point.h"
#include "geo/ff-gps-location.h"

/* Locations beyond this latitude land on the square's edge. */
#define FF_MERCATOR_MAX_LAT 85.0511287798066

FfPoint ff_mercator_project (FfGpsLocation location);

/* The world repeats from left to right. The altitude is 0. */
FfGpsLocation ff_mercator_unproject (FfPoint point);

/* The length on the ground of one unit, at a latitude. */
double ff_mercator_metres_per_unit (double lat);
