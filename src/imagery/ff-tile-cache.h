/* FfTileCache stores downloaded tiles on disk, one file per URL, and evicts the least recently
 * used (LRU) when it is full. A file's modification time records its last use. Errors are
 * ignored, because every tile can be fetched again.
 *
 * The FfTileServer owns it, and any thread may use it. SoupCache is not used because it returns
 * no stale tile when offline, and loses its contents in a crash.
 */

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

/* Fills in @tile and marks it as just used. Returns FALSE if @url is not cached. */
gboolean ff_tile_cache_read (FfTileCache *self, const char *url, FfCachedTile *tile);
void ff_tile_cache_write (FfTileCache *self, const char *url, const FfCachedTile *tile);
void ff_tile_cache_remove (FfTileCache *self, const char *url);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfCachedTile, ff_cached_tile_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfTileCache, ff_tile_cache_free)
