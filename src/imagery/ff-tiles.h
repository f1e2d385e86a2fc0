/* The tiles of one server that are in memory, and the errands that get those in view. It asks the
 * server for no others, except a coarser one for a tile that the server does not have.
 *
 * Signals:
 *   changed: a tile has come, or the trouble is another.
 */
#pragma once

#include "imagery/ff-tile-server.h"

#define FF_TYPE_TILES (ff_tiles_get_type ())
G_DECLARE_FINAL_TYPE (FfTiles, ff_tiles, FF, TILES, GObject)

FfTiles *ff_tiles_new (const char *url_template);

/* Takes each FfTile in view, the most wanted first. Requests for any others are cancelled. */
void ff_tiles_want (FfTiles *self, GArray *tiles);

/* Valid until the main loop next runs. NULL if it is not in memory. */
cairo_surface_t *ff_tiles_peek (FfTiles *self, FfTile tile);

/* FF_TILE_FRESH if there is none. */
FfTileOutcome ff_tiles_get_trouble (FfTiles *self);

/* Whether it has an errand under way, or one to begin without a pause for the server's sake.
 * The tests wait on it. */
gboolean ff_tiles_is_busy (FfTiles *self);
