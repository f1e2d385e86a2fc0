/* FfTile identifies one square of a tile server's Web Mercator map, in the XYZ scheme. It is a
 * plain value, and any thread may call these functions. */

#pragma once

#include <glib.h>

#define FF_TILE_SIDE 256 /* in pixels, at its native scale */

/* A zoom level has 2^zoom columns and rows, counted from 0 in the north-west. */
typedef struct
{
  int zoom, x, y;
} FfTile;

/* Returns a new URL with the {z}, {x} and {y} of @url_template filled in. */
char *ff_tile_get_url (FfTile tile, const char *url_template);

/* Returns the host as a new string, or NULL unless @url_template is an HTTP or HTTPS URL with
 * all of {z}, {x} and {y}. */
char *ff_tile_get_host (const char *url_template);
