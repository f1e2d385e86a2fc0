/* The squares into which a tile server cuts the Web Mercator world, and their addresses. */
#pragma once

#include <glib.h>

#define FF_TILE_SIDE 256 /* pixels, as it is meant to be shown */

/* There are 2 to the power of @zoom each way, from 0 in the north-west. */
typedef struct
{
  int zoom, x, y;
} FfTile;

/* Fills in the {z}, {x} and {y} of a server's address. */
char *ff_tile_get_address (FfTile tile, const char *url_template);

/* Returns NULL unless @pattern is a web address with all three. */
char *ff_tile_get_host (const char *url_template);
