/* The georeference of a background image, as a plain value, and the world files that give it.
 * North is up, and the pixels are evenly spaced in degrees. Any thread may call these functions. */
#pragma once

#include "base/io/ff-source.h"
#include "geo/ff-gps-location.h"

/* The outer corners of the outermost pixels. The image may cross the 180th meridian. */
typedef struct
{
  FfGpsLocation south_west, north_east;
} FfCorners;

/* Returns NULL if the corners are valid, or else a static, translated message. */
const char *ff_corners_validate (const FfCorners *self);

/* In degrees, from the west side eastwards. */
double ff_corners_get_width (const FfCorners *self);

/* Reads the world file of an image of @width by @height pixels. See docs/map.md. */
gboolean ff_corners_read_world_file (
    FfCorners *self, const FfSource *source, int width, int height, GError **error);

/* Does the same from a file, with blocking I/O. */
gboolean
ff_corners_load_world_file (FfCorners *self, GFile *file, int width, int height, GError **error);

/* Returns the world file beside @image, or NULL. For map.png that is map.pgw, map.pngw or
 * map.wld. It uses blocking I/O. */
GFile *ff_corners_find_world_file (GFile *image);
