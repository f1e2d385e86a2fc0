/* Tiles on disk, up to a size, past which those go that were used longest ago. Any thread may use
 * it. It fails in silence, since all that it holds can be fetched again.
 *
 * SoupCache would not do: it gives no stale tile when offline, and loses all in a crash. */
#pragma once

#include <glib.h>

typedef struct
{
  gint64 expiry;              /* in seconds since 1970 */
  char *etag, *last_modified; /* empty if the server gave none */
  GBytes *body;
} FfCachedTile;

void ff_cached_tile_clear (FfCachedTile *self);

typedef struct _FfTileCache FfTileCache;

FfTileCache *ff_tile_cache_new (const char *folder, gint64 max_bytes);
void ff_tile_cache_free (FfTileCache *self);

gboolean ff_tile_cache_read (FfTileCache *self, const char *url, FfCachedTile *tile);
void ff_tile_cache_write (FfTileCache *self, const char *url, const FfCachedTile *tile);
void ff_tile_cache_remove (FfTileCache *self, const char *url);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfCachedTile, ff_cached_tile_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfTileCache, ff_tile_cache_free)
