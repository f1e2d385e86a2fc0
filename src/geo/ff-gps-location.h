/* A GPS location on a spherical Earth, as a plain value, with great-circle geometry. */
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

static inline gboolean
ff_gps_location_equal (FfGpsLocation a, FfGpsLocation b)
{
  return a.lat == b.lat && a.lon == b.lon && a.alt == b.alt;
}

/* In metres: the hypotenuse of the great-circle distance and the difference in altitude. */
double ff_gps_location_distance (FfGpsLocation a, FfGpsLocation b);

/* Returns the location at @fraction of the distance along the great circle. */
FfGpsLocation ff_gps_location_between (FfGpsLocation from, FfGpsLocation to, double fraction);

/* Returns the initial bearing of the great circle, in radians clockwise from north. */
double ff_gps_location_bearing (FfGpsLocation from, FfGpsLocation to);

/* The same meridian, within ±180°. */
double ff_longitude_wrap (double lon);

/* Rounds to about a millimetre, which keeps saved files readable. */
double ff_degrees_round (double degrees);
