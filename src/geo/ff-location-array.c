/* The bound is the haversine formula, with the sine and the arcsine replaced by the first two
 * terms of their series. Both then fall short. */

#include "config.h"

#include "geo/ff-location-array.h"

#include <float.h>
#include <math.h>

/* These cover the rounding errors of both formulas, and underflow. */
#define SLACK_FACTOR (1 - 9 * DBL_EPSILON)
#define SLACK_METRES 1e-100

/* Across the 180th meridian, the haversine formula's error is absolute. */
#define FULL_TURN_DEGREES (360 - 1e-12)

struct _FfLocationArray
{
  double *lats; /* radians */
  double *cosines;
  double *lons; /* degrees */
  double *alts;
};

FfLocationArray *
ff_location_array_new (guint length)
{
  FfLocationArray *self = g_new (FfLocationArray, 1);

  *self = (FfLocationArray){ g_new (double, length), g_new (double, length), g_new (double, length),
                             g_new (double, length) };
  return self;
}

void
ff_location_array_free (FfLocationArray *self)
{
  g_free (self->lats);
  g_free (self->cosines);
  g_free (self->lons);
  g_free (self->alts);
  g_free (self);
}

void
ff_location_array_set (FfLocationArray *self, guint index, FfGpsLocation location)
{
  self->lats[index] = location.lat * FF_RADIANS_PER_DEGREE;
  self->cosines[index] = cos (self->lats[index]);
  self->lons[index] = location.lon;
  self->alts[index] = location.alt;
}

/* On the unit circle, for an angle of at most π. */
static inline double
bound_squared_chord (double angle)
{
  return angle * angle * (1 - angle * angle * (1.0 / 12));
}

G_ALWAYS_INLINE static inline void
bound_distances (const FfLocationArray *self,
                 guint count,
                 FfGpsLocation from,
                 double *restrict bounds)
{
  const double lat = from.lat * FF_RADIANS_PER_DEGREE, cosine = cos (lat);

  for (guint i = 0; i < count; i++)
    {
      const double direct = fabs (self->lons[i] - from.lon), wrapped = FULL_TURN_DEGREES - direct;
      const double degrees = MIN (direct, wrapped);
      const double across = (degrees + fabs (degrees)) * (FF_RADIANS_PER_DEGREE / 2);
      const double chord = bound_squared_chord (self->lats[i] - lat) +
                           cosine * self->cosines[i] * bound_squared_chord (across);
      const double arc = chord * (1 + chord * (1.0 / 12)) * (FF_EARTH_RADIUS * FF_EARTH_RADIUS);
      const double climb = self->alts[i] - from.alt;
      const double distance = sqrt (arc + climb * climb) * SLACK_FACTOR - SLACK_METRES;

      bounds[i] = MIN (distance, 1e150); /* in case the square has overflowed */
    }
}

#if FF_HAVE_X86_KERNELS
__attribute__ ((target ("avx2"))) static void
bound_distances_avx2 (const FfLocationArray *self,
                      guint count,
                      FfGpsLocation from,
                      double *restrict bounds)
{
  bound_distances (self, count, from, bounds);
}
#endif

void
ff_location_array_bound_distances (const FfLocationArray *self,
                                   guint count,
                                   FfGpsLocation from,
                                   double *restrict bounds)
{
#if FF_HAVE_X86_KERNELS
  if (__builtin_cpu_supports ("avx2"))
    {
      bound_distances_avx2 (self, count, from, bounds);
      return;
    }
#endif
  bound_distances (self, count, from, bounds);
}
