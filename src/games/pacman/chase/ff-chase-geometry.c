#include "games/pacman/chase/ff-chase-geometry.h"

#include <math.h>

#define DEGREES_PER_RADIAN (180 / G_PI)
#define SMALL_ANGLE 0.01 /* radians, up to which two terms of its series give a sine */

/* More than the relative error of a few operations. It keeps a bound below what it bounds. */
#define ROUNDING 1e-14

typedef struct
{
  double east, north;
} Offset;

static Offset
measure_offset (FfGpsLocation from, FfGpsLocation to)
{
  return (Offset){ FF_EARTH_RADIUS * sin ((to.lon - from.lon) * FF_RADIANS_PER_DEGREE) *
                       cos (from.lat * FF_RADIANS_PER_DEGREE),
                   FF_EARTH_RADIUS * sin ((to.lat - from.lat) * FF_RADIANS_PER_DEGREE) };
}

double
ff_chase_distance (FfGpsLocation from, FfGpsLocation to)
{
  Offset offset = measure_offset (from, to);
  long double east = offset.east, north = offset.north, up = to.alt - from.alt;

  /* Rounded only once, since the last digit decides between fruit that are equally far. */
  return (double) sqrtl (east * east + north * north + up * up);
}

double
ff_chase_bearing (FfGpsLocation from, FfGpsLocation to)
{
  Offset offset = measure_offset (from, to);

  if (offset.east == 0 && offset.north == 0)
    return FF_CHASE_EAST;
  return atan2 (offset.east, offset.north) * DEGREES_PER_RADIAN;
}

FfGpsLocation
ff_chase_advance (FfGpsLocation from, double heading, double metres)
{
  double north = metres * cos (heading * FF_RADIANS_PER_DEGREE);
  double east = metres * sin (heading * FF_RADIANS_PER_DEGREE);
  double parallel_radius = FF_EARTH_RADIUS * cos (from.lat * FF_RADIANS_PER_DEGREE);
  FfGpsLocation to = { from.lat + north / FF_EARTH_RADIUS * DEGREES_PER_RADIAN,
                       from.lon + east / parallel_radius * DEGREES_PER_RADIAN, from.alt };

  return isfinite (to.lat) && isfinite (to.lon) ? to : from;
}

double
ff_chase_quantize_heading (double heading)
{
  double thousandths = round (fmod (heading, 360) * 1000);

  return fmod (thousandths + 360000, 360000) / 1000;
}

/* A lower bound of the size of the sine of any angle from @low to @high degrees. */
static inline double
bound_sine (double low, double high)
{
  double degrees, x;

  if (low <= 0 && high >= 0)
    return 0;

  if (low >= -90 && high <= 90)
    degrees = low > 0 ? low : -high;
  else
    {
      double zero = 180 * floor (low / 180);

      degrees = MIN (low - zero, zero + 180 - high) - ROUNDING * (fabs (low) + 180);
    }

  x = MAX (degrees, 0) * FF_RADIANS_PER_DEGREE;
  return x < SMALL_ANGLE ? x * (1 - x * x * (1.0 / 6)) : sin (x);
}

double
ff_chase_bound_square (FfGpsLocation from, double narrowing, FfGpsLocation min, FfGpsLocation max)
{
  double east = FF_EARTH_RADIUS * bound_sine (min.lon - from.lon, max.lon - from.lon) * narrowing;
  double north = FF_EARTH_RADIUS * bound_sine (min.lat - from.lat, max.lat - from.lat);
  double up = CLAMP (from.alt, min.alt, max.alt) - from.alt;

  return (east * east + north * north + up * up) * (1 - ROUNDING);
}

gboolean
ff_chase_is_within (FfGpsLocation from, FfGpsLocation to, double metres)
{
  return FF_EARTH_RADIUS * bound_sine (to.lat - from.lat, to.lat - from.lat) * (1 - ROUNDING) <=
             metres &&
         ff_chase_distance (from, to) < metres;
}
