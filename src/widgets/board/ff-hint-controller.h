/* Gets moves from the solver, through an FfSolverTask, and puts them on a board. It shows a hint
 * (ff_board_set_hint()), plays on for the player (Show Me), and makes the moves of a side that the
 * computer plays. It does nothing while the board is unmapped.
 *
 * The page or window that has the board owns it. Main thread only.
 *
 * Signals:
 *   showing-changed: Show Me has started or stopped.
 */
#pragma once

#include "widgets/board/ff-board.h"

#define FF_TYPE_HINT_CONTROLLER (ff_hint_controller_get_type ())
G_DECLARE_FINAL_TYPE (FfHintController, ff_hint_controller, FF, HINT_CONTROLLER, GObject)

/* @board must outlive the controller. */
FfHintController *ff_hint_controller_new (FfBoard *board);

/* Sets the game of the board too. The functions below need a game. */
void ff_hint_controller_set_game (FfHintController *self, FfBoardGame *game);

void ff_hint_controller_give_hint (FfHintController *self);

/* Whether Show Me is running. It stops when the game ends, or anything else changes the game. One
 * undo takes back all of its moves. */
gboolean ff_hint_controller_is_showing (FfHintController *self);
void ff_hint_controller_set_showing (FfHintController *self, gboolean showing);

/* Stops Show Me or the search for a hint, and removes any hint from the board. Returns whether
 * either was running. */
gboolean ff_hint_controller_stop (FfHintController *self);

/* Call it when the board's get_solver_mode() may give a different result. */
void ff_hint_controller_update_solver_mode (FfHintController *self);
