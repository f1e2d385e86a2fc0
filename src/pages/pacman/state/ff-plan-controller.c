#include "pages/pacman/state/ff-plan-controller.h"

#include "games/pacman/planner/ff-planner-task.h"
#include "games/pacman/planner/ff-problem.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>
#include <math.h>

/* The search is limited by steps, so that it repeats. The clock ends it only on a machine that
 * takes this many times the thinking time for them. */
#define MAX_OVERTIME 3

struct _FfPlanController
{
  GObject parent_instance;

  FfPacmanGame *game;
  FfPlayback *playback;
  GSettings *settings;

  FfWork *search;
  gint64 seed; /* of the latest search */
  gboolean plays_when_planned;
  double time_to_beat; /* of the plan that there was when the search began, or infinite */
  GQueue waiting;      /* of GTask: they return when the search ends */
  FfPlan *latest;      /* the last plan on show while they have waited, or NULL */
};

G_DEFINE_FINAL_TYPE (FfPlanController, ff_plan_controller, G_TYPE_OBJECT)

static guint changed_signal;
static guint ready_signal;
static guint message_signal;

/* Waiting for a plan */

/* An edit may discard the game's plan, and an export is of the game as it was when it began. */
static void
keep_latest_plan (FfPlanController *self)
{
  FfPlan *plan = ff_playback_get_plan (self->playback);

  if (g_queue_is_empty (&self->waiting) || plan == NULL)
    return;

  g_clear_pointer (&self->latest, ff_plan_unref);
  self->latest = ff_plan_ref (plan);
}

/* Gives the waiting tasks the latest plan, or fails them if there is none. @error is why the search
 * failed, or NULL. */
static void
return_waiting_tasks (FfPlanController *self, const GError *error)
{
  g_autoptr (FfPlan) plan = g_steal_pointer (&self->latest);
  GQueue waiting = self->waiting;

  /* A callback may ask for a plan again. */
  g_queue_init (&self->waiting);
  while (!g_queue_is_empty (&waiting))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&waiting);

      g_signal_handlers_disconnect_by_data (g_task_get_cancellable (task), self);
      if (plan != NULL)
        g_task_return_pointer (task, ff_plan_ref (plan), (GDestroyNotify) ff_plan_unref);
      else if (error != NULL)
        g_task_return_error (task, g_error_copy (error));
      else
        g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                                 _ ("The game has changed."));
    }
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
  return_waiting_tasks (self, NULL);
}

static void
show_plan (FfPlanController *self)
{
  ff_playback_set_plan (self->playback, ff_pacman_game_get_plan (self->game));
  keep_latest_plan (self);
}

static void
on_plan_changed (FfPlanController *self)
{
  const FfPlan *old = ff_playback_get_plan (self->playback);
  FfPlan *plan = ff_pacman_game_get_plan (self->game);

  if (old != NULL && plan != NULL && ff_plan_get_scene (old) != ff_plan_get_scene (plan) &&
      ff_plan_get_time (old) == ff_plan_get_time (plan))
    ff_playback_carry_over (self->playback, plan);
  else
    show_plan (self);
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

  if (!g_queue_is_empty (&self->waiting))
    return_waiting_tasks (self, error);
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
  const gint64 seconds = g_settings_get_int (self->settings, "thinking-time");
  const FfSearchLimits limits = { .seconds = (double) (MAX_OVERTIME * seconds),
                                  .steps = FF_PLANNER_STEPS_PER_SECOND * seconds,
                                  .n_threads = (int) g_get_num_processors (),
                                  .seed = seed };

  self->seed = seed;
  stop_search (self);
  show_plan (self); /* rewinds and stops the playback */
  self->time_to_beat = plan != NULL ? ff_plan_get_time (plan) : INFINITY;
  take_search (self, ff_work_new ());
  ff_planner_task_run_async (self->game, prefers_greedy (self) ? NULL : &limits, self->search,
                             on_planned, g_object_ref (self));
}

/* After an edit that has left the routes as they were, the search goes on from them. */
static void
on_game_changed (FfPlanController *self)
{
  const gboolean was_searching =
      self->search != NULL && !g_cancellable_is_cancelled (G_CANCELLABLE (self->search));

  abandon_search (self);
  if (was_searching && self->plays_when_planned && ff_pacman_game_get_plan (self->game) != NULL)
    {
      start_search (self, 0);
      self->time_to_beat = INFINITY;
    }
}

/* The object */

static void
ff_plan_controller_dispose (GObject *object)
{
  FfPlanController *self = FF_PLAN_CONTROLLER (object);

  stop_search (self);
  g_clear_object (&self->search);
  g_queue_clear_full (&self->waiting, g_object_unref);
  g_clear_pointer (&self->latest, ff_plan_unref);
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
  g_signal_connect_object (game, "plan-changed", G_CALLBACK (on_plan_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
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
    start_search (self, plans_again && has_plan ? self->seed + 1 : 0);
  else if (has_plan && self->search != NULL)
    stop_search (self); /* on_planned() then offers the best plan so far */
  else if (has_plan)
    ff_playback_play (self->playback);
}

void
ff_plan_controller_get_plan_async (FfPlanController *self,
                                   FfWork *work,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_return_if_fail (FF_IS_PLAN_CONTROLLER (self) && self->game != NULL);

  g_queue_push_tail (&self->waiting, g_task_new (NULL, G_CANCELLABLE (work), callback, user_data));
  g_signal_connect_object (work, "cancelled", G_CALLBACK (stop_search), self, G_CONNECT_SWAPPED);

  if (ff_playback_get_plan (self->playback) != NULL)
    {
      /* The search ends now, so that the screen keeps showing the plan that is in the file. */
      keep_latest_plan (self);
      abandon_search (self);
      return_waiting_tasks (self, NULL);
    }
  else if (self->search == NULL)
    {
      self->plays_when_planned = FALSE;
      start_search (self, 0);
    }
}

FfPlan *
ff_plan_controller_get_plan_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
