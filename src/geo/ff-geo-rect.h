/* A rectangle of latitudes and longitudes, edges included, as a plain value. Across the 180th
 * meridian, its east lies beyond 180°. */
#pragma once

#include "geo/ff-bounds.h"

typedef struct
{
  FfRange lat, lon;
} FfGeoRect;

/* Longitudes are compared as they are. */
static inline gboolean
ff_geo_rect_contains (const FfGeoRect *self, FfGpsLocation location)
{
  return location.lat >= self->lat.min && location.lat <= self->lat.max &&
         location.lon >= self->lon.min && location.lon <= self->lon.max;
}

/* The same place, with the longitude that is nearest to the rectangle's. */
FfGpsLocation ff_geo_rect_unwrap (const FfGeoRect *self, FfGpsLocation location);

/* Whether @location is in the rectangle and in none of @boxes. */
gboolean ff_geo_rect_is_open (const FfGeoRect *self,
                              const FfGeoRect *boxes,
                              guint n_boxes,
                              FfGpsLocation location);
