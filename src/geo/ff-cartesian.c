#include "geo/ff-cartesian.h"

FfCartesian
ff_cartesian_from_location (FfGpsLocation location)
{
  const double lat = location.lat * FF_RADIANS_PER_DEGREE,
               lon = location.lon * FF_RADIANS_PER_DEGREE;

  return (FfCartesian){ { cos (lat) * cos (lon) * FF_EARTH_RADIUS,
                          cos (lat) * sin (lon) * FF_EARTH_RADIUS, sin (lat) * FF_EARTH_RADIUS,
                          location.alt } };
}

FfGpsLocation
ff_cartesian_to_location (FfCartesian self)
{
  return (FfGpsLocation){ atan2 (self.at[2], hypot (self.at[0], self.at[1])) /
                              FF_RADIANS_PER_DEGREE,
                          atan2 (self.at[1], self.at[0]) / FF_RADIANS_PER_DEGREE, self.at[3] };
}
