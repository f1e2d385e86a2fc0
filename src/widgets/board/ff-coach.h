/* Brings a game's solver to its board: gives hints, plays on for the player, and makes the moves of
 * a side that is the computer's. It rests while the board is out of sight.
 *
 * Properties:
 *   showing: whether it plays on. That ends with the game, or when anybody else changes it. One
 *     undo takes back all of its moves.
 */
#pragma once

#include "widgets/board/ff-board.h"

#define FF_TYPE_COACH (ff_coach_get_type ())
G_DECLARE_FINAL_TYPE (FfCoach, ff_coach, FF, COACH, GObject)

/* @board outlives it. */
FfCoach *ff_coach_new (FfBoard *board);

/* Gives the game to the board too. */
void ff_coach_set_game (FfCoach *self, FfBoardGame *game);

void ff_coach_give_hint (FfCoach *self);

/* Also takes a hint away. Returns whether it was showing, or seeking a hint. */
gboolean ff_coach_stop (FfCoach *self);

/* For when the board's find_solver_mode() may have another answer. */
void ff_coach_reconsider (FfCoach *self);
