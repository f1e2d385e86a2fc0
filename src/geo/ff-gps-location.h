/* Positions on a spherical Earth. */
#pragma once

#include <glib.h>

#define FF_EARTH_RADIUS 6371000.0
#define FF_RADIANS_PER_DEGREE (G_PI / 180)
#define FF_METRES_PER_DEGREE (FF_EARTH_RADIUS * FF_RADIANS_PER_DEGREE)

typedef struct
{
  double lat, lon; /* degrees */
  double alt;      /* metres above the ground */
} FfGpsLocation;

/* In metres: the hypotenuse of the great-circle distance and the difference in altitude. */
double ff_gps_location_distance (FfGpsLocation a, FfGpsLocation b);

/* The place at @fraction of the straight way, and so at that fraction of the distance. */
FfGpsLocation ff_gps_location_between (FfGpsLocation from, FfGpsLocation to, double fraction);

/* The direction in which that way sets off, in radians clockwise from north. */
double ff_gps_location_bearing (FfGpsLocation from, FfGpsLocation to);

/* The same meridian, within ±180°. */
double ff_longitude_wrap (double lon);

/* To a millimetre or so, which keeps saved files readable. */
double ff_degrees_round (double degrees);
