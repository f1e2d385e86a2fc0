/* Tells a screen reader what happens in a board's game: each move, undo, and another game. The
 * words come from announce_move() and announce_state() of FfBoardClass.
 *
 * The board owns it. Main thread only. */
#pragma once

#include "widgets/board/ff-board.h"

typedef struct _FfBoardAnnouncer FfBoardAnnouncer;

/* Adds one to @board, before that has a game. */
FfBoardAnnouncer *ff_board_announcer_add (FfBoard *board);

/* For moves that come faster than they can be spoken. Unmuting announces the state. */
void ff_board_announcer_set_muted (FfBoardAnnouncer *self, gboolean muted);

/* Announces how the game stands. */
void ff_board_announcer_read_state (FfBoardAnnouncer *self);

/* For the methods of FfBoardClass. */
void ff_announce_score (gpointer board, int score);
