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

/* The unit vector from the Earth's centre toward the point. */
static FfCartesian
get_up (FfCartesian self)
{
  self.at[3] = 0;
  return ff_cartesian_add ((FfCartesian){ 0 }, 1 / sqrt (ff_cartesian_dot (self, self)), self);
}

/* The part of @vector that is level where @up is up. */
static FfCartesian
get_level_part (FfCartesian vector, FfCartesian up)
{
  vector.at[3] = 0;
  return ff_cartesian_add (vector, -ff_cartesian_dot (vector, up), up);
}

FfCartesian
ff_cartesian_project (FfCartesian self, FfCartesian centre)
{
  const FfCartesian up = get_up (centre), level = get_level_part (self, up);
  const double sine = sqrt (ff_cartesian_dot (level, level));
  const double metres = FF_EARTH_RADIUS * atan2 (sine, ff_cartesian_dot (self, up));

  centre.at[3] = self.at[3];
  return sine > 0 ? ff_cartesian_add (centre, metres / sine, level) : centre;
}

FfCartesian
ff_cartesian_unproject (FfCartesian self, FfCartesian centre)
{
  const FfCartesian up = get_up (centre);
  const FfCartesian level = get_level_part (ff_cartesian_subtract (self, centre), up);
  const double metres = sqrt (ff_cartesian_dot (level, level)), angle = metres / FF_EARTH_RADIUS;
  const FfCartesian point =
      ff_cartesian_add ((FfCartesian){ .at[3] = self.at[3] }, FF_EARTH_RADIUS * cos (angle), up);

  return ff_cartesian_add (point, metres > 0 ? sin (angle) / angle : 0, level);
}

double
ff_cartesian_measure_arc (const FfCartesian *a, const FfCartesian *b)
{
  FfCartesian offset = ff_cartesian_subtract (*a, *b);
  const double climb = offset.at[3];
  double sine, arc;

  offset.at[3] = 0;
  sine = sqrt (ff_cartesian_dot (offset, offset)) / (2 * FF_EARTH_RADIUS);
  arc = 2 * FF_EARTH_RADIUS * asin (MIN (sine, 1));
  return sqrt (arc * arc + climb * climb);
}

FfCartesian
ff_cartesian_clamp_on_sphere (FfCartesian self, FfCartesian centre, double radius)
{
  if (radius == 0 || ff_cartesian_distance (self, centre) < FF_FLAT_METRES)
    return ff_cartesian_clamp (self, centre, radius);
  return ff_cartesian_unproject (
      ff_cartesian_clamp (ff_cartesian_project (self, centre), centre, radius), centre);
}
