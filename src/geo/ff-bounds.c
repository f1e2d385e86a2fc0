#include "geo/ff-bounds.h"

#include <math.h>

static void
range_add (FfRange *range, double value)
{
  range->min = MIN (range->min, value);
  range->max = MAX (range->max, value);
}

static double
range_length (FfRange range)
{
  return range.max - range.min;
}

FfBounds
ff_bounds_empty (void)
{
  const FfRange nothing = { INFINITY, -INFINITY };

  return (FfBounds){ nothing, nothing, nothing };
}

gboolean
ff_bounds_is_empty (const FfBounds *self)
{
  return self->lat.min > self->lat.max;
}

void
ff_bounds_add (FfBounds *self, FfGpsLocation location)
{
  range_add (&self->lat, location.lat);
  range_add (&self->lon, location.lon);
  range_add (&self->pacific_lon, location.lon < 0 ? location.lon + 360 : location.lon);
}

FfRange
ff_bounds_get_longitudes (const FfBounds *self)
{
  return range_length (self->pacific_lon) < range_length (self->lon) ? self->pacific_lon
                                                                     : self->lon;
}

FfGpsLocation
ff_bounds_get_centre (const FfBounds *self)
{
  FfRange lon = ff_bounds_get_longitudes (self);

  return (FfGpsLocation){ (self->lat.min + self->lat.max) / 2,
                          ff_longitude_wrap ((lon.min + lon.max) / 2) };
}

double
ff_bounds_get_size (const FfBounds *self)
{
  double narrowing = cos (ff_bounds_get_centre (self).lat * FF_RADIANS_PER_DEGREE);
  double width = range_length (ff_bounds_get_longitudes (self)) * narrowing;

  return MAX (width, range_length (self->lat)) * FF_METRES_PER_DEGREE;
}
