#include "engine/session/ff-autosaver.h"

#include "engine/ff-storage.h"
#include "engine/session/ff-draft-store.h"
#include "engine/session/ff-resume.h"

#define DELAY_MS 1000
#define SLOW_MS 100
#define DRAFT_ID_KEY "ff-draft-id"

/* A file that is to be written or, if there is no game, deleted. */
typedef struct
{
  GFile *file;
  FfGame *game;
  guint change; /* the value of n_changes that called for it */
  gint64 draft_id;
} PendingWrite;

struct _FfAutosaver
{
  GObject parent_instance;

  GType game_type;
  const FfFormat *formats;
  GFile *resume_file;
  GFile *drafts_folder;
  FfStorageLock lock;      /* on the resume file, or -1 */
  gint64 current_draft_id; /* used in its place if another instance has that lock; otherwise 0 */

  FfGame *game;
  GArray *pending_writes; /* for drafts, until they are known to be done */
  guint timer, slow_timer;
  guint n_writing; /* autosaves that a timer began and that have not ended */

  /* Changes are counted. The others are the counts at the last write that succeeded, and at the
   * last flush, whose failure the user has been told. */
  guint n_changes, n_written, n_abandoned;
  gboolean has_reported_error;
};

G_DEFINE_FINAL_TYPE (FfAutosaver, ff_autosaver, G_TYPE_OBJECT)

static guint failed_signal;
static guint writing_signal;

static void
clear_pending_write (gpointer element)
{
  PendingWrite *pending_write = element;

  g_clear_object (&pending_write->file);
  g_clear_object (&pending_write->game);
}

static GArray *
new_pending_writes (void)
{
  GArray *pending_writes = g_array_new (FALSE, FALSE, sizeof (PendingWrite));

  g_array_set_clear_func (pending_writes, clear_pending_write);
  return pending_writes;
}

static void
ff_autosaver_finalize (GObject *object)
{
  FfAutosaver *self = FF_AUTOSAVER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->slow_timer, g_source_remove);
  g_clear_object (&self->game);
  g_clear_object (&self->resume_file);
  g_array_unref (self->pending_writes);
  g_clear_object (&self->drafts_folder);
  if (self->lock >= 0)
    close (self->lock);

  G_OBJECT_CLASS (ff_autosaver_parent_class)->finalize (object);
}

static void
ff_autosaver_class_init (FfAutosaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_autosaver_finalize;

  failed_signal = g_signal_new ("failed", FF_TYPE_AUTOSAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  writing_signal = g_signal_new ("writing", FF_TYPE_AUTOSAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
ff_autosaver_init (FfAutosaver *self)
{
  self->pending_writes = new_pending_writes ();
}

static GFile *
get_file (const char *name, const char *suffix)
{
  g_autofree char *basename = g_strconcat (name, suffix, NULL);

  return ff_storage_get_file (g_get_user_state_dir (), basename);
}

FfAutosaver *
ff_autosaver_new (const char *name, GType game_type, const FfFormat *formats)
{
  FfAutosaver *self = g_object_new (FF_TYPE_AUTOSAVER, NULL);
  gboolean is_busy;

  self->game_type = game_type;
  self->formats = formats;
  self->resume_file = get_file (name, ".resume");
  self->drafts_folder = get_file (name, "-unsaved");

  self->lock = ff_storage_try_lock (self->resume_file, &is_busy);
  if (is_busy)
    self->current_draft_id = ff_draft_store_new_id ();
  return self;
}

GType
ff_autosaver_get_game_type (FfAutosaver *self)
{
  g_return_val_if_fail (FF_IS_AUTOSAVER (self), G_TYPE_INVALID);

  return self->game_type;
}

FfGame *
ff_autosaver_get_game (FfAutosaver *self)
{
  g_return_val_if_fail (FF_IS_AUTOSAVER (self), NULL);

  return self->game;
}

/* Writing */

static gboolean
perform_write (const PendingWrite *pending_write, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (pending_write->game == NULL)
    {
      g_file_delete (pending_write->file, NULL, NULL); /* a draft that stays does no harm */
      return TRUE;
    }

  bytes = ff_resume_write (pending_write->game, error);
  return bytes != NULL && ff_storage_write (pending_write->file, bytes, error);
}

static void
perform_writes (GTask *task, gpointer autosaver, gpointer data, GCancellable *cancellable)
{
  const GArray *pending_writes = data;
  GError *error = NULL;

  for (guint i = 0; i < pending_writes->len; i++)
    if (!perform_write (&g_array_index (pending_writes, PendingWrite, i), &error))
      {
        g_task_return_error (task, error);
        return;
      }

  g_task_return_boolean (task, TRUE);
}

/* The write for the current game. If another instance has the resume file, it goes to a draft, and
 * only while it is unsaved. A draft's name is its date, so each write makes a new draft and deletes
 * the previous one. */
static PendingWrite
plan_current_game (FfAutosaver *self)
{
  PendingWrite last = { .change = self->n_changes, .draft_id = self->current_draft_id };

  if (self->current_draft_id == 0)
    return (PendingWrite){ g_object_ref (self->resume_file), ff_game_copy (self->game),
                           self->n_changes };

  last.file = ff_draft_store_get_file (self->drafts_folder, last.draft_id);
  g_array_append_val (self->pending_writes, last);
  self->current_draft_id = ff_draft_store_new_id ();
  return (PendingWrite){ ff_draft_store_get_file (self->drafts_folder, self->current_draft_id),
                         ff_game_is_modified (self->game) ? ff_game_copy (self->game) : NULL,
                         self->n_changes };
}

/* All pending writes, on copies of the games. New drafts come first, then the current game, then
 * deletions, so that at any moment every game is in some file, even if the process is killed. */
static GArray *
plan_writes (FfAutosaver *self)
{
  GArray *plan = new_pending_writes ();
  PendingWrite current = plan_current_game (self);

  g_array_append_val (plan, current);
  for (guint i = 0; i < self->pending_writes->len; i++)
    {
      const PendingWrite *pending_write = &g_array_index (self->pending_writes, PendingWrite, i);
      PendingWrite copy = { g_object_ref (pending_write->file),
                            pending_write->game != NULL ? ff_game_copy (pending_write->game) : NULL,
                            self->n_changes };

      g_array_insert_val (plan, copy.game != NULL ? 0 : plan->len, copy);
    }

  return plan;
}

void
ff_autosaver_flush_async (FfAutosaver *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (FF_IS_AUTOSAVER (self));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_task_set_task_data (
      task, self->n_written != self->n_changes ? plan_writes (self) : new_pending_writes (),
      (GDestroyNotify) g_array_unref);
  ff_storage_run (task, perform_writes);
}

/* The last change that a task was to write. */
static guint
get_change (FfAutosaver *self, GAsyncResult *result)
{
  const GArray *plan = g_task_get_task_data (G_TASK (result));

  return plan->len > 0 ? g_array_index (plan, PendingWrite, 0).change : self->n_written;
}

static gboolean
has_something_to_lose (FfAutosaver *self)
{
  gboolean found = ff_game_is_modified (self->game);

  for (guint i = 0; i < self->pending_writes->len; i++)
    found |= g_array_index (self->pending_writes, PendingWrite, i).game != NULL;

  return found;
}

static gboolean
finish_writes (FfAutosaver *self, GAsyncResult *result, GError **error)
{
  if (g_task_had_error (G_TASK (result)))
    return !has_something_to_lose (self) || g_task_propagate_boolean (G_TASK (result), error);

  self->n_written = get_change (self, result);
  self->has_reported_error = FALSE;
  while (self->pending_writes->len > 0 &&
         g_array_index (self->pending_writes, PendingWrite, 0).change <= self->n_written)
    g_array_remove_index (self->pending_writes, 0);
  return TRUE;
}

gboolean
ff_autosaver_flush_finish (FfAutosaver *self, GAsyncResult *result, GError **error)
{
  gboolean is_second_try = self->n_abandoned == get_change (self, result);

  self->n_abandoned = get_change (self, result);
  return finish_writes (self, result, is_second_try ? NULL : error) || is_second_try;
}

gboolean
ff_autosaver_has_pending_changes (FfAutosaver *self)
{
  g_return_val_if_fail (FF_IS_AUTOSAVER (self), FALSE);

  return self->n_changes != self->n_written && self->n_changes != self->n_abandoned;
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer user_data)
{
  FfAutosaver *self = FF_AUTOSAVER (object);
  g_autoptr (GError) error = NULL;

  self->n_writing--;
  g_clear_handle_id (&self->slow_timer, g_source_remove);
  g_signal_emit (self, writing_signal, 0, FALSE);

  if (finish_writes (self, result, &error) || self->has_reported_error)
    return;

  self->has_reported_error = TRUE;
  g_signal_emit (self, failed_signal, 0, error->message);
}

static void
on_slow_timeout (gpointer self)
{
  FF_AUTOSAVER (self)->slow_timer = 0;
  g_signal_emit (self, writing_signal, 0, TRUE);
}

static void
start_autosave (gpointer user_data)
{
  FfAutosaver *self = user_data;

  self->timer = 0;
  if (self->slow_timer == 0)
    self->slow_timer = g_timeout_add_once (SLOW_MS, on_slow_timeout, self);
  self->n_writing++;
  ff_autosaver_flush_async (self, on_written, NULL);
}

/* A large game can take longer to write than the delay. Its writes must not pile up while a search
 * keeps improving its plan. */
static void
on_delay_timeout (gpointer user_data)
{
  FfAutosaver *self = user_data;

  if (self->n_writing > 0)
    self->timer = g_timeout_add_once (DELAY_MS, on_delay_timeout, self);
  else
    start_autosave (self);
}

/* Watching the current game */

/* Further changes do not restart the timer, or steady play would never be written. */
static void
on_changed (FfAutosaver *self)
{
  self->n_changes++;
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, on_delay_timeout, self);
}

/* Written at once: after a crash, a game that is in the top ten must not be entered again. */
static void
on_scored (FfAutosaver *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (0, start_autosave, self);
}

static void
set_draft_id (FfGame *game, gint64 id)
{
  g_object_set_data_full (G_OBJECT (game), DRAFT_ID_KEY, g_memdup2 (&id, sizeof id), g_free);
}

/* Writes a draft with the next autosave or, without a @game, deletes it. */
static void
queue_draft (FfAutosaver *self, gint64 id, FfGame *game)
{
  PendingWrite pending_write = { ff_draft_store_get_file (self->drafts_folder, id),
                                 game != NULL ? g_object_ref (game) : NULL, .draft_id = id };

  on_changed (self);
  pending_write.change = self->n_changes;
  g_array_append_val (self->pending_writes, pending_write);
}

static void
add_draft (FfAutosaver *self, FfGame *game)
{
  const gint64 id = ff_draft_store_new_id ();

  set_draft_id (game, id);
  queue_draft (self, id, game);
  self->has_reported_error = FALSE;
}

void
ff_autosaver_discard_draft (FfAutosaver *self, gint64 id)
{
  g_return_if_fail (FF_IS_AUTOSAVER (self));

  queue_draft (self, id, NULL);
}

static void
set_game (FfAutosaver *self, FfGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "notify", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::scored", G_CALLBACK (on_scored), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "draft-needed", G_CALLBACK (add_draft), self, G_CONNECT_SWAPPED);
}

/* Finished games would crowd the list, and cannot be played on. */
static gboolean
needs_draft (FfGame *game)
{
  return ff_game_is_modified (game) && !ff_game_is_over (game);
}

void
ff_autosaver_set_game (FfAutosaver *self, FfGame *game)
{
  g_autofree gint64 *draft_id = NULL;

  g_return_if_fail (FF_IS_AUTOSAVER (self) && G_TYPE_CHECK_INSTANCE_TYPE (game, self->game_type));

  draft_id = g_object_steal_data (G_OBJECT (game), DRAFT_ID_KEY);
  if (game == self->game)
    return;

  on_changed (self);
  if (draft_id != NULL)
    ff_autosaver_discard_draft (self, *draft_id);
  if (self->game != NULL && needs_draft (self->game))
    add_draft (self, self->game);
  set_game (self, game);
}

/* Reading */

static FfGame *
load (FfAutosaver *self, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, error);

  return source != NULL ? ff_resume_read (source, self->game_type, self->formats, error) : NULL;
}

FfGame *
ff_autosaver_resume (FfAutosaver *self, GError **error)
{
  g_autoptr (GError) load_error = NULL;
  g_autofree char *message = NULL;
  FfGame *game;

  g_return_val_if_fail (FF_IS_AUTOSAVER (self), NULL);

  game = load (self, self->resume_file, &load_error);
  if (game != NULL)
    set_game (self, game);
  else if (!ff_storage_is_missing (load_error))
    message = ff_storage_rename_damaged (self->resume_file, load_error, error);

  if (message != NULL)
    g_set_error_literal (error, load_error->domain, load_error->code, message);
  return game;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a < *(const gint64 *) b) - (*(const gint64 *) a > *(const gint64 *) b);
}

static void
remove_id (GArray *ids, gint64 id)
{
  for (guint i = ids->len; i-- > 0;)
    if (g_array_index (ids, gint64, i) == id)
      g_array_remove_index_fast (ids, i);
}

GArray *
ff_autosaver_list_drafts (FfAutosaver *self)
{
  GArray *ids;

  g_return_val_if_fail (FF_IS_AUTOSAVER (self), NULL);

  ids = ff_draft_store_list (self->drafts_folder);
  remove_id (ids, self->current_draft_id);
  for (guint i = 0; i < self->pending_writes->len; i++)
    {
      const PendingWrite *pending = &g_array_index (self->pending_writes, PendingWrite, i);

      remove_id (ids, pending->draft_id);
      if (pending->game != NULL)
        g_array_append_val (ids, pending->draft_id);
    }

  g_array_sort (ids, compare_newest_first);
  return ids;
}

static void
load_draft_in_thread (GTask *task, gpointer autosaver, gpointer data, GCancellable *cancellable)
{
  const gint64 *id = data;
  g_autoptr (GFile) file = ff_draft_store_get_file (FF_AUTOSAVER (autosaver)->drafts_folder, *id);
  GError *error = NULL;
  FfGame *game = load (autosaver, file, &error);

  if (game == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  set_draft_id (game, *id);
  g_task_return_pointer (task, game, g_object_unref);
}

void
ff_autosaver_load_draft_async (FfAutosaver *self,
                               gint64 id,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_return_if_fail (FF_IS_AUTOSAVER (self));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  for (guint i = 0; i < self->pending_writes->len; i++)
    {
      const PendingWrite *unwritten = &g_array_index (self->pending_writes, PendingWrite, i);

      if (unwritten->game != NULL && unwritten->draft_id == id)
        {
          g_task_return_pointer (task, g_object_ref (unwritten->game), g_object_unref);
          return;
        }
    }

  g_task_set_task_data (task, g_memdup2 (&id, sizeof id), g_free);
  ff_storage_run (task, load_draft_in_thread);
}

FfGame *
ff_autosaver_load_draft_finish (FfAutosaver *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (FF_IS_AUTOSAVER (self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
