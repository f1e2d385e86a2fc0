/* Run and Export KML. Both use the game's one plan, and start the page's one search if there is
 * none. The routes show as they improve; then Run plays them, and Export writes them. */

#include "pages/pacman/ff-pacman-page-private.h"

#include "games/pacman/planner/ff-planning.h"
#include "pages/pacman/ff-descriptions.h"

#include <glib/gi18n.h>
#include <math.h>

/* Writing the KML */

typedef struct
{
  const FfFormat *format;
  GFile *file;
  FfPlan *plan; /* the last that was on show, or NULL */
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

/* An edit discards the plan, but the export still has that of the game which it was asked for. */
static void
give_export_the_plan (FfPacmanPage *self)
{
  FfPlan *plan = ff_playback_get_plan (self->playback);
  Export *export;

  if (self->waiting_export == NULL || plan == NULL)
    return;

  export = g_task_get_task_data (self->waiting_export);
  g_clear_pointer (&export->plan, ff_plan_unref);
  export->plan = ff_plan_ref (plan);
}

/* Lets the waiting export, if any, be written. @error is why the search failed, or NULL. */
static void
release_export (FfPacmanPage *self, const GError *error)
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
prefers_greedy (FfPacmanPage *self)
{
  g_autofree char *planner = g_settings_get_string (self->settings, "planner");

  return g_str_equal (planner, "greedy");
}

static void
stop_planning (FfPacmanPage *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->planning));
}

/* Takes @work, which may be NULL. */
static void
set_planning (FfPacmanPage *self, FfWork *work)
{
  g_clear_object (&self->planning);
  self->planning = work;
  ff_playback_controls_show_progress (self->playback_controls, work);
  ff_pacman_page_show_hint (self);
}

void
ff_pacman_page_abandon_planning (FfPacmanPage *self)
{
  if (self->planning == NULL)
    return;

  stop_planning (self);
  set_planning (self, NULL);
  release_export (self, NULL);
}

void
ff_pacman_page_show_plan (FfPacmanPage *self)
{
  ff_playback_set_plan (self->playback, ff_pacman_game_get_plan (ff_pacman_page_get_game (self)));
  give_export_the_plan (self);
}

/* No search replaces a plan with a later one, so the greedy's can only show once Best's has gone.
 */
void
ff_pacman_page_follow_planner_setting (FfPacmanPage *self)
{
  if (!prefers_greedy (self) || ff_page_get_game (FF_PAGE (self)) == NULL)
    return;

  ff_pacman_page_abandon_planning (self);
  ff_pacman_game_drop_plan (ff_pacman_page_get_game (self));
}

/* Or else the player has turned to something else. */
static gboolean
is_watched (FfPacmanPage *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && !ff_editor_is_adding (self->editor) &&
         ff_editor_get_primary (self->editor) == NULL;
}

static void
on_planned (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfPacmanPage) self = user_data;
  g_autoptr (GError) error = NULL;

  if (g_task_get_cancellable (G_TASK (result)) != G_CANCELLABLE (self->planning))
    return; /* it was abandoned */

  set_planning (self, NULL);
  ff_planning_finish (FF_PACMAN_GAME (game), result, &error);
  if (error == NULL && self->plays_when_planned && is_watched (self))
    ff_playback_play (self->playback);

  if (self->waiting_export != NULL)
    release_export (self, error);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ff_page_show_toast (FF_PAGE (self), error->message);
  else if (error == NULL && ff_playback_get_duration (self->playback) >= self->time_to_beat)
    ff_page_show_toast (FF_PAGE (self), _ ("No faster plan was found"));
}

/* It takes the place of any search that is under way. */
static void
start_planning (FfPacmanPage *self, gint64 seed)
{
  FfPacmanGame *game = ff_pacman_page_get_game (self);
  const FfPlan *plan = ff_pacman_game_get_plan (game);
  const FfSearchLimits limits = { .seconds = g_settings_get_int (self->settings, "thinking-time"),
                                  .n_threads = (int) g_get_num_processors (),
                                  .seed = seed };

  stop_planning (self);
  ff_pacman_page_show_plan (self); /* from its start, and not playing */
  self->time_to_beat = plan != NULL ? ff_plan_get_time (plan) : INFINITY;
  set_planning (self, ff_work_new ());
  ff_planning_plan_async (game, prefers_greedy (self) ? NULL : &limits, self->planning, on_planned,
                          g_object_ref (self));
}

/* The commands */

void
ff_pacman_page_run (FfPacmanPage *self, gboolean plans_anew)
{
  const char *missing;
  gboolean has_plan;

  /* Leaving the form commits what was typed there. */
  gtk_widget_grab_focus (GTK_WIDGET (self));

  missing = ff_describe_missing_items (ff_editor_get_scene (self->editor));
  if (missing != NULL)
    {
      ff_page_show_toast (FF_PAGE (self), missing);
      return;
    }

  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select (self->editor, NULL);
  self->plays_when_planned = TRUE;
  has_plan = ff_playback_get_plan (self->playback) != NULL;
  if (plans_anew || (!has_plan && self->planning == NULL))
    start_planning (self, plans_anew ? g_random_int () : 0);
  else if (has_plan && self->planning != NULL)
    stop_planning (self); /* which plays the best so far */
  else if (has_plan)
    ff_playback_play (self->playback);
}

void
ff_pacman_page_export_plan_async (FfPacmanPage *self,
                                  const FfFormat *format,
                                  GFile *file,
                                  FfWork *work,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  const Export export = { format, g_object_ref (file) };

  g_assert (self->waiting_export == NULL); /* the window does one export at a time */
  self->waiting_export =
      ff_work_new_task (work, ff_pacman_page_get_game (self), callback, user_data);
  g_task_set_task_data (self->waiting_export, g_memdup2 (&export, sizeof export), export_free);
  g_task_set_check_cancellable (self->waiting_export,
                                FALSE); /* what was stopped too late is done */
  g_signal_connect_object (work, "cancelled", G_CALLBACK (stop_planning), self, G_CONNECT_SWAPPED);

  if (ff_playback_get_plan (self->playback) != NULL)
    {
      /* The search ends here, or the screen would move on from the file. */
      give_export_the_plan (self);
      ff_pacman_page_abandon_planning (self);
      release_export (self, NULL);
    }
  else if (self->planning == NULL)
    {
      self->plays_when_planned = FALSE;
      start_planning (self, 0);
    }
}
