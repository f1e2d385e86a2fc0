#include "imagery/ff-tile-loader.h"

#define MAX_CACHE_READS 4   /* at once */
#define MAX_UNUSED_TILES 96 /* tiles in memory that are out of view */

/* In seconds. */
#define ZOOM_DELAY 0.15 /* so that levels passed in a zoom animation are not fetched */
#define MIN_BACKOFF 2
#define MAX_BACKOFF 600
#define MAX_RETRY_AFTER (24 * 3600)
#define BROKEN_RETRY_DELAY 30

typedef struct
{
  FfTile tile; /* must be first: an entry is its own key in the hash table */
  cairo_surface_t *image;
  gboolean is_cache_checked;
  FfTileStatus status;
  gint64 result_time;
  GCancellable *cancellable;

  guint last_used;      /* the last generation in which it was visible or a fallback */
  guint last_fetchable; /* the last in which it could be downloaded */
} Entry;

struct _FfTileLoader
{
  GObject parent_instance;

  FfTileServer *server;
  GHashTable *entries;
  GArray *wanted;
  guint generation; /* counts the calls of update() */
  int n_cache_reads, n_fetches;

  FfTileStatus server_status, status;
  double backoff;
  gint64 backoff_end, zoom_end; /* monotonic */
  gboolean is_fetch_delayed;    /* a fetch is waiting for one of those two times */
  guint timer;
};

G_DEFINE_FINAL_TYPE (FfTileLoader, ff_tile_loader, G_TYPE_OBJECT)

static guint changed_signal;

static void update (FfTileLoader *self);

static gint64
get_time_in (double seconds)
{
  return g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
}

/* Requests */

typedef struct
{
  FfTile tile;
  gboolean is_fetch;
  FfTileResult result;
  GWeakRef owner;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->result.image, cairo_surface_destroy);
  g_weak_ref_clear (&request->owner);
  g_free (request);
}

static void
run_request (GTask *task, gpointer server, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->result = request->is_fetch ? ff_tile_server_fetch (server, request->tile, cancellable)
                                      : ff_tile_server_read_cached (server, request->tile);
  g_task_return_boolean (task, TRUE);
}

static gboolean
needs_backoff (FfTileStatus status)
{
  return status == FF_TILE_REFUSED || status == FF_TILE_UNREACHABLE;
}

/* Exponential backoff: the delay doubles with each failure, and a success resets it. A result
 * that arrives during a backoff does neither, because its request was sent before the backoff
 * began. */
static void
update_backoff (FfTileLoader *self, const FfTileResult *result)
{
  const gboolean is_backing_off = get_time_in (0) < self->backoff_end;

  if (needs_backoff (result->status))
    {
      gint64 end;

      if (!is_backing_off)
        self->backoff = CLAMP (2 * self->backoff, MIN_BACKOFF, MAX_BACKOFF);
      end = get_time_in (CLAMP (result->retry_after, self->backoff, MAX_RETRY_AFTER));
      self->backoff_end = MAX (self->backoff_end, end);
      self->server_status = result->status;
    }
  else if (!is_backing_off)
    {
      self->backoff = 0;
      self->server_status = FF_TILE_OK;
    }
}

static void
apply_result (FfTileLoader *self, Entry *entry, Request *request)
{
  FfTileResult *result = &request->result;

  if (request->is_fetch)
    update_backoff (self, result);

  entry->is_cache_checked = TRUE;
  entry->status = needs_backoff (result->status) ? FF_TILE_NEEDS_FETCH : result->status;
  entry->result_time = get_time_in (0);
  if (result->image != NULL)
    {
      g_clear_pointer (&entry->image, cairo_surface_destroy);
      entry->image = g_steal_pointer (&result->image);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
on_request_done (GObject *server, GAsyncResult *task, gpointer user_data)
{
  Request *request = g_task_get_task_data (G_TASK (task));
  g_autoptr (FfTileLoader) self = g_weak_ref_get (&request->owner);
  Entry *entry;

  if (self == NULL)
    return;

  entry = g_hash_table_lookup (self->entries, &request->tile);
  *(request->is_fetch ? &self->n_fetches : &self->n_cache_reads) -= 1;
  g_clear_object (&entry->cancellable);

  /* The failure of a cancelled fetch says nothing about the server, so it is ignored. */
  if (g_task_propagate_boolean (G_TASK (task), NULL) || !request->is_fetch ||
      request->result.status == FF_TILE_OK || request->result.status == FF_TILE_REFUSED)
    apply_result (self, entry, request);
  update (self);
}

static void
start_request (FfTileLoader *self, Entry *entry)
{
  Request *request =
      g_memdup2 (&(Request){ entry->tile, entry->is_cache_checked }, sizeof *request);
  g_autoptr (GTask) task = NULL;

  *(request->is_fetch ? &self->n_fetches : &self->n_cache_reads) += 1;
  g_weak_ref_init (&request->owner, self);
  entry->cancellable = g_cancellable_new ();
  task = g_task_new (self->server, entry->cancellable, on_request_done, NULL);
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, run_request);
}

/* Scheduling */

static Entry *
ensure_entry (FfTileLoader *self, FfTile tile)
{
  Entry *entry = g_hash_table_lookup (self->entries, &tile);

  if (entry == NULL)
    g_hash_table_add (self->entries, entry = g_memdup2 (&(Entry){ tile }, sizeof *entry));
  return entry;
}

static void
fetch_if_needed (FfTileLoader *self, Entry *entry)
{
  entry->last_fetchable = self->generation;
  if (entry->status != FF_TILE_NEEDS_FETCH &&
      (entry->status != FF_TILE_BROKEN || entry->result_time > get_time_in (-BROKEN_RETRY_DELAY)))
    return;

  if (get_time_in (0) < MAX (self->backoff_end, self->zoom_end))
    self->is_fetch_delayed = TRUE;
  else if (entry->cancellable == NULL && self->n_fetches < FF_TILE_CONNECTIONS)
    start_request (self, entry);
}

/* Starts the next request that @tile needs, and returns its status. While it has no image, its
 * ancestors are loaded as fallbacks: from the cache, or from the server if that lacks the tile. */
static FfTileStatus
load_tile (FfTileLoader *self, FfTile tile, gboolean may_fetch)
{
  Entry *entry = ensure_entry (self, tile);
  FfTileStatus coarser = FF_TILE_NOT_FOUND;

  entry->last_used = self->generation;
  if (!entry->is_cache_checked)
    {
      if (entry->cancellable == NULL && self->n_cache_reads < MAX_CACHE_READS)
        start_request (self, entry);
      return FF_TILE_OK;
    }

  if (may_fetch)
    fetch_if_needed (self, entry);
  if (entry->image != NULL)
    return FF_TILE_OK;

  if (tile.zoom > 0)
    coarser = load_tile (self, (FfTile){ tile.zoom - 1, tile.x / 2, tile.y / 2 },
                         may_fetch && entry->status == FF_TILE_NOT_FOUND);
  if (entry->status == FF_TILE_NOT_FOUND)
    return coarser;
  return entry->status == FF_TILE_BROKEN ? FF_TILE_BROKEN : FF_TILE_OK;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return (int) (((const Entry *) b)->last_used - ((const Entry *) a)->last_used);
}

/* Cancels the requests that are no longer needed, and frees all but the most recently used of
 * the tiles that are out of view. */
static void
cancel_and_evict (FfTileLoader *self)
{
  g_autoptr (GList) entries =
      g_list_sort (g_hash_table_get_values (self->entries), compare_latest_first);
  int n_unused = 0;

  for (GList *link = entries; link != NULL; link = link->next)
    {
      Entry *entry = link->data;

      if (entry->cancellable != NULL && entry->last_fetchable != self->generation)
        g_cancellable_cancel (entry->cancellable);
      if (entry->cancellable == NULL && entry->last_used != self->generation &&
          ++n_unused > MAX_UNUSED_TILES)
        g_hash_table_remove (self->entries, entry);
    }
}

static void
on_timer (gpointer self)
{
  FF_TILE_LOADER (self)->timer = 0;
  update (self);
}

static void
update_at (FfTileLoader *self, gint64 time)
{
  const gint64 wait = time - get_time_in (0);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once ((MAX (wait, 0) + 999) / 1000, on_timer, self);
}

static void
update (FfTileLoader *self)
{
  FfTileStatus status = self->server_status;

  self->generation++;
  self->is_fetch_delayed = FALSE;
  for (guint i = 0; i < self->wanted->len; i++)
    {
      const FfTileStatus tile_status =
          load_tile (self, g_array_index (self->wanted, FfTile, i), TRUE);

      status = MAX (status, tile_status);
    }

  cancel_and_evict (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->is_fetch_delayed)
    update_at (self, MAX (self->backoff_end, self->zoom_end));

  if (status != self->status)
    {
      self->status = status;
      g_signal_emit (self, changed_signal, 0);
    }
}

static int
get_zoom (const GArray *tiles)
{
  return tiles->len > 0 ? g_array_index (tiles, FfTile, 0).zoom : -1;
}

void
ff_tile_loader_set_visible (FfTileLoader *self, GArray *tiles)
{
  g_autoptr (GArray) before = NULL;

  g_return_if_fail (FF_IS_TILE_LOADER (self));

  before = self->wanted;

  self->wanted = tiles;
  if (get_zoom (tiles) != get_zoom (before))
    self->zoom_end = get_time_in (ZOOM_DELAY);
  if (tiles->len != before->len ||
      (tiles->len > 0 && memcmp (tiles->data, before->data, tiles->len * sizeof (FfTile)) != 0))
    update_at (self, 0);
}

cairo_surface_t *
ff_tile_loader_peek (FfTileLoader *self, FfTile tile)
{
  const Entry *entry;

  g_return_val_if_fail (FF_IS_TILE_LOADER (self), NULL);

  entry = g_hash_table_lookup (self->entries, &tile);

  return entry != NULL ? entry->image : NULL;
}

FfTileStatus
ff_tile_loader_get_status (FfTileLoader *self)
{
  g_return_val_if_fail (FF_IS_TILE_LOADER (self), FF_TILE_OK);

  return self->status;
}

gboolean
ff_tile_loader_is_busy (FfTileLoader *self)
{
  g_return_val_if_fail (FF_IS_TILE_LOADER (self), FALSE);

  return self->n_cache_reads + self->n_fetches > 0 ||
         (self->timer != 0 && get_time_in (0) >= self->backoff_end);
}

/* The object */

static guint
tile_hash (gconstpointer key)
{
  const FfTile *tile = key;

  return ((guint) tile->x * 40503 + tile->y) * 31 + tile->zoom;
}

static gboolean
tile_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (FfTile)) == 0;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_cancellable_cancel (entry->cancellable);
  g_clear_object (&entry->cancellable);
  g_clear_pointer (&entry->image, cairo_surface_destroy);
  g_free (entry);
}

static void
ff_tile_loader_finalize (GObject *object)
{
  FfTileLoader *self = FF_TILE_LOADER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->entries);
  g_array_unref (self->wanted);
  g_object_unref (self->server);

  G_OBJECT_CLASS (ff_tile_loader_parent_class)->finalize (object);
}

static void
ff_tile_loader_class_init (FfTileLoaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_tile_loader_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_TILE_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ff_tile_loader_init (FfTileLoader *self)
{
  self->entries = g_hash_table_new_full (tile_hash, tile_equal, entry_free, NULL);
  self->wanted = g_array_new (FALSE, FALSE, sizeof (FfTile));
}

FfTileLoader *
ff_tile_loader_new (const char *url_template)
{
  FfTileLoader *self = g_object_new (FF_TYPE_TILE_LOADER, NULL);

  self->server = ff_tile_server_new (url_template);
  return self;
}
