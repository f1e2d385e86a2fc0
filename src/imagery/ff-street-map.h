/* Tiles, laid out on a view of the Web Mercator square. */
#pragma once

#include "base/ff-view.h"
#include "imagery/ff-tiles.h"

/* Each FfTile in view, from the middle outwards, of the zoom that is nearest to the view's scale.
 */
GArray *ff_street_map_list (const FfView *view, int max_zoom);

/* Others that are in memory stand in for those that are not. */
void ff_street_map_draw (FfTiles *tiles, const FfView *view, int max_zoom, cairo_t *cr);
