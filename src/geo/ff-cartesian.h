/* A GPS location as a Cartesian point, a plain value. Three axes place it on the sphere, and a
 * fourth holds its altitude. There is no seam at the 180th meridian or the poles, and a distance
 * needs no trigonometry. ff_cartesian_distance() runs along the chord, which is short by a
 * millionth at 30 km, and by a thousandth at 1,000 km. */
#pragma once

#include "geo/ff-gps-location.h"

#include <math.h>

#define FF_CARTESIAN_AXES 4

/* Within this many metres the Earth is flat enough: a chord is short by three millionths. */
#define FF_FLAT_METRES 50000.0

typedef struct
{
  double at[FF_CARTESIAN_AXES]; /* metres */
} FfCartesian;

FfCartesian ff_cartesian_from_location (FfGpsLocation location);

/* Projects the point back onto the sphere. */
FfGpsLocation ff_cartesian_to_location (FfCartesian self);

/* The azimuthal equidistant projection onto the plane that touches the sphere at @centre, which
 * keeps distances and directions from there; and its inverse. */
FfCartesian ff_cartesian_project (FfCartesian self, FfCartesian centre);
FfCartesian ff_cartesian_unproject (FfCartesian self, FfCartesian centre);

/* Like ff_cartesian_clamp(), but along the great circle. */
FfCartesian ff_cartesian_clamp_on_sphere (FfCartesian self, FfCartesian centre, double radius);

/* For ff_cartesian_arc_distance() alone. */
double ff_cartesian_measure_arc (const FfCartesian *a, const FfCartesian *b);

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

/* Follows the great circle beyond FF_FLAT_METRES. It lies between the chord and
 * ff_gps_location_distance(). */
static inline double
ff_cartesian_arc_distance (const FfCartesian *a, const FfCartesian *b)
{
  const double chord = ff_cartesian_distance (*a, *b);

  return G_LIKELY (chord < FF_FLAT_METRES) ? chord : ff_cartesian_measure_arc (a, b);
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
