#include "imagery/ff-tiles.h"

#define MOST_RECALLS 4 /* at once */
#define MOST_SPARE 96  /* tiles in memory that are out of view */

/* In seconds. */
#define ZOOM_DELAY 0.15 /* so that the zooms which a glide passes are not fetched */
#define FIRST_BACKOFF 2
#define LONGEST_BACKOFF 600
#define LONGEST_WAIT (24 * 3600)
#define BROKEN_DELAY 30

typedef struct
{
  FfTile tile; /* first, as it is the key */
  cairo_surface_t *image;
  gboolean is_recalled;
  FfTileOutcome outcome;
  gint64 answer_time;
  GCancellable *errand;

  guint seen, needed; /* the last rounds in which it was of use, and had leave to be fetched */
} Entry;

struct _FfTiles
{
  GObject parent_instance;

  FfTileServer *server;
  GHashTable *entries;
  GArray *wanted;
  guint round;
  int n_recalls, n_fetches;

  FfTileOutcome server_trouble, trouble;
  double backoff;
  gint64 backoff_end, zoom_end; /* monotonic */
  gboolean is_held_up;          /* a fetch waits for one of those */
  guint timer;
};

G_DEFINE_FINAL_TYPE (FfTiles, ff_tiles, G_TYPE_OBJECT)

static guint changed_signal;

static void update (FfTiles *self);

static gint64
get_time_in (double seconds)
{
  return g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
}

/* Errands */

typedef struct
{
  FfTile tile;
  gboolean is_fetch;
  FfTileAnswer answer;
  GWeakRef owner;
} Errand;

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->answer.image, cairo_surface_destroy);
  g_weak_ref_clear (&errand->owner);
  g_free (errand);
}

static void
run_errand (GTask *task, gpointer server, gpointer data, GCancellable *cancellable)
{
  Errand *errand = data;

  errand->answer = errand->is_fetch ? ff_tile_server_fetch (server, errand->tile, cancellable)
                                    : ff_tile_server_recall (server, errand->tile);
  g_task_return_boolean (task, TRUE);
}

static gboolean
is_servers_fault (FfTileOutcome outcome)
{
  return outcome == FF_TILE_REFUSED || outcome == FF_TILE_UNREACHABLE;
}

/* The pause doubles each time, but not for a request that was already under way. */
static void
heed_server (FfTiles *self, const FfTileAnswer *answer)
{
  const gboolean is_backing_off = get_time_in (0) < self->backoff_end;

  if (is_servers_fault (answer->outcome))
    {
      if (!is_backing_off)
        self->backoff = CLAMP (2 * self->backoff, FIRST_BACKOFF, LONGEST_BACKOFF);
      self->backoff_end =
          MAX (self->backoff_end, get_time_in (CLAMP (answer->wait, self->backoff, LONGEST_WAIT)));
      self->server_trouble = answer->outcome;
    }
  else if (!is_backing_off)
    {
      self->backoff = 0;
      self->server_trouble = FF_TILE_FRESH;
    }
}

static void
take_answer (FfTiles *self, Entry *entry, Errand *errand)
{
  FfTileAnswer *answer = &errand->answer;

  if (errand->is_fetch)
    heed_server (self, answer);

  entry->is_recalled = TRUE;
  entry->outcome = is_servers_fault (answer->outcome) ? FF_TILE_DUE : answer->outcome;
  entry->answer_time = get_time_in (0);
  if (answer->image != NULL)
    {
      g_clear_pointer (&entry->image, cairo_surface_destroy);
      entry->image = g_steal_pointer (&answer->image);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
on_errand_done (GObject *server, GAsyncResult *result, gpointer user_data)
{
  Errand *errand = g_task_get_task_data (G_TASK (result));
  g_autoptr (FfTiles) self = g_weak_ref_get (&errand->owner);
  Entry *entry;

  if (self == NULL)
    return;

  entry = g_hash_table_lookup (self->entries, &errand->tile);
  *(errand->is_fetch ? &self->n_fetches : &self->n_recalls) -= 1;
  g_clear_object (&entry->errand);

  /* A cancelled request fails, which says nothing about the server. */
  if (g_task_propagate_boolean (G_TASK (result), NULL) || !errand->is_fetch ||
      errand->answer.outcome == FF_TILE_FRESH || errand->answer.outcome == FF_TILE_REFUSED)
    take_answer (self, entry, errand);
  update (self);
}

static void
start_errand (FfTiles *self, Entry *entry)
{
  Errand *errand = g_memdup2 (&(Errand){ entry->tile, entry->is_recalled }, sizeof *errand);
  g_autoptr (GTask) task = NULL;

  *(errand->is_fetch ? &self->n_fetches : &self->n_recalls) += 1;
  g_weak_ref_init (&errand->owner, self);
  entry->errand = g_cancellable_new ();
  task = g_task_new (self->server, entry->errand, on_errand_done, NULL);
  g_task_set_task_data (task, errand, errand_free);
  g_task_run_in_thread (task, run_errand);
}

/* Deciding what to do */

static Entry *
ensure_entry (FfTiles *self, FfTile tile)
{
  Entry *entry = g_hash_table_lookup (self->entries, &tile);

  if (entry == NULL)
    g_hash_table_add (self->entries, entry = g_memdup2 (&(Entry){ tile }, sizeof *entry));
  return entry;
}

static void
fetch_if_due (FfTiles *self, Entry *entry)
{
  entry->needed = self->round;
  if (entry->outcome != FF_TILE_DUE &&
      (entry->outcome != FF_TILE_BROKEN || entry->answer_time > get_time_in (-BROKEN_DELAY)))
    return;

  if (get_time_in (0) < MAX (self->backoff_end, self->zoom_end))
    self->is_held_up = TRUE;
  else if (entry->errand == NULL && self->n_fetches < FF_TILE_CONNECTIONS)
    start_errand (self, entry);
}

/* Until a tile has an image, the cache is searched for a coarser one. Returns its trouble. */
static FfTileOutcome
pursue (FfTiles *self, FfTile tile, gboolean may_fetch)
{
  Entry *entry = ensure_entry (self, tile);
  FfTileOutcome coarser = FF_TILE_ABSENT;

  entry->seen = self->round;
  if (!entry->is_recalled)
    {
      if (entry->errand == NULL && self->n_recalls < MOST_RECALLS)
        start_errand (self, entry);
      return FF_TILE_FRESH;
    }

  if (may_fetch)
    fetch_if_due (self, entry);
  if (entry->image != NULL)
    return FF_TILE_FRESH;

  if (tile.zoom > 0)
    coarser = pursue (self, ff_tile_get_ancestor (tile, 1),
                      may_fetch && entry->outcome == FF_TILE_ABSENT);
  if (entry->outcome == FF_TILE_ABSENT)
    return coarser;
  return entry->outcome == FF_TILE_BROKEN ? FF_TILE_BROKEN : FF_TILE_FRESH;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return (int) (((const Entry *) b)->seen - ((const Entry *) a)->seen);
}

static void
drop_unwanted (FfTiles *self)
{
  g_autoptr (GList) entries =
      g_list_sort (g_hash_table_get_values (self->entries), compare_latest_first);
  int n_spare = 0;

  for (GList *link = entries; link != NULL; link = link->next)
    {
      Entry *entry = link->data;

      if (entry->errand != NULL && entry->needed != self->round)
        g_cancellable_cancel (entry->errand);
      if (entry->errand == NULL && entry->seen != self->round && ++n_spare > MOST_SPARE)
        g_hash_table_remove (self->entries, entry);
    }
}

static void
on_timer (gpointer self)
{
  FF_TILES (self)->timer = 0;
  update (self);
}

static void
update_at (FfTiles *self, gint64 time)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once ((MAX (time - get_time_in (0), 0) + 999) / 1000, on_timer, self);
}

static void
update (FfTiles *self)
{
  FfTileOutcome trouble = self->server_trouble;

  self->round++;
  self->is_held_up = FALSE;
  for (guint i = 0; i < self->wanted->len; i++)
    {
      const FfTileOutcome own = pursue (self, g_array_index (self->wanted, FfTile, i), TRUE);

      trouble = MAX (trouble, own);
    }

  drop_unwanted (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->is_held_up)
    update_at (self, MAX (self->backoff_end, self->zoom_end));

  if (trouble != self->trouble)
    {
      self->trouble = trouble;
      g_signal_emit (self, changed_signal, 0);
    }
}

static int
get_zoom (const GArray *tiles)
{
  return tiles->len > 0 ? g_array_index (tiles, FfTile, 0).zoom : -1;
}

void
ff_tiles_want (FfTiles *self, GArray *tiles)
{
  g_autoptr (GArray) before = self->wanted;

  self->wanted = tiles;
  if (get_zoom (tiles) != get_zoom (before))
    self->zoom_end = get_time_in (ZOOM_DELAY);
  if (tiles->len != before->len ||
      (tiles->len > 0 && memcmp (tiles->data, before->data, tiles->len * sizeof (FfTile)) != 0))
    update_at (self, 0);
}

cairo_surface_t *
ff_tiles_peek (FfTiles *self, FfTile tile)
{
  const Entry *entry = g_hash_table_lookup (self->entries, &tile);

  return entry != NULL ? entry->image : NULL;
}

FfTileOutcome
ff_tiles_get_trouble (FfTiles *self)
{
  return self->trouble;
}

gboolean
ff_tiles_is_busy (FfTiles *self)
{
  return self->n_recalls + self->n_fetches > 0 ||
         (self->timer != 0 && get_time_in (0) >= self->backoff_end);
}

/* The object */

static guint
hash_tile (gconstpointer key)
{
  const FfTile *tile = key;

  return ((guint) tile->x * 40503 + tile->y) * 31 + tile->zoom;
}

static gboolean
are_one_tile (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (FfTile)) == 0;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_cancellable_cancel (entry->errand);
  g_clear_object (&entry->errand);
  g_clear_pointer (&entry->image, cairo_surface_destroy);
  g_free (entry);
}

static void
ff_tiles_finalize (GObject *object)
{
  FfTiles *self = FF_TILES (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->entries);
  g_array_unref (self->wanted);
  g_object_unref (self->server);

  G_OBJECT_CLASS (ff_tiles_parent_class)->finalize (object);
}

static void
ff_tiles_class_init (FfTilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_tiles_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_TILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ff_tiles_init (FfTiles *self)
{
  self->entries = g_hash_table_new_full (hash_tile, are_one_tile, entry_free, NULL);
  self->wanted = g_array_new (FALSE, FALSE, sizeof (FfTile));
}

FfTiles *
ff_tiles_new (const char *pattern)
{
  FfTiles *self = g_object_new (FF_TYPE_TILES, NULL);

  self->server = ff_tile_server_new (pattern);
  return self;
}
