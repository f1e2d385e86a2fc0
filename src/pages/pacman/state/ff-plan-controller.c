#include "pages/pacman/state/ff-plan-controller.h"

#include "games/pacman/planner/ff-planner-task.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>
#include <math.h>

struct _FfPlanController
{
  GObject parent_instance;

  FfPacmanGame *game;
  FfPlayback *playback;
  GSettings *settings;

  FfWork *search;
  gboolean plays_when_planned;
  double time_to_beat;   /* of the plan that there was when the search began, or infinite */
  GTask *waiting_export; /* it is written when the search ends */
};

G_DEFINE_FINAL_TYPE (FfPlanController, ff_plan_controller, G_TYPE_OBJECT)

static guint changed_signal;
static guint ready_signal;
static guint message_signal;

/* Exporting */

typedef struct
{
  const FfFormat *format;
  GFile *file;
  FfPlan *plan; /* the latest plan for the game as it was when the export began, or NULL */
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_object_unref (export->file);
  g_clear_pointer (&export->plan, ff_plan_unref);
  g_free (export);
}

static void
write_in_thread (GTask *task, gpointer game, gpointer data, GCancellable *work)
{
  const Export *export = data;
  g_autoptr (FfPacmanGame) planned = ff_pacman_game_new_for_plan (export->plan);
  GError *error = NULL;

  if (ff_format_write_file (export->format, FF_GAME (planned), export->file, FF_WORK (work),
                            &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* An edit discards the game's plan, so a waiting export keeps its own reference to the latest. */
static void
update_export_plan (FfPlanController *self)
{
  FfPlan *plan = ff_playback_get_plan (self->playback);
  Export *export;

  if (self->waiting_export == NULL || plan == NULL)
    return;

  export = g_task_get_task_data (self->waiting_export);
  g_clear_pointer (&export->plan, ff_plan_unref);
  export->plan = ff_plan_ref (plan);
}

/* Writes the waiting export, if there is one, or fails it if it has no plan. @error is why the
 * search failed, or NULL. */
static void
start_export (FfPlanController *self, const GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->waiting_export);

  if (task == NULL)
    return;

  g_signal_handlers_disconnect_by_data (g_task_get_cancellable (task), self);
  if (((const Export *) g_task_get_task_data (task))->plan != NULL)
    g_task_run_in_thread (task, write_in_thread);
  else if (error != NULL)
    g_task_return_error (task, g_error_copy (error));
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The game has changed."));
}

/* The search */

static gboolean
prefers_greedy (FfPlanController *self)
{
  g_autofree char *planner = g_settings_get_string (self->settings, "planner");

  return g_str_equal (planner, "greedy");
}

static void
stop_search (FfPlanController *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->search));
}

/* Takes ownership of @work, which may be NULL. */
static void
take_search (FfPlanController *self, FfWork *work)
{
  g_clear_object (&self->search);
  self->search = work;
  g_signal_emit (self, changed_signal, 0);
}

/* Stops the search and ignores its result. */
static void
abandon_search (FfPlanController *self)
{
  if (self->search == NULL)
    return;

  stop_search (self);
  take_search (self, NULL);
  start_export (self, NULL);
}

static void
show_plan (FfPlanController *self)
{
  ff_playback_set_plan (self->playback, ff_pacman_game_get_plan (self->game));
  update_export_plan (self);
}

/* A search never replaces a plan with a slower one. So when the greedy planner is chosen, the Best
 * planner's plan has to be dropped. */
static void
on_planner_changed (FfPlanController *self)
{
  if (!prefers_greedy (self) || self->game == NULL)
    return;

  abandon_search (self);
  ff_pacman_game_drop_plan (self->game);
}

static void
on_planned (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfPlanController) self = user_data;
  g_autoptr (GError) error = NULL;

  if (g_task_get_cancellable (G_TASK (result)) != G_CANCELLABLE (self->search))
    return; /* it was abandoned */

  take_search (self, NULL);
  ff_planner_task_run_finish (FF_PACMAN_GAME (game), result, &error);
  if (error == NULL && self->plays_when_planned)
    g_signal_emit (self, ready_signal, 0);

  if (self->waiting_export != NULL)
    start_export (self, error);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, message_signal, 0, error->message);
  else if (error == NULL && ff_playback_get_duration (self->playback) >= self->time_to_beat)
    g_signal_emit (self, message_signal, 0, _ ("No faster plan was found"));
}

/* Replaces any search that is under way. */
static void
start_search (FfPlanController *self, gint64 seed)
{
  const FfPlan *plan = ff_pacman_game_get_plan (self->game);
  const FfSearchLimits limits = { .seconds = g_settings_get_int (self->settings, "thinking-time"),
                                  .n_threads = (int) g_get_num_processors (),
                                  .seed = seed };

  stop_search (self);
  show_plan (self); /* rewinds and stops the playback */
  self->time_to_beat = plan != NULL ? ff_plan_get_time (plan) : INFINITY;
  take_search (self, ff_work_new ());
  ff_planner_task_run_async (self->game, prefers_greedy (self) ? NULL : &limits, self->search,
                             on_planned, g_object_ref (self));
}

/* The object */

static void
ff_plan_controller_dispose (GObject *object)
{
  FfPlanController *self = FF_PLAN_CONTROLLER (object);

  stop_search (self);
  g_clear_object (&self->search);
  g_clear_object (&self->waiting_export);
  g_clear_object (&self->settings);
  g_clear_object (&self->game);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (ff_plan_controller_parent_class)->dispose (object);
}

static void
ff_plan_controller_class_init (FfPlanControllerClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_plan_controller_dispose;

  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  ready_signal =
      g_signal_new ("ready", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  message_signal = g_signal_new ("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ff_plan_controller_init (FfPlanController *self)
{
  self->settings = ff_settings_new ("pacman");
  g_signal_connect_object (self->settings, "changed::planner", G_CALLBACK (on_planner_changed),
                           self, G_CONNECT_SWAPPED);
}

FfPlanController *
ff_plan_controller_new (FfPlayback *playback)
{
  FfPlanController *self = g_object_new (FF_TYPE_PLAN_CONTROLLER, NULL);

  self->playback = g_object_ref (playback);
  return self;
}

void
ff_plan_controller_set_game (FfPlanController *self, FfPacmanGame *game)
{
  g_return_if_fail (FF_IS_PLAN_CONTROLLER (self) && FF_IS_PACMAN_GAME (game));

  abandon_search (self);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "plan-changed", G_CALLBACK (show_plan), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (abandon_search), self, G_CONNECT_SWAPPED);
  show_plan (self);
}

FfWork *
ff_plan_controller_get_search (FfPlanController *self)
{
  g_return_val_if_fail (FF_IS_PLAN_CONTROLLER (self), NULL);

  return self->search;
}

void
ff_plan_controller_run (FfPlanController *self, gboolean plans_again)
{
  gboolean has_plan;

  g_return_if_fail (FF_IS_PLAN_CONTROLLER (self) && self->game != NULL);

  self->plays_when_planned = TRUE;
  has_plan = ff_playback_get_plan (self->playback) != NULL;
  if (plans_again || (!has_plan && self->search == NULL))
    start_search (self, plans_again ? g_random_int () : 0);
  else if (has_plan && self->search != NULL)
    stop_search (self); /* on_planned() then offers the best plan so far */
  else if (has_plan)
    ff_playback_play (self->playback);
}

void
ff_plan_controller_export_async (FfPlanController *self,
                                 const FfFormat *format,
                                 GFile *file,
                                 FfWork *work,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  Export *export;

  g_return_if_fail (FF_IS_PLAN_CONTROLLER (self) && self->game != NULL);
  g_return_if_fail (self->waiting_export == NULL);

  export = g_memdup2 (&(Export){ format, g_object_ref (file) }, sizeof *export);
  self->waiting_export = ff_work_new_task (work, self->game, callback, user_data);
  g_task_set_task_data (self->waiting_export, export, export_free);
  /* A file that was written counts as a success, even if it was cancelled too late. */
  g_task_set_check_cancellable (self->waiting_export, FALSE);
  g_signal_connect_object (work, "cancelled", G_CALLBACK (stop_search), self, G_CONNECT_SWAPPED);

  if (ff_playback_get_plan (self->playback) != NULL)
    {
      /* The search ends now, so that the screen keeps showing the plan that is in the file. */
      update_export_plan (self);
      abandon_search (self);
      start_export (self, NULL);
    }
  else if (self->search == NULL)
    {
      self->plays_when_planned = FALSE;
      start_search (self, 0);
    }
}
