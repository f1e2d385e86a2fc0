/* A GPS location as a Cartesian point, a plain value. Three axes place it on the sphere, and a
 * fourth holds its altitude. There is no seam at the 180th meridian or the poles, and a distance
 * needs no trigonometry. Distances run along the chord, so they never exceed
 * ff_gps_location_distance(). They are short by a millionth at 30 km, and by a thousandth at
 * 1,000 km. */
#pragma once

#include "geo/ff-gps-location.h"

#include <math.h>

#define FF_CARTESIAN_AXES 4

typedef struct
{
  double at[FF_CARTESIAN_AXES]; /* metres */
} FfCartesian;

FfCartesian ff_cartesian_from_location (FfGpsLocation location);

/* Projects the point back onto the sphere. */
FfGpsLocation ff_cartesian_to_location (FfCartesian self);

/* @a + @factor × @b */
static inline FfCartesian
ff_cartesian_add (FfCartesian a, double factor, FfCartesian b)
{
  return (FfCartesian){ { a.at[0] + factor * b.at[0], a.at[1] + factor * b.at[1],
                          a.at[2] + factor * b.at[2], a.at[3] + factor * b.at[3] } };
}

static inline FfCartesian
ff_cartesian_subtract (FfCartesian a, FfCartesian b)
{
  return ff_cartesian_add (a, -1, b);
}

static inline double
ff_cartesian_dot (FfCartesian a, FfCartesian b)
{
  return (a.at[0] * b.at[0] + a.at[2] * b.at[2]) + (a.at[1] * b.at[1] + a.at[3] * b.at[3]);
}

static inline double
ff_cartesian_distance (FfCartesian a, FfCartesian b)
{
  FfCartesian offset = ff_cartesian_subtract (a, b);

  return sqrt (ff_cartesian_dot (offset, offset));
}

/* Returns the point nearest to @self that is within @radius of @centre. */
static inline FfCartesian
ff_cartesian_clamp (FfCartesian self, FfCartesian centre, double radius)
{
  FfCartesian offset = ff_cartesian_subtract (self, centre);
  double square = ff_cartesian_dot (offset, offset);

  return square > radius * radius ? ff_cartesian_add (centre, radius / sqrt (square), offset)
                                  : self;
}
