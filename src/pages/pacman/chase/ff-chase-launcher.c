#include "pages/pacman/chase/ff-chase-launcher.h"

#include "base/io/ff-file.h"
#include "games/pacman/chase/ff-arena-generator.h"
#include "games/pacman/chase/ff-arena-list.h"
#include "pages/pacman/chase/ff-arena-chooser.h"
#include "pages/pacman/render/ff-projection.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>

typedef struct
{
  FfPage *page;
  FfChaseRound *round;
  GSettings *settings;
  GSignalGroup *game_signals;
  GCancellable *restoring;
  gboolean has_chosen_game; /* the player has put a game on the page since it was built */
} Launcher;

static FfScene *
get_scene (const Launcher *self)
{
  return ff_pacman_game_get_scene (FF_PACMAN_GAME (ff_page_get_game (self->page)));
}

static void
stop_restoring (Launcher *self)
{
  g_cancellable_cancel (self->restoring);
  g_clear_object (&self->restoring);
}

static void
open_round (Launcher *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfArena) arena = ff_arena_new (get_scene (self), &error);

  if (arena == NULL)
    ff_page_show_toast (self->page, error->message);
  else
    ff_chase_round_open (self->round, arena);
  g_settings_set_boolean (self->settings, "has-chased", TRUE);
}

/* Takes @game. */
static void
open_game (Launcher *self, FfPacmanGame *game)
{
  ff_page_replace_game (self->page, FF_GAME (game), NULL);
  g_object_unref (game);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  open_round (self);
}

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
  else if (!is_first_start (self))
    open_round (self);
  else
    {
      open_game (self, ff_arena_list_load (0));
      ff_chase_round_begin (self->round);
    }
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
    open_game (self, ff_arena_list_load (g_variant_get_uint32 (parameter)));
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
  open_game (self, ff_arena_generate (&bounds, g_variant_get_uint32 (parameter)));
}

static const GActionEntry ACTIONS[] = {
  { "play", on_play },
  { "arenas", on_arenas },
  { "open-arena", on_open_arena, "u" },
  { "new-arena", on_new_arena, "u" },
};

/* Following the page's game */

static void
on_restored (GObject *source, GAsyncResult *result, gpointer data)
{
  Launcher *self = data;
  FfChaseAids aids;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfChaseRecording) recording = ff_chase_resume_load_finish (result, &aids, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return; /* the launcher may be gone */

  if (error != NULL)
    ff_page_report_failure (self->page, _ ("Could Not Resume"), error->message);
  else if (recording != NULL && ff_chase_round_get_phase (self->round) <= FF_ROUND_CHOOSING)
    ff_chase_round_restore (self->round, recording, aids);
}

static void
close_round (Launcher *self)
{
  stop_restoring (self);
  ff_chase_round_close (self->round);
}

static void
on_game_set (Launcher *self)
{
  close_round (self);
  g_signal_group_set_target (self->game_signals, ff_page_get_game (self->page));
  if (ff_scene_count (get_scene (self), FF_KIND_FRUIT) == 0)
    return;

  self->restoring = g_cancellable_new ();
  ff_chase_resume_load_async (get_scene (self), self->restoring, on_restored, self);
}

static void
on_game_replaced (Launcher *self)
{
  self->has_chosen_game = TRUE;
}

static void
on_page_destroyed (Launcher *self)
{
  stop_restoring (self);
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
  g_signal_connect_swapped (page, "replaced", G_CALLBACK (on_game_replaced), self);
  g_signal_connect_swapped (page, "destroy", G_CALLBACK (on_page_destroyed), self);
}
