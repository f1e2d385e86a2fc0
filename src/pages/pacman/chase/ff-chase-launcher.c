#include "pages/pacman/chase/ff-chase-launcher.h"

#include "base/io/ff-file.h"
#include "games/pacman/chase/ff-arena-generator.h"
#include "games/pacman/chase/ff-arena-list.h"
#include "pages/pacman/chase/ff-arena-chooser.h"
#include "pages/pacman/render/ff-projection.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>

/* What to do if no chase is stored for the game. */
typedef enum
{
  THEN_NOTHING,
  THEN_CHOOSE_START,
  THEN_COUNT_DOWN,
} Fallback;

typedef struct
{
  FfPage *page;
  FfChaseRound *round;
  GSettings *settings;
  GSignalGroup *game_signals;
  GCancellable *opening;
  Fallback fallback;
  gboolean has_chosen_game; /* the player has put a game on the page since it was built */
} Launcher;

static FfScene *
get_scene (const Launcher *self)
{
  return ff_pacman_game_get_scene (FF_PACMAN_GAME (ff_page_get_game (self->page)));
}

/* Opening a round. The callback of a cancelled step must not touch the launcher, which may be gone.
 */

static void
stop_opening (Launcher *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
}

static void
on_arena_made (GObject *source, GAsyncResult *result, gpointer data)
{
  Launcher *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfArena) arena = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (arena == NULL)
    {
      ff_page_show_toast (self->page, error->message);
      return;
    }

  ff_chase_round_open (self->round, arena);
  if (self->fallback == THEN_COUNT_DOWN && gtk_widget_get_mapped (GTK_WIDGET (self->page)))
    ff_chase_round_begin (self->round);
}

static void
make_arena_in_thread (GTask *task, gpointer source, gpointer scene, GCancellable *cancellable)
{
  GError *error = NULL;
  FfArena *arena = ff_arena_new (scene, &error);

  if (arena != NULL)
    g_task_return_pointer (task, arena, (GDestroyNotify) ff_arena_unref);
  else
    g_task_return_error (task, error);
}

static void
on_stored_chase_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  Launcher *self = data;
  FfChaseAids aids;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfChaseRecording) recording = ff_chase_resume_load_finish (result, &aids, &error);
  g_autoptr (GTask) task = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    ff_page_report_failure (self->page, _ ("Could Not Resume"), error->message);

  if (recording != NULL)
    ff_chase_round_restore (self->round, recording, aids);
  else if (self->fallback != THEN_NOTHING)
    {
      task = g_task_new (NULL, self->opening, on_arena_made, self);
      g_task_set_task_data (task, ff_scene_ref (get_scene (self)), (GDestroyNotify) ff_scene_unref);
      g_task_run_in_thread (task, make_arena_in_thread);
    }
}

/* A stored chase always comes first, since a new game would overwrite it. */
static void
open_round (Launcher *self, Fallback fallback)
{
  stop_opening (self);
  self->opening = g_cancellable_new ();
  self->fallback = fallback;
  ff_chase_resume_load_async (get_scene (self), self->opening, on_stored_chase_loaded, self);
  if (fallback != THEN_NOTHING)
    g_settings_set_boolean (self->settings, "has-chased", TRUE);
}

/* Takes @game. */
static void
open_game (Launcher *self, FfPacmanGame *game, Fallback fallback)
{
  ff_page_replace_game (self->page, FF_GAME (game), NULL);
  g_object_unref (game);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  open_round (self, fallback);
}

/* Actions */

/* Whether the page still has the example that a first start shows, which is made for planning. */
static gboolean
is_first_start (const Launcher *self)
{
  FfGame *game = ff_page_get_game (self->page);

  return !g_settings_get_boolean (self->settings, "has-chased") && !self->has_chosen_game &&
         !ff_game_is_modified (game) && ff_game_get_file (game) != NULL &&
         ff_file_is_resource (ff_game_get_file (game));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Launcher *self = data;

  /* Taking the focus from the item form commits what was typed there. */
  gtk_widget_grab_focus (GTK_WIDGET (self->page));

  if (ff_chase_round_get_phase (self->round) != FF_ROUND_CLOSED)
    gtk_widget_activate_action (GTK_WIDGET (self->page), "chase.activate", NULL);
  else if (ff_scene_count (get_scene (self), FF_KIND_FRUIT) == 0)
    ff_arena_chooser_present (GTK_WIDGET (self->page));
  else if (is_first_start (self))
    open_game (self, ff_arena_list_load (0), THEN_COUNT_DOWN);
  else
    open_round (self, THEN_CHOOSE_START);
}

static void
on_arenas (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ff_arena_chooser_present (GTK_WIDGET (((Launcher *) data)->page));
}

static void
on_open_arena (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (g_variant_get_uint32 (parameter) < FF_N_ARENAS)
    open_game (self, ff_arena_list_load (g_variant_get_uint32 (parameter)), THEN_CHOOSE_START);
}

static void
on_new_arena (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Launcher *self = data;
  const FfView *view = ff_canvas_get_view (ff_page_get_canvas (self->page));
  const double half_width =
      MIN (view->width, view->scale / 4) / 2; /* bounds go the shorter way round */
  FfBounds bounds = ff_bounds_empty ();

  ff_bounds_add (&bounds,
                 ff_projection_to_location (view, (FfPoint){ view->width / 2 - half_width, 0 }));
  ff_bounds_add (&bounds, ff_projection_to_location (
                              view, (FfPoint){ view->width / 2 + half_width, view->height }));
  open_game (self, ff_arena_generate (&bounds, g_variant_get_uint32 (parameter)),
             THEN_CHOOSE_START);
}

static const GActionEntry ACTIONS[] = {
  { "play", on_play },
  { "arenas", on_arenas },
  { "open-arena", on_open_arena, "u" },
  { "new-arena", on_new_arena, "u" },
};

/* Following the page's game */

static void
close_round (Launcher *self)
{
  stop_opening (self);
  ff_chase_round_close (self->round);
}

static void
on_game_set (Launcher *self)
{
  close_round (self);
  g_signal_group_set_target (self->game_signals, ff_page_get_game (self->page));
  if (ff_scene_count (get_scene (self), FF_KIND_FRUIT) > 0)
    open_round (self, THEN_NOTHING);
}

static void
on_game_chosen (Launcher *self)
{
  self->has_chosen_game = TRUE;
}

static void
on_page_destroyed (Launcher *self)
{
  stop_opening (self);
  g_signal_handlers_disconnect_by_data (self->page, self);
  g_object_unref (self->game_signals);
  g_object_unref (self->settings);
  g_object_unref (self->round);
  g_free (self);
}

void
ff_chase_launcher_add (FfPage *page, FfChaseRound *round)
{
  Launcher *self = g_new (Launcher, 1);

  *self = (Launcher){ page, g_object_ref (round), ff_settings_new ("pacman"),
                      g_signal_group_new (FF_TYPE_PACMAN_GAME) };
  g_action_map_add_action_entries (ff_page_get_actions (page), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (close_round), self);
  g_signal_connect_swapped (page, "notify::game", G_CALLBACK (on_game_set), self);
  g_signal_connect_swapped (page, "replaced", G_CALLBACK (on_game_chosen), self);
  g_signal_connect_swapped (page, "destroy", G_CALLBACK (on_page_destroyed), self);
}
