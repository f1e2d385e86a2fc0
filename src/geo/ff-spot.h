/* A place as a point in four dimensions: three for the sphere, and its altitude. There is no seam
 * at the 180th meridian or the poles, and a distance needs no trigonometry. It runs by the chord,
 * and so is never more than ff_gps_location_distance(): short by a millionth at 30 km, a thousandth
 * at 1,000. */
#pragma once

#include "geo/ff-gps-location.h"

#include <math.h>

#define FF_SPOT_AXES 4

typedef struct
{
  double at[FF_SPOT_AXES]; /* metres */
} FfSpot;

FfSpot ff_spot_from_location (FfGpsLocation location);

/* The place straight above or below it. */
FfGpsLocation ff_spot_to_location (FfSpot self);

/* @a + @factor × @b */
static inline FfSpot
ff_spot_add (FfSpot a, double factor, FfSpot b)
{
  return (FfSpot){ { a.at[0] + factor * b.at[0], a.at[1] + factor * b.at[1],
                     a.at[2] + factor * b.at[2], a.at[3] + factor * b.at[3] } };
}

static inline FfSpot
ff_spot_subtract (FfSpot a, FfSpot b)
{
  return ff_spot_add (a, -1, b);
}

static inline double
ff_spot_dot (FfSpot a, FfSpot b)
{
  return (a.at[0] * b.at[0] + a.at[2] * b.at[2]) + (a.at[1] * b.at[1] + a.at[3] * b.at[3]);
}

static inline double
ff_spot_distance (FfSpot a, FfSpot b)
{
  FfSpot way = ff_spot_subtract (a, b);

  return sqrt (ff_spot_dot (way, way));
}

/* The nearest spot to @self that is within @radius of @centre. */
static inline FfSpot
ff_spot_clamp (FfSpot self, FfSpot centre, double radius)
{
  FfSpot way = ff_spot_subtract (self, centre);
  double square = ff_spot_dot (way, way);

  return square > radius * radius ? ff_spot_add (centre, radius / sqrt (square), way) : self;
}
