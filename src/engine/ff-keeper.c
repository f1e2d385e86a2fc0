#include "engine/ff-keeper.h"

#include "engine/ff-resume.h"
#include "engine/ff-store.h"

#define DELAY_MS 1000

struct _FfKeeper
{
  GObject parent_instance;

  GType game_type;
  FfGameReader read;
  GFile *in_play_file, *unsaved_file;
  gboolean has_unsaved;

  FfGame *game;
  guint timer;
  guint n_changes, n_kept;
  gboolean is_failing;
};

G_DEFINE_FINAL_TYPE (FfKeeper, ff_keeper, G_TYPE_OBJECT)

static guint failed_signal;

static void
ff_keeper_finalize (GObject *object)
{
  FfKeeper *self = FF_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->game);
  g_clear_object (&self->in_play_file);
  g_clear_object (&self->unsaved_file);

  G_OBJECT_CLASS (ff_keeper_parent_class)->finalize (object);
}

static void
ff_keeper_class_init (FfKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_keeper_finalize;

  failed_signal = g_signal_new ("failed", FF_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ff_keeper_init (FfKeeper *self)
{
}

static GFile *
get_file (const char *name, const char *suffix)
{
  g_autofree char *basename = g_strconcat (name, suffix, NULL);

  return ff_store_get_file (g_get_user_state_dir (), basename);
}

FfKeeper *
ff_keeper_new (const char *name, GType game_type, FfGameReader read)
{
  FfKeeper *self = g_object_new (FF_TYPE_KEEPER, NULL);

  self->game_type = game_type;
  self->read = read;
  self->in_play_file = get_file (name, ".resume");
  self->unsaved_file = get_file (name, "-unsaved.resume");
  self->has_unsaved = g_file_query_exists (self->unsaved_file, NULL);
  return self;
}

/* Writing */

typedef struct
{
  FfGame *copy;
  GFile *file; /* one of the keeper's */
  guint n_changes;
} Write;

static void
write_free (gpointer data)
{
  g_autofree Write *write = data;

  g_object_unref (write->copy);
}

static void
write_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Write *write = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = ff_resume_write (write->copy, &error);

  if (bytes != NULL && ff_store_write (write->file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start_writing (FfKeeper *self, GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  Write write = { ff_game_copy (self->game), file, self->n_changes };

  g_task_set_task_data (task, g_memdup2 (&write, sizeof write), write_free);
  ff_store_run (task, write_in_thread);
}

void
ff_keeper_flush_async (FfKeeper *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->n_kept != self->n_changes)
    {
      start_writing (self, self->in_play_file, callback, user_data);
      return;
    }

  task = g_task_new (self, NULL, callback, user_data);
  g_task_return_boolean (task, TRUE);
}

gboolean
ff_keeper_flush_finish (FfKeeper *self, GAsyncResult *result, GError **error)
{
  const Write *write = g_task_get_task_data (G_TASK (result));

  if (g_task_had_error (G_TASK (result)))
    return !ff_game_is_modified (write->copy) || g_task_propagate_boolean (G_TASK (result), error);

  if (write != NULL && write->file == self->in_play_file)
    self->n_kept = write->n_changes;
  self->is_failing = FALSE;
  return TRUE;
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer user_data)
{
  FfKeeper *self = FF_KEEPER (object);
  g_autoptr (GError) error = NULL;

  if (ff_keeper_flush_finish (self, result, &error) || self->is_failing)
    return;

  self->is_failing = TRUE;
  g_signal_emit (self, failed_signal, 0, error->message);
}

static void
on_due (gpointer user_data)
{
  FfKeeper *self = user_data;

  self->timer = 0;
  ff_keeper_flush_async (self, on_written, NULL);
}

/* Further changes do not put the write off, or steady play would never be kept. */
static void
on_changed (FfKeeper *self)
{
  self->n_changes++;
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, on_due, self);
}

static void
set_game (FfKeeper *self, FfGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "notify", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

void
ff_keeper_follow (FfKeeper *self, FfGame *game)
{
  if (game == self->game)
    return;

  if (self->game != NULL && ff_game_is_modified (self->game))
    {
      self->has_unsaved = TRUE;
      start_writing (self, self->unsaved_file, on_written, NULL);
    }

  set_game (self, game);
  on_changed (self);
}

/* Reading */

static FfGame *
load (FfKeeper *self, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, error);

  return source != NULL ? ff_resume_read (source, self->game_type, self->read, error) : NULL;
}

FfGame *
ff_keeper_resume (FfKeeper *self, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *news = NULL;
  FfGame *game = load (self, self->in_play_file, &fault);

  if (game != NULL)
    set_game (self, game);
  else if (!ff_store_is_missing (fault))
    news = ff_store_set_aside (self->in_play_file, fault, error);

  if (news != NULL)
    g_set_error_literal (error, fault->domain, fault->code, news);
  return game;
}

gboolean
ff_keeper_has_unsaved (FfKeeper *self)
{
  return self->has_unsaved;
}

static void
load_in_thread (GTask *task, gpointer keeper, gpointer data, GCancellable *cancellable)
{
  FfKeeper *self = keeper;
  GError *error = NULL;
  FfGame *game = load (self, self->unsaved_file, &error);

  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
ff_keeper_load_unsaved_async (FfKeeper *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  ff_store_run (task, load_in_thread);
}

FfGame *
ff_keeper_load_unsaved_finish (FfKeeper *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
