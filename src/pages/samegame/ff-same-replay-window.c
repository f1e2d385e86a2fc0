#include "pages/samegame/ff-same-replay-window.h"

#include "pages/samegame/ff-same-board.h"
#include "widgets/board/ff-hint-controller.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfSameReplayWindow
{
  FfModalWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *play;
  FfBoard *board;

  FfHintController *hint_controller;
  FfBoardGame *game;
  FfSolution *line;
};

G_DEFINE_FINAL_TYPE (FfSameReplayWindow, ff_same_replay_window, FF_TYPE_MODAL_WINDOW)

static void
update_controls (FfSameReplayWindow *self)
{
  const gboolean is_playing = ff_hint_controller_is_showing (self->hint_controller);
  const char *label = is_playing ? _ ("Pause") : _ ("Play");
  g_autofree char *progress = g_strdup_printf (
      _ ("Score %'d of %'d"), ff_board_game_get_position (self->game)->score, self->line->score);

  adw_window_title_set_subtitle (self->title, progress);
  gtk_button_set_icon_name (self->play, is_playing ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), label);
  ff_widget_set_accessible_label (self->play, label);
}

/* Starts a new game of the same deal, and puts the line in its solution cache. Show Me then finds
 * each move there, without searching. */
static void
restart (FfSameReplayWindow *self, FfBoardGame *original)
{
  g_autoptr (FfBoardGame) game = ff_board_game_restart (original);

  g_set_object (&self->game, game);
  ff_solution_cache_add (ff_board_game_get_solution_cache (game), ff_board_game_get_position (game),
                         self->line);
  g_signal_connect_object (game, "changed", G_CALLBACK (update_controls), self, G_CONNECT_SWAPPED);
  ff_hint_controller_set_game (self->hint_controller, game);
  update_controls (self);
}

static void
on_rewind (FfSameReplayWindow *self)
{
  restart (self, self->game);
}

static void
on_play (FfSameReplayWindow *self)
{
  if (ff_board_game_is_over (self->game))
    on_rewind (self);
  ff_hint_controller_set_showing (self->hint_controller,
                                  !ff_hint_controller_is_showing (self->hint_controller));
}

static void
ff_same_replay_window_dispose (GObject *object)
{
  FfSameReplayWindow *self = FF_SAME_REPLAY_WINDOW (object);

  g_clear_object (&self->hint_controller);
  g_clear_object (&self->game);
  g_clear_pointer (&self->line, ff_solution_free);

  G_OBJECT_CLASS (ff_same_replay_window_parent_class)->dispose (object);
}

static void
ff_same_replay_window_class_init (FfSameReplayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_same_replay_window_dispose;

  g_type_ensure (FF_TYPE_SAME_BOARD);
  ff_widget_class_set_template (widget_class, "samegame-replay-window");
  gtk_widget_class_bind_template_child (widget_class, FfSameReplayWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FfSameReplayWindow, play);
  gtk_widget_class_bind_template_child (widget_class, FfSameReplayWindow, board);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_rewind);
}

static void
ff_same_replay_window_init (FfSameReplayWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->hint_controller = ff_hint_controller_new (self->board);
  g_signal_connect_swapped (self->hint_controller, "showing-changed", G_CALLBACK (update_controls),
                            self);
}

void
ff_same_replay_window_present (GtkWindow *parent, FfBoardGame *game, const FfSolution *line)
{
  g_return_if_fail (line->is_complete);

  FfSameReplayWindow *self = g_object_new (FF_TYPE_SAME_REPLAY_WINDOW, NULL);

  self->line = g_memdup2 (line, sizeof *line);
  g_array_ref (self->line->moves);
  restart (self, game);
  g_signal_connect_swapped (self->board, "map", G_CALLBACK (on_play), self);
  ff_window_present_over (GTK_WINDOW (self), parent, 760, 620);
  gtk_widget_grab_focus (GTK_WIDGET (self->play));
}
