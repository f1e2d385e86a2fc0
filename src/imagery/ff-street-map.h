/* Lays out map tiles on a view whose world is the Web Mercator unit square, as a "slippy map"
 * does. It keeps no state. Drawing reads an FfTileLoader, so it belongs on the main thread. */

#pragma once

#include "base/ff-view.h"
#include "imagery/ff-tile-loader.h"

/* Returns a new array of the FfTileLoader in view, nearest to the middle first, at the zoom level
 * that best fits the view's scale. */
GArray *ff_street_map_list (const FfView *view, int max_zoom);

/* Draws the tiles in view. A tile that is not in memory is replaced by coarser or finer ones. */
void ff_street_map_draw (FfTileLoader *tiles, const FfView *view, int max_zoom, cairo_t *cr);
