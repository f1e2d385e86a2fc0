/* Where a picture lies. North is up, and its pixels are evenly spaced in degrees. */
#pragma once

#include "base/io/ff-source.h"
#include "geo/ff-gps-location.h"

/* The outer corners of its outermost pixels. It may reach across the 180th meridian. */
typedef struct
{
  FfGpsLocation south_west, north_east;
} FfCorners;

/* Says what is wrong with them, or returns NULL. */
const char *ff_corners_find_fault (const FfCorners *self);

/* In degrees, from the west side eastwards. */
double ff_corners_get_width (const FfCorners *self);

/* From the world file of a picture that has so many pixels. See docs/map.md. */
gboolean ff_corners_read_world_file (
    FfCorners *self, const FfSource *source, int width, int height, GError **error);

/* The same from a file. It blocks. */
gboolean
ff_corners_load_world_file (FfCorners *self, GFile *file, int width, int height, GError **error);

/* The world file beside @image, or NULL: for map.png, map.pgw, map.pngw or map.wld. It blocks. */
GFile *ff_corners_find_world_file (GFile *image);
