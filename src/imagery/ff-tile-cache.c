#include "imagery/ff-tile-cache.h"

#include <glib/gstdio.h>

#define FORMAT "(xss@ay)"
#define TYPE G_VARIANT_TYPE ("(xssay)")

/* Eviction frees this much more than is needed, so that the folder is seldom scanned. */
#define EVICTION_FRACTION 0.1

struct _FfTileCache
{
  char *folder;
  gint64 max_bytes;

  GMutex lock;
  gint64 free_bytes; /* a lower bound, under the lock; 0 until the folder is first scanned */
};

typedef struct
{
  char *path;
  gint64 size, time;
} File;

void
ff_cached_tile_clear (FfCachedTile *self)
{
  g_clear_pointer (&self->etag, g_free);
  g_clear_pointer (&self->last_modified, g_free);
  g_clear_pointer (&self->body, g_bytes_unref);
}

FfTileCache *
ff_tile_cache_new (const char *folder, gint64 max_bytes)
{
  FfTileCache *self = g_new0 (FfTileCache, 1);

  self->folder = g_strdup (folder);
  self->max_bytes = max_bytes;
  g_mutex_init (&self->lock);
  return self;
}

void
ff_tile_cache_free (FfTileCache *self)
{
  g_mutex_clear (&self->lock);
  g_free (self->folder);
  g_free (self);
}

static char *
get_path (const FfTileCache *self, const char *url)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, url, -1);

  return g_build_filename (self->folder, name, NULL);
}

gboolean
ff_tile_cache_read (FfTileCache *self, const char *url, FfCachedTile *tile)
{
  g_autofree char *path = get_path (self, url);
  g_autoptr (GVariant) record = NULL, body = NULL;
  char *contents;
  gsize size;

  if (!g_file_get_contents (path, &contents, &size, NULL))
    return FALSE;

  g_utime (path, NULL);
  record =
      g_variant_ref_sink (g_variant_new_from_data (TYPE, contents, size, FALSE, g_free, contents));
  g_variant_get (record, FORMAT, &tile->expiry, &tile->etag, &tile->last_modified, &body);
  tile->body = g_variant_get_data_as_bytes (body);
  return TRUE;
}

static void
file_clear (gpointer file)
{
  g_free (((File *) file)->path);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const gint64 difference = ((const File *) b)->time - ((const File *) a)->time;

  return (difference > 0) - (difference < 0);
}

static GArray *
list_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GArray *files = g_array_new (FALSE, FALSE, sizeof (File));
  const char *name;

  g_array_set_clear_func (files, file_clear);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      File file = { g_build_filename (folder, name, NULL) };
      GStatBuf status;

      if (g_lstat (file.path, &status) == 0)
        file = (File){ file.path, status.st_size,
                       status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000 };
      g_array_append_val (files, file);
    }

  g_array_sort (files, compare_newest_first);
  return files;
}

/* Deletes the oldest files until @size more bytes fit. It lists and sorts the whole folder. */
static void
evict (FfTileCache *self, gint64 size)
{
  g_autoptr (GArray) files = list_files (self->folder);
  const gint64 wanted = size + (gint64) (EVICTION_FRACTION * (double) self->max_bytes);
  gint64 total = 0;

  self->free_bytes = self->max_bytes;
  for (guint i = 0; i < files->len; i++)
    {
      const File *file = &g_array_index (files, File, i);

      total += file->size;
      if (total + wanted <= self->max_bytes || g_unlink (file->path) != 0)
        self->free_bytes -= file->size;
    }
}

void
ff_tile_cache_write (FfTileCache *self, const char *url, const FfCachedTile *tile)
{
  g_autofree char *path = get_path (self, url);
  g_autoptr (GVariant) record = g_variant_ref_sink (
      g_variant_new (FORMAT, tile->expiry, tile->etag, tile->last_modified,
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, tile->body, TRUE)));
  const gint64 size = (gint64) g_variant_get_size (record);

  g_mutex_lock (&self->lock);
  if (size > self->free_bytes)
    evict (self, size);
  if (size <= self->free_bytes && g_mkdir_with_parents (self->folder, 0700) == 0 &&
      g_file_set_contents (path, g_variant_get_data (record), size, NULL))
    self->free_bytes -= size;
  g_mutex_unlock (&self->lock);
}

void
ff_tile_cache_remove (FfTileCache *self, const char *url)
{
  g_autofree char *path = get_path (self, url);

  g_unlink (path);
}
