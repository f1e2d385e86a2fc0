#include "geo/ff-gps-location.h"

#include <math.h>

static double
radians (double degrees)
{
  return degrees * FF_RADIANS_PER_DEGREE;
}

static double
haversine (double angle)
{
  double sine = sin (angle / 2);

  return sine * sine;
}

/* The haversine formula. */
static double
central_angle (FfGpsLocation a, FfGpsLocation b)
{
  double lat_a = radians (a.lat);
  double lat_b = radians (b.lat);
  double h =
      haversine (lat_b - lat_a) + cos (lat_a) * cos (lat_b) * haversine (radians (b.lon - a.lon));

  return 2 * asin (MIN (1, sqrt (h)));
}

double
ff_gps_location_distance (FfGpsLocation a, FfGpsLocation b)
{
  return hypot (FF_EARTH_RADIUS * central_angle (a, b), b.alt - a.alt);
}

double
ff_gps_location_bearing (FfGpsLocation from, FfGpsLocation to)
{
  double across = radians (to.lon - from.lon);
  double cos_lat = cos (radians (to.lat));

  /* The textbook formula, rearranged to stay precise over short distances. */
  return atan2 (sin (across) * cos_lat,
                sin (radians (to.lat - from.lat)) +
                    2 * sin (radians (from.lat)) * cos_lat * haversine (across));
}

FfGpsLocation
ff_gps_location_between (FfGpsLocation from, FfGpsLocation to, double fraction)
{
  double angle, bearing, north, lat;
  double x, y, z; /* on the unit sphere */

  if (fraction <= 0)
    return from;
  if (fraction >= 1)
    return to;

  angle = central_angle (from, to) * fraction;
  bearing = ff_gps_location_bearing (from, to);
  north = sin (angle) * cos (bearing);
  lat = radians (from.lat);

  /* The axes put the meridian of @from at y = 0. Unlike asin(), atan2() stays precise at the
   * poles. */
  x = cos (angle) * cos (lat) - north * sin (lat);
  y = sin (angle) * sin (bearing);
  z = cos (angle) * sin (lat) + north * cos (lat);

  return (FfGpsLocation){
    .lat = atan2 (z, hypot (x, y)) / FF_RADIANS_PER_DEGREE,
    .lon = ff_longitude_wrap (from.lon + atan2 (y, x) / FF_RADIANS_PER_DEGREE),
    .alt = from.alt + (to.alt - from.alt) * fraction,
  };
}

double
ff_longitude_wrap (double lon)
{
  return remainder (lon, 360);
}

double
ff_degrees_round (double degrees)
{
  const double steps = 1e8;

  return round (degrees * steps) / steps + 0.0; /* no negative zero */
}
