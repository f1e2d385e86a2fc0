#include "widgets/board/ff-board-announcer.h"

#include "widgets/ff-announce.h"

#include <glib/gi18n.h>

typedef enum
{
  CHANGE_MOVE, /* played, redone or undone */
  CHANGE_GAME,
  CHANGE_UNMUTED,
} Change;

struct _FfBoardAnnouncer
{
  FfBoard *board;
  FfBoardGame *game;
  gboolean is_muted;

  Change change;
  guint idle;
};

static void
release_game (FfBoardAnnouncer *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  g_clear_handle_id (&self->idle, g_source_remove);
}

static void
free_announcer (gpointer self)
{
  release_game (self);
  g_free (self);
}

void
ff_board_announcer_read_state (FfBoardAnnouncer *self)
{
  FF_BOARD_GET_CLASS (self->board)->announce_state (self->board);
}

static void
announce_transition (FfBoardAnnouncer *self)
{
  const FfTransition transition = ff_board_game_get_last_transition (self->game);
  const FfCell cell = transition.move.cells[0];

  if (!transition.undone)
    {
      FF_BOARD_GET_CLASS (self->board)->announce_move (self->board, &transition);
      return;
    }

  if (ff_board_game_get_rules (self->game)->move_kinds[transition.move.kind].n_cells > 0)
    ff_announce_printf (self->board, _ ("Move undone at row %d, column %d."), cell.row + 1,
                        cell.column + 1);
  else
    ff_announce (self->board, _ ("Move undone."));
  ff_board_announcer_read_state (self);
}

static gboolean
announce_change (gpointer data)
{
  FfBoardAnnouncer *self = data;

  self->idle = 0;
  if (self->is_muted || !gtk_widget_get_mapped (GTK_WIDGET (self->board)))
    return G_SOURCE_REMOVE;

  if (self->change == CHANGE_GAME && !ff_board_game_is_over (self->game))
    ff_announce (self->board, _ ("Ready to play."));

  if (self->change == CHANGE_MOVE)
    announce_transition (self);
  else
    ff_board_announcer_read_state (self);
  return G_SOURCE_REMOVE;
}

/* One input can change the game several times, as when undo also takes back a bot's reply. Only the
 * last change is announced, before the next input is handled. */
static void
queue_change (FfBoardAnnouncer *self, Change change)
{
  self->change = change;
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, announce_change, self, NULL);
}

static void
on_game_changed (FfBoardAnnouncer *self)
{
  queue_change (self, CHANGE_MOVE);
}

static void
on_game_set (FfBoardAnnouncer *self, FfBoardGame *game)
{
  g_object_ref (game);
  release_game (self);
  self->game = game;
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  queue_change (self, CHANGE_GAME);
}

FfBoardAnnouncer *
ff_board_announcer_add (FfBoard *board)
{
  FfBoardAnnouncer *self = g_new0 (FfBoardAnnouncer, 1);

  self->board = board;
  g_object_set_data_full (G_OBJECT (board), "ff-announcer", self, free_announcer);
  g_signal_connect_swapped (board, "game-set", G_CALLBACK (on_game_set), self);
  return self;
}

void
ff_board_announcer_set_muted (FfBoardAnnouncer *self, gboolean muted)
{
  if (self->is_muted && !muted && self->idle == 0)
    queue_change (self, CHANGE_UNMUTED);
  self->is_muted = muted;
}

void
ff_announce_score (gpointer board, int score)
{
  ff_announce_printf (board, _ ("Score %'d."), score);
}
