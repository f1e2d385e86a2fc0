/* Run: plans if there is no plan, shows the routes as they improve, and then plays them. */

#include "pages/pacman/ff-pacman-page-private.h"

#include "games/pacman/ff-planning.h"
#include "pages/pacman/ff-phrases.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>

const FfSearchLimits *
ff_pacman_page_read_limits (FfSearchLimits *limits)
{
  g_autoptr (GSettings) settings = ff_settings_new ("pacman");
  g_autofree char *planner = g_settings_get_string (settings, "planner");

  *limits = (FfSearchLimits){ .seconds = g_settings_get_int (settings, "thinking-time"),
                              .n_threads = (int) g_get_num_processors () };
  return g_str_equal (planner, "best") ? limits : NULL;
}

/* Takes @work, which may be NULL. */
static void
set_planning (FfPacmanPage *self, FfWork *work)
{
  g_clear_object (&self->planning);
  self->planning = work;
  ff_transport_watch (self->transport, work);
  ff_pacman_page_show_hint (self);
}

void
ff_pacman_page_abandon_planning (FfPacmanPage *self)
{
  if (self->planning == NULL)
    return;

  g_cancellable_cancel (G_CANCELLABLE (self->planning));
  set_planning (self, NULL);
}

/* Or else the player has turned to something else. */
static gboolean
is_watched (FfPacmanPage *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && !ff_editor_is_adding (self->editor) &&
         ff_editor_get_leader (self->editor) == NULL;
}

static void
on_planned (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfPacmanPage) self = user_data;
  g_autoptr (GError) error = NULL;

  if (g_task_get_cancellable (G_TASK (result)) != G_CANCELLABLE (self->planning))
    return; /* it was abandoned */

  set_planning (self, NULL);
  if (ff_planning_finish (FF_PACMAN_GAME (game), result, &error) && is_watched (self))
    ff_playback_play (self->playback);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ff_page_say (FF_PAGE (self), error->message);
}

static void
start_planning (FfPacmanPage *self, gint64 seed)
{
  FfPacmanGame *game = ff_pacman_page_get_game (self);
  FfSearchLimits limits;
  const FfSearchLimits *chosen = ff_pacman_page_read_limits (&limits);

  limits.seed = seed;
  ff_pacman_page_abandon_planning (self);
  ff_pacman_game_drop_plan (game);
  set_planning (self, ff_work_new ());
  ff_planning_plan_async (game, chosen, self->planning, on_planned, g_object_ref (self));
}

void
ff_pacman_page_run (FfPacmanPage *self, gboolean plans_anew)
{
  const char *missing;
  gboolean has_plan;

  /* Leaving the form commits what was typed there. */
  gtk_widget_grab_focus (GTK_WIDGET (self));

  missing = ff_phrase_what_is_missing (ff_editor_get_scene (self->editor));
  if (missing != NULL)
    {
      ff_page_say (FF_PAGE (self), missing);
      return;
    }

  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select (self->editor, NULL);
  has_plan = ff_playback_get_plan (self->playback) != NULL;
  if (plans_anew || (!has_plan && self->planning == NULL))
    start_planning (self, plans_anew ? g_random_int () : 0);
  else if (has_plan && self->planning != NULL)
    g_cancellable_cancel (G_CANCELLABLE (self->planning)); /* which plays the best so far */
  else if (has_plan)
    ff_playback_play (self->playback);
}
