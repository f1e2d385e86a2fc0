#include "pages/pacman/background/ff-background.h"

#include "imagery/ff-image-paint.h"
#include "imagery/ff-street-map.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>

#define OPENSTREETMAP_CREDIT "© OpenStreetMap contributors"

/* How often, and for how long, a view that is not on screen checks whether it has loaded. */
#define POLL_MILLISECONDS 40
#define MAX_POLLS 250

/* The values of the "background" setting. */
typedef enum
{
  KIND_GRID,
  KIND_STREETS,
  KIND_IMAGE,
} Kind;

typedef struct
{
  FfView view;
  int scale_factor;
  guint n_polls;
} Request;

struct _FfBackground
{
  GObject parent_instance;

  GSettings *settings;
  FfView view;
  gboolean is_visible;
  GSList *requests; /* for views that are not on screen; their tasks own them */
  guint load_source;

  Kind kind;
  char *source; /* the URL pattern of the tiles, or the URI of the image */
  char *host;   /* NULL unless a street map with a valid address is chosen */
  int last_zoom;
  FfCorners corners;

  FfTileLoader *tiles; /* outlives a change of kind, so that its server's back-off is kept */
  char *tiles_source;
  FfWork *loading;
  FfBackgroundImage *image;
  char *load_error, *world_file_error;
  gboolean prefers_world_file; /* whether a world file overrides the corners in the settings */
};

G_DEFINE_FINAL_TYPE (FfBackground, ff_background, G_TYPE_OBJECT)

static guint changed_signal;
static guint work_started_signal;

static void
emit_changed (FfBackground *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Returns NULL unless the tiles are those of the chosen background. */
static FfTileLoader *
get_tiles (FfBackground *self)
{
  return self->host != NULL && g_strcmp0 (self->source, self->tiles_source) == 0 ? self->tiles
                                                                                 : NULL;
}

/* Loading */

typedef struct
{
  FfBackgroundImage *image;
  gboolean has_corners; /* from the world file beside it */
  FfCorners corners;
  GError *world_file_error;
} LoadResult;

static void
load_result_free (LoadResult *loaded)
{
  g_clear_pointer (&loaded->image, ff_background_image_free);
  g_clear_error (&loaded->world_file_error);
  g_free (loaded);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoadResult, load_result_free)

static void
load_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *work)
{
  g_autoptr (LoadResult) loaded = g_new0 (LoadResult, 1);
  g_autoptr (GFile) world_file = NULL;
  GError *error = NULL;
  int width, height;

  loaded->image = ff_background_image_load (file, FF_WORK (work), &error);
  if (loaded->image == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  ff_background_image_get_size (loaded->image, &width, &height);
  world_file = ff_corners_find_world_file (file);
  loaded->has_corners =
      world_file != NULL && ff_corners_load_world_file (&loaded->corners, world_file, width, height,
                                                        &loaded->world_file_error);
  g_task_return_pointer (task, g_steal_pointer (&loaded), (GDestroyNotify) load_result_free);
}

static void
apply_result (FfBackground *self, LoadResult *loaded)
{
  self->image = g_steal_pointer (&loaded->image);
  if (loaded->world_file_error != NULL)
    self->world_file_error = ff_message_isolate (loaded->world_file_error->message);
  if (loaded->has_corners &&
      (self->prefers_world_file || ff_corners_validate (&self->corners) != NULL))
    ff_background_write_corners (self->settings, loaded->corners);
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfBackground) self = user_data;
  g_autoptr (LoadResult) loaded = NULL;
  g_autoptr (GError) error = NULL;

  if (g_task_get_cancellable (G_TASK (result)) != G_CANCELLABLE (self->loading))
    return; /* the settings have changed since */

  loaded = g_task_propagate_pointer (G_TASK (result), &error);
  if (loaded != NULL)
    apply_result (self, loaded);
  else
    self->load_error = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                           ? g_strdup (_ ("Opening the picture was stopped."))
                           : ff_message_isolate (error->message);
  self->prefers_world_file = FALSE;
  emit_changed (self);
}

static void
load_image (FfBackground *self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (self->source);
  g_autoptr (GTask) task = NULL;

  self->loading = ff_work_new ();
  task = ff_work_new_task (self->loading, file, on_loaded, g_object_ref (self));
  g_signal_emit (self, work_started_signal, 0, self->loading, _ ("Opening the picture…"));
  g_task_run_in_thread (task, load_in_thread);
}

static GArray *
list_tiles (FfBackground *self)
{
  GArray *tiles = self->is_visible && get_tiles (self) != NULL
                      ? ff_street_map_list (&self->view, self->last_zoom)
                      : g_array_new (FALSE, FALSE, sizeof (FfTile));

  for (GSList *link = self->requests; link != NULL && get_tiles (self) != NULL; link = link->next)
    {
      g_autoptr (GArray) more =
          ff_street_map_list (&((Request *) link->data)->view, self->last_zoom);

      g_array_append_vals (tiles, more->data, more->len);
    }

  return tiles;
}

static void
load_for_view (gpointer data)
{
  FfBackground *self = data;
  const gboolean is_wanted = self->is_visible || self->requests != NULL;

  self->load_source = 0;
  if (is_wanted && self->kind == KIND_IMAGE && *self->source != '\0' && self->loading == NULL)
    load_image (self);

  if (is_wanted && self->host != NULL && get_tiles (self) == NULL)
    {
      g_clear_object (&self->tiles);
      g_free (self->tiles_source);
      self->tiles_source = g_strdup (self->source);
      self->tiles = ff_tile_loader_new (self->source);
      g_signal_connect_swapped (self->tiles, "changed", G_CALLBACK (emit_changed), self);
    }
  if (self->tiles != NULL)
    ff_tile_loader_set_visible (self->tiles, list_tiles (self));
}

/* Loading is deferred, since the view also changes while GTK lays the window out. */
static void
queue_load (FfBackground *self)
{
  if (self->load_source == 0 && (self->kind != KIND_GRID || self->tiles != NULL))
    self->load_source = g_timeout_add_once (0, load_for_view, self);
}

void
ff_background_set_view (FfBackground *self, const FfView *view)
{
  g_return_if_fail (FF_IS_BACKGROUND (self));

  self->is_visible = view != NULL;
  if (view != NULL)
    self->view = *view;
  queue_load (self);
}

/* The settings */

FfCorners
ff_background_read_corners (GSettings *settings)
{
  FfCorners corners = { 0 };

  g_settings_get (settings, "picture-corners", "(dddd)", &corners.south_west.lat,
                  &corners.south_west.lon, &corners.north_east.lat, &corners.north_east.lon);
  return corners;
}

void
ff_background_write_corners (GSettings *settings, FfCorners corners)
{
  g_settings_set (settings, "picture-corners", "(dddd)", corners.south_west.lat,
                  corners.south_west.lon, corners.north_east.lat, corners.north_east.lon);
}

static void
unload (FfBackground *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->loading));
  g_clear_object (&self->loading);
  g_clear_pointer (&self->image, ff_background_image_free);
  g_clear_pointer (&self->load_error, g_free);
  g_clear_pointer (&self->world_file_error, g_free);
  g_clear_pointer (&self->source, g_free);
  g_clear_pointer (&self->host, g_free);
}

static void
read_settings (FfBackground *self)
{
  const Kind kind = g_settings_get_enum (self->settings, "background");
  g_autofree char *source = g_settings_get_string (
      self->settings, kind == KIND_STREETS ? "tile-address" : "picture-file");

  if (kind != self->kind || g_strcmp0 (source, self->source) != 0)
    {
      unload (self);
      self->kind = kind;
      self->host = kind == KIND_STREETS ? ff_tile_get_host (source) : NULL;
      self->source = g_steal_pointer (&source);
    }

  self->last_zoom = g_settings_get_int (self->settings, "tile-last-zoom");
  self->corners = ff_background_read_corners (self->settings);
  queue_load (self);
  emit_changed (self);
}

void
ff_background_choose_image (FfBackground *self, GFile *file)
{
  g_autofree char *last = NULL;
  g_autofree char *uri = g_file_get_uri (file);

  g_return_if_fail (FF_IS_BACKGROUND (self));

  /* Corners that were typed before any image was chosen are meant for this one. */
  last = g_settings_get_string (self->settings, "picture-file");
  if (*last != '\0' && !g_str_equal (last, uri))
    g_settings_reset (self->settings, "picture-corners");

  self->prefers_world_file = TRUE;
  unload (self);
  g_settings_set_string (self->settings, "picture-file", uri);
  read_settings (self);
}

/* What it shows */

const char *
ff_background_get_world_file_error (FfBackground *self)
{
  g_return_val_if_fail (FF_IS_BACKGROUND (self), NULL);

  return self->world_file_error;
}

const FfBackgroundImage *
ff_background_get_image (FfBackground *self)
{
  g_return_val_if_fail (FF_IS_BACKGROUND (self), NULL);

  return self->image;
}

gboolean
ff_background_get_corners (FfBackground *self, FfCorners *corners)
{
  g_return_val_if_fail (FF_IS_BACKGROUND (self), FALSE);

  *corners = self->corners;
  return self->kind == KIND_IMAGE && ff_corners_validate (corners) == NULL;
}

cairo_surface_t *
ff_background_render (FfBackground *self, const FfView *view, int scale_factor)
{
  g_autoptr (cairo_t) cr = NULL;
  cairo_surface_t *image;
  FfCorners corners;

  g_return_val_if_fail (FF_IS_BACKGROUND (self), NULL);

  if (get_tiles (self) == NULL &&
      (self->image == NULL || !ff_background_get_corners (self, &corners)))
    return NULL;

  image = ff_view_new_image (view, CAIRO_FORMAT_ARGB32, scale_factor);
  cr = cairo_create (image);
  if (get_tiles (self) != NULL)
    ff_street_map_draw (self->tiles, view, self->last_zoom, cr);
  else
    ff_background_image_draw (self->image, &self->corners, view, cr);
  return image;
}

static gboolean
is_loading (FfBackground *self)
{
  if (self->load_source != 0)
    return TRUE;
  if (get_tiles (self) != NULL)
    return ff_tile_loader_is_busy (self->tiles);
  return self->loading != NULL && self->image == NULL && self->load_error == NULL;
}

static void
return_rendered (FfBackground *self, GTask *task, const FfView *view, int scale_factor)
{
  g_task_return_pointer (task, ff_background_render (self, view, scale_factor),
                         (GDestroyNotify) cairo_surface_destroy);
}

static gboolean
poll_request (gpointer task)
{
  FfBackground *self = g_task_get_source_object (task);
  Request *request = g_task_get_task_data (task);

  if (is_loading (self) && ++request->n_polls < MAX_POLLS &&
      !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return G_SOURCE_CONTINUE;

  self->requests = g_slist_remove (self->requests, request);
  queue_load (self);
  return_rendered (self, task, &request->view, request->scale_factor);
  return G_SOURCE_REMOVE;
}

void
ff_background_render_async (FfBackground *self,
                            const FfView *view,
                            int scale_factor,
                            gboolean loads,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Request *request;

  g_return_if_fail (FF_IS_BACKGROUND (self));

  task = g_task_new (self, cancellable, callback, user_data);
  if (!loads || self->kind == KIND_GRID)
    {
      return_rendered (self, task, view, scale_factor);
      return;
    }

  request = g_memdup2 (&(Request){ *view, scale_factor }, sizeof *request);
  g_task_set_task_data (task, request, g_free);
  self->requests = g_slist_prepend (self->requests, request);
  queue_load (self);
  g_timeout_add_full (G_PRIORITY_DEFAULT, POLL_MILLISECONDS, poll_request, g_steal_pointer (&task),
                      g_object_unref);
}

char *
ff_background_get_credit (FfBackground *self)
{
  g_return_val_if_fail (FF_IS_BACKGROUND (self), NULL);

  if (self->host == NULL)
    return NULL;

  /* OpenStreetMap's licence requires this credit, whatever the setting says. */
  if (g_str_has_suffix (self->host, "openstreetmap.org"))
    return g_strdup (OPENSTREETMAP_CREDIT);
  return g_settings_get_string (self->settings, "tile-credit");
}

static char *
describe_tile_problem (FfBackground *self)
{
  if (self->host == NULL)
    return g_strdup (_ ("The tile server’s address is not valid."));

  switch (get_tiles (self) != NULL ? ff_tile_loader_get_status (self->tiles) : FF_TILE_OK)
    {
    case FF_TILE_UNREACHABLE:
      return g_strdup (_ ("Offline. Only stored parts of the map show."));
    case FF_TILE_REFUSED:
      return g_strdup (_ ("The tile server is turning requests away for now."));
    case FF_TILE_BROKEN:
      return g_strdup (_ ("Parts of the map could not be loaded."));
    case FF_TILE_NOT_FOUND:
      return g_strdup (_ ("The tile server has no map of this place."));
    default:
      return NULL;
    }
}

char *
ff_background_describe_problem (FfBackground *self)
{
  g_return_val_if_fail (FF_IS_BACKGROUND (self), NULL);

  if (self->kind != KIND_IMAGE)
    return self->kind == KIND_STREETS ? describe_tile_problem (self) : NULL;
  if (*self->source == '\0')
    return g_strdup (_ ("No picture is chosen."));
  if (self->load_error == NULL && ff_corners_validate (&self->corners) != NULL)
    return g_strdup (_ ("The picture needs its corners, or a world file."));
  return g_strdup (self->load_error);
}

/* The object */

static void
ff_background_dispose (GObject *object)
{
  FfBackground *self = FF_BACKGROUND (object);

  unload (self);
  g_clear_object (&self->tiles);
  g_clear_pointer (&self->tiles_source, g_free);
  g_clear_handle_id (&self->load_source, g_source_remove);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ff_background_parent_class)->dispose (object);
}

static void
ff_background_class_init (FfBackgroundClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ff_background_dispose;

  changed_signal = g_signal_new ("changed", FF_TYPE_BACKGROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  work_started_signal =
      g_signal_new ("work-started", FF_TYPE_BACKGROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, FF_TYPE_WORK, G_TYPE_STRING);
}

static void
ff_background_init (FfBackground *self)
{
  self->settings = ff_settings_new ("pacman");
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (read_settings), self,
                           G_CONNECT_SWAPPED);
  read_settings (self);
}

FfBackground *
ff_background_new (void)
{
  return g_object_new (FF_TYPE_BACKGROUND, NULL);
}
