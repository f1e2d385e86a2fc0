/* Brings a game's solver to its board: gives hints, plays on for the player, and makes the moves of
 * a side that is the computer's. It rests while the board is out of sight.
 *
 * Properties:
 *   showing: whether it plays on. That ends with the game, or when anybody else changes it. One
 *     undo takes back all of its moves.
 */
#pragma once

#include "widgets/board/ff-board.h"

#define FF_TYPE_HINT_CONTROLLER (ff_hint_controller_get_type ())
G_DECLARE_FINAL_TYPE (FfHintController, ff_hint_controller, FF, HINT_CONTROLLER, GObject)

/* @board outlives it. */
FfHintController *ff_hint_controller_new (FfBoard *board);

/* Gives the game to the board too. */
void ff_hint_controller_set_game (FfHintController *self, FfBoardGame *game);

void ff_hint_controller_give_hint (FfHintController *self);

/* Also takes a hint away. Returns whether it was showing, or seeking a hint. */
gboolean ff_hint_controller_stop (FfHintController *self);

/* For when the board's get_solver_mode() may have another answer. */
void ff_hint_controller_update_solver_mode (FfHintController *self);
