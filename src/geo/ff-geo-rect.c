#include "geo/ff-geo-rect.h"

#include <math.h>

FfGpsLocation
ff_geo_rect_unwrap (const FfGeoRect *self, FfGpsLocation location)
{
  if (location.lon < self->lon.min || location.lon > self->lon.max)
    location.lon -= 360 * round ((location.lon - (self->lon.min + self->lon.max) / 2) / 360);
  return location;
}

gboolean
ff_geo_rect_is_open (const FfGeoRect *self,
                     const FfGeoRect *boxes,
                     guint n_boxes,
                     FfGpsLocation location)
{
  location = ff_geo_rect_unwrap (self, location);
  for (guint i = 0; i < n_boxes; i++)
    if (ff_geo_rect_contains (&boxes[i], location))
      return FALSE;

  return ff_geo_rect_contains (self, location);
}
