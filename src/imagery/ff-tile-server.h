/* A tile server, with the disk cache in front of it. Its calls block, and any thread may make them.
 */
#pragma once

#include "imagery/ff-image.h"
#include "imagery/ff-tile.h"

#define FF_TILE_CONNECTIONS 2

#define FF_TYPE_TILE_SERVER (ff_tile_server_get_type ())
G_DECLARE_FINAL_TYPE (FfTileServer, ff_tile_server, FF, TILE_SERVER, GObject)

typedef enum
{
  FF_TILE_FRESH,
  FF_TILE_NEEDS_FETCH, /* the server must be asked. There may be a stale image meanwhile */
  FF_TILE_ABSENT,      /* it has no such tile */
  FF_TILE_BROKEN,      /* its answer was of no use */
  FF_TILE_REFUSED,     /* it wants no requests for now */
  FF_TILE_UNREACHABLE,
} FfTileOutcome;

typedef struct
{
  FfTileOutcome status;
  cairo_surface_t *image; /* the caller's, or NULL */
  double retry_after;     /* the seconds for which it has asked to be left alone */
} FfTileResult;

/* @pattern has a host; see ff_tile_get_host(). */
FfTileServer *ff_tile_server_new (const char *url_template);

/* From the cache alone. */
FfTileResult ff_tile_server_read_cached (FfTileServer *self, FfTile tile);

FfTileResult ff_tile_server_fetch (FfTileServer *self, FfTile tile, GCancellable *cancellable);
