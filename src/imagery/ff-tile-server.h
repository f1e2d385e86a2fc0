/* FfTileServer is the HTTP client for one tile server, with a disk cache that follows the HTTP
 * caching headers and revalidates stale tiles with conditional requests.
 *
 * FfTileLoader and its running tasks hold references to it. Its calls block, and any thread may
 * make them.
 */

#pragma once

#include "imagery/ff-image.h"
#include "imagery/ff-tile.h"

#define FF_TILE_CONNECTIONS 2

#define FF_TYPE_TILE_SERVER (ff_tile_server_get_type ())
G_DECLARE_FINAL_TYPE (FfTileServer, ff_tile_server, FF, TILE_SERVER, GObject)

/* In order of severity, which FfTileLoader relies on. */
typedef enum
{
  FF_TILE_OK,
  FF_TILE_NEEDS_FETCH, /* not cached, or stale; a stale image is still returned */
  FF_TILE_NOT_FOUND,   /* the server has no such tile */
  FF_TILE_BROKEN,      /* the response was an error or not a usable image */
  FF_TILE_REFUSED,     /* the server accepts no requests for now */
  FF_TILE_UNREACHABLE,
} FfTileStatus;

typedef struct
{
  FfTileStatus status;
  cairo_surface_t *image; /* owned by the caller; may be NULL */
  double retry_after;     /* seconds, from the Retry-After header */
} FfTileResult;

/* @url_template has {z}, {x} and {y} in it; see ff_tile_get_host(). */
FfTileServer *ff_tile_server_new (const char *url_template);

/* Looks @tile up in the disk cache, without using the network. */
FfTileResult ff_tile_server_read_cached (FfTileServer *self, FfTile tile);

/* Downloads or revalidates @tile, and updates the disk cache. */
FfTileResult ff_tile_server_fetch (FfTileServer *self, FfTile tile, GCancellable *cancellable);
