/* Tells a screen reader what happens in a board's game: each move, undo, and another game. The
 * words come from announce_move() and announce_state() of FfBoardClass.
 *
 * The board owns it. Main thread only. */
#pragma once

#include "engine/board/ff-board-game.h"

#include <gtk/gtk.h>

typedef struct _FfBoardAnnouncer FfBoardAnnouncer;

/* @board is an FfBoard. */
FfBoardAnnouncer *ff_board_announcer_new (GtkWidget *board);
void ff_board_announcer_free (FfBoardAnnouncer *self);

void ff_board_announcer_set_game (FfBoardAnnouncer *self, FfBoardGame *game);

/* For moves that come faster than they can be spoken. Unmuting announces the state. */
void ff_board_announcer_set_muted (FfBoardAnnouncer *self, gboolean muted);

/* Announces how the game stands. */
void ff_board_announcer_read_state (FfBoardAnnouncer *self);

/* For the methods of FfBoardClass. */
void ff_announce_score (gpointer board, int score);
