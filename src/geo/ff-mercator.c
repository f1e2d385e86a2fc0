#include "geo/ff-mercator.h"

#include <math.h>

static double
clamped_radians (double lat)
{
  return CLAMP (lat, -FF_MERCATOR_MAX_LAT, FF_MERCATOR_MAX_LAT) * FF_RADIANS_PER_DEGREE;
}

FfPoint
ff_mercator_project (FfGpsLocation location)
{
  return (FfPoint){ location.lon / 360 + 0.5,
                    0.5 - atanh (sin (clamped_radians (location.lat))) / (2 * G_PI) };
}

FfGpsLocation
ff_mercator_unproject (FfPoint point)
{
  return (FfGpsLocation){
    .lat = atan (sinh ((0.5 - CLAMP (point.y, 0, 1)) * 2 * G_PI)) / FF_RADIANS_PER_DEGREE,
    .lon = ff_longitude_wrap ((point.x - 0.5) * 360),
  };
}

double
ff_mercator_metres_per_unit (double lat)
{
  return 360 * FF_METRES_PER_DEGREE * cos (clamped_radians (lat));
}
