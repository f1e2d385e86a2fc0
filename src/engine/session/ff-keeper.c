#include "engine/session/ff-keeper.h"

#include "engine/board/ff-board-game.h"
#include "engine/ff-store.h"
#include "engine/session/ff-draft-store.h"
#include "engine/session/ff-resume.h"

#define DELAY_MS 1000
#define SLOW_MS 100
#define DRAFT_ID_KEY "ff-draft-id"

/* A file to write, or without a game to delete. */
typedef struct
{
  GFile *file;
  FfGame *game;
  guint change; /* that called for it */
  gint64 draft_id;
} Chore;

struct _FfKeeper
{
  GObject parent_instance;

  GType game_type;
  FfGameReader read;
  GFile *resume_file;
  GFile *drafts_folder;
  FfStoreLock lock;     /* on the resume file, or -1 */
  gint64 in_play_draft; /* used in its place if another instance has that lock; otherwise 0 */

  FfGame *game;
  GArray *chores; /* for drafts, until they are known to be done */
  guint timer, slow_timer;
  guint n_changes, n_kept, n_given_up;
  gboolean has_complained;
};

G_DEFINE_FINAL_TYPE (FfKeeper, ff_keeper, G_TYPE_OBJECT)

static guint failed_signal;
static guint writing_signal;

static void
clear_chore (gpointer element)
{
  Chore *chore = element;

  g_clear_object (&chore->file);
  g_clear_object (&chore->game);
}

static GArray *
new_chores (void)
{
  GArray *chores = g_array_new (FALSE, FALSE, sizeof (Chore));

  g_array_set_clear_func (chores, clear_chore);
  return chores;
}

static void
ff_keeper_finalize (GObject *object)
{
  FfKeeper *self = FF_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->slow_timer, g_source_remove);
  g_clear_object (&self->game);
  g_clear_object (&self->resume_file);
  g_array_unref (self->chores);
  g_clear_object (&self->drafts_folder);
  if (self->lock >= 0)
    close (self->lock);

  G_OBJECT_CLASS (ff_keeper_parent_class)->finalize (object);
}

static void
ff_keeper_class_init (FfKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_keeper_finalize;

  failed_signal = g_signal_new ("failed", FF_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  writing_signal = g_signal_new ("writing", FF_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
ff_keeper_init (FfKeeper *self)
{
  self->chores = new_chores ();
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
  gboolean is_busy;

  self->game_type = game_type;
  self->read = read;
  self->resume_file = get_file (name, ".resume");
  self->drafts_folder = get_file (name, "-unsaved");

  self->lock = ff_store_try_lock (self->resume_file, &is_busy);
  if (is_busy)
    self->in_play_draft = ff_draft_store_new_id ();
  return self;
}

/* Writing */

static gboolean
do_chore (const Chore *chore, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (chore->game == NULL)
    {
      g_file_delete (chore->file, NULL, NULL); /* one too many harms nobody */
      return TRUE;
    }

  bytes = ff_resume_write (chore->game, error);
  return bytes != NULL && ff_store_write (chore->file, bytes, error);
}

static void
do_chores (GTask *task, gpointer keeper, gpointer data, GCancellable *cancellable)
{
  const GArray *chores = data;
  GError *error = NULL;

  for (guint i = 0; i < chores->len; i++)
    if (!do_chore (&g_array_index (chores, Chore, i), &error))
      {
        g_task_return_error (task, error);
        return;
      }

  g_task_return_boolean (task, TRUE);
}

/* In place of the resume file, each write makes a new draft, since its name is its date, and
 * deletes the last. A draft is only for what is unsaved. */
static Chore
plan_in_play (FfKeeper *self)
{
  Chore last = { .change = self->n_changes, .draft_id = self->in_play_draft };

  if (self->in_play_draft == 0)
    return (Chore){ g_object_ref (self->resume_file), ff_game_copy (self->game), self->n_changes };

  last.file = ff_draft_store_get_file (self->drafts_folder, last.draft_id);
  g_array_append_val (self->chores, last);
  self->in_play_draft = ff_draft_store_new_id ();
  return (Chore){ ff_draft_store_get_file (self->drafts_folder, self->in_play_draft),
                  ff_game_is_modified (self->game) ? ff_game_copy (self->game) : NULL,
                  self->n_changes };
}

/* No file is replaced or deleted before its game is in another, wherever a crash may stop this. */
static GArray *
plan_chores (FfKeeper *self)
{
  GArray *plan = new_chores ();
  Chore in_play = plan_in_play (self);

  g_array_append_val (plan, in_play);
  for (guint i = 0; i < self->chores->len; i++)
    {
      const Chore *chore = &g_array_index (self->chores, Chore, i);
      Chore copy = { g_object_ref (chore->file),
                     chore->game != NULL ? ff_game_copy (chore->game) : NULL, self->n_changes };

      g_array_insert_val (plan, copy.game != NULL ? 0 : plan->len, copy);
    }

  return plan;
}

void
ff_keeper_flush_async (FfKeeper *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_task_set_task_data (task, self->n_kept != self->n_changes ? plan_chores (self) : new_chores (),
                        (GDestroyNotify) g_array_unref);
  ff_store_run (task, do_chores);
}

/* The last change that a task was to keep. */
static guint
get_change (FfKeeper *self, GAsyncResult *result)
{
  const GArray *plan = g_task_get_task_data (G_TASK (result));

  return plan->len > 0 ? g_array_index (plan, Chore, 0).change : self->n_kept;
}

static gboolean
has_something_to_lose (FfKeeper *self)
{
  gboolean found = ff_game_is_modified (self->game);

  for (guint i = 0; i < self->chores->len; i++)
    found |= g_array_index (self->chores, Chore, i).game != NULL;

  return found;
}

static gboolean
finish_chores (FfKeeper *self, GAsyncResult *result, GError **error)
{
  if (g_task_had_error (G_TASK (result)))
    return !has_something_to_lose (self) || g_task_propagate_boolean (G_TASK (result), error);

  self->n_kept = get_change (self, result);
  self->has_complained = FALSE;
  while (self->chores->len > 0 && g_array_index (self->chores, Chore, 0).change <= self->n_kept)
    g_array_remove_index (self->chores, 0);
  return TRUE;
}

gboolean
ff_keeper_flush_finish (FfKeeper *self, GAsyncResult *result, GError **error)
{
  gboolean is_second_try = self->n_given_up == get_change (self, result);

  self->n_given_up = get_change (self, result);
  return finish_chores (self, result, is_second_try ? NULL : error) || is_second_try;
}

gboolean
ff_keeper_is_behind (FfKeeper *self)
{
  return self->n_changes != self->n_kept && self->n_changes != self->n_given_up;
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer user_data)
{
  FfKeeper *self = FF_KEEPER (object);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->slow_timer, g_source_remove);
  g_signal_emit (self, writing_signal, 0, FALSE);

  if (finish_chores (self, result, &error) || self->has_complained)
    return;

  self->has_complained = TRUE;
  g_signal_emit (self, failed_signal, 0, error->message);
}

static void
on_slow (gpointer self)
{
  FF_KEEPER (self)->slow_timer = 0;
  g_signal_emit (self, writing_signal, 0, TRUE);
}

static void
on_due (gpointer user_data)
{
  FfKeeper *self = user_data;

  self->timer = 0;
  if (self->slow_timer == 0)
    self->slow_timer = g_timeout_add_once (SLOW_MS, on_slow, self);
  ff_keeper_flush_async (self, on_written, NULL);
}

/* Following */

/* Further changes do not put the write off, or steady play would never be kept. */
static void
on_changed (FfKeeper *self)
{
  self->n_changes++;
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, on_due, self);
}

/* A crash must not bring back a game that is in the top ten, and does not know it. */
static void
on_scored (FfKeeper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (0, on_due, self);
}

static void
set_draft_id (FfGame *game, gint64 id)
{
  g_object_set_data_full (G_OBJECT (game), DRAFT_ID_KEY, g_memdup2 (&id, sizeof id), g_free);
}

/* Writes a draft with the next autosave or, without a @game, deletes it. */
static void
queue_draft (FfKeeper *self, gint64 id, FfGame *game)
{
  Chore chore = { ff_draft_store_get_file (self->drafts_folder, id),
                  game != NULL ? g_object_ref (game) : NULL, .draft_id = id };

  on_changed (self);
  chore.change = self->n_changes;
  g_array_append_val (self->chores, chore);
}

static void
add_draft (FfKeeper *self, FfGame *game)
{
  const gint64 id = ff_draft_store_new_id ();

  set_draft_id (game, id);
  queue_draft (self, id, game);
  self->has_complained = FALSE;
}

void
ff_keeper_discard_draft (FfKeeper *self, gint64 id)
{
  queue_draft (self, id, NULL);
}

static void
set_game (FfKeeper *self, FfGame *game)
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
  return ff_game_is_modified (game) &&
         !(FF_IS_BOARD_GAME (game) && ff_board_game_is_over (FF_BOARD_GAME (game)));
}

void
ff_keeper_follow (FfKeeper *self, FfGame *game)
{
  g_autofree gint64 *draft_id = g_object_steal_data (G_OBJECT (game), DRAFT_ID_KEY);

  if (game == self->game)
    return;

  on_changed (self);
  if (draft_id != NULL)
    ff_keeper_discard_draft (self, *draft_id);
  if (self->game != NULL && needs_draft (self->game))
    add_draft (self, self->game);
  set_game (self, game);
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
  FfGame *game = load (self, self->resume_file, &fault);

  if (game != NULL)
    set_game (self, game);
  else if (!ff_store_is_missing (fault))
    news = ff_store_set_aside (self->resume_file, fault, error);

  if (news != NULL)
    g_set_error_literal (error, fault->domain, fault->code, news);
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
ff_keeper_list_drafts (FfKeeper *self)
{
  GArray *ids = ff_draft_store_list (self->drafts_folder);

  remove_id (ids, self->in_play_draft);
  for (guint i = 0; i < self->chores->len; i++)
    {
      const Chore *pending = &g_array_index (self->chores, Chore, i);

      remove_id (ids, pending->draft_id);
      if (pending->game != NULL)
        g_array_append_val (ids, pending->draft_id);
    }

  g_array_sort (ids, compare_newest_first);
  return ids;
}

static void
fetch_in_thread (GTask *task, gpointer keeper, gpointer data, GCancellable *cancellable)
{
  const gint64 *id = data;
  g_autoptr (GFile) file = ff_draft_store_get_file (FF_KEEPER (keeper)->drafts_folder, *id);
  GError *error = NULL;
  FfGame *game = load (keeper, file, &error);

  if (game == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  set_draft_id (game, *id);
  g_task_return_pointer (task, game, g_object_unref);
}

void
ff_keeper_fetch_async (FfKeeper *self, gint64 id, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  for (guint i = 0; i < self->chores->len; i++)
    {
      const Chore *unwritten = &g_array_index (self->chores, Chore, i);

      if (unwritten->game != NULL && unwritten->draft_id == id)
        {
          g_task_return_pointer (task, g_object_ref (unwritten->game), g_object_unref);
          return;
        }
    }

  g_task_set_task_data (task, g_memdup2 (&id, sizeof id), g_free);
  ff_store_run (task, fetch_in_thread);
}

FfGame *
ff_keeper_fetch_finish (FfKeeper *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
