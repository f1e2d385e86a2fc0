/* FfTileLoader loads the visible tiles of one server, first from the disk cache and then from the
 * network, and keeps the recently used ones in memory. It downloads only visible tiles, or a
 * coarser tile in place of one that the server does not have. If the server refuses requests or
 * cannot be reached, it retries with exponential backoff.
 *
 * The map's background owns it. Use it on the main thread only; it runs its requests in GTasks.
 *
 * Signals:
 *   changed: a tile has been loaded, or the status has changed.
 */

#pragma once

#include "imagery/ff-tile-server.h"

#define FF_TYPE_TILE_LOADER (ff_tile_loader_get_type ())
G_DECLARE_FINAL_TYPE (FfTileLoader, ff_tile_loader, FF, TILE_LOADER, GObject)

FfTileLoader *ff_tile_loader_new (const char *url_template);

/* Takes ownership of @tiles, an array of the FfTile values in view, most important first.
 * Requests for other tiles are cancelled. */
void ff_tile_loader_set_visible (FfTileLoader *self, GArray *tiles);

/* Returns the tile's image, or NULL if it is not in memory. It is valid until the main loop next
 * runs. */
cairo_surface_t *ff_tile_loader_peek (FfTileLoader *self, FfTile tile);

/* Returns the most severe failure of the server or of a visible tile, or FF_TILE_OK if there
 * is none. */
FfTileStatus ff_tile_loader_get_status (FfTileLoader *self);

/* Whether a request is running or about to start, not counting those that wait for a backoff to
 * end. */
gboolean ff_tile_loader_is_busy (FfTileLoader *self);
