/* The model of Grids: its FfRules, over FfGridsPosition. Ownership and threads are those of
 * FfBoardGame. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "games/grids/ff-grids-position.h"
#include "games/grids/ff-grids-solver.h"

#define FF_TYPE_GRIDS_GAME (ff_grids_game_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsGame, ff_grids_game, FF, GRIDS_GAME, FfBoardGame)

/* Convert between an FfGridsStrength and the kind of an FfPlayer. */
#define FF_GRIDS_KIND(strength) ((strength) -FF_GRIDS_PERSON)
#define FF_GRIDS_STRENGTH(kind) ((FfGridsStrength) ((kind) + FF_GRIDS_PERSON))

/* Sets the player of @side, which is 0 for Red and 1 for Blue. Does nothing once the game is over.
 * Changing the kind of a side that has already moved marks the game as played by the computer,
 * because no one player earned its result. */
void ff_grids_game_set_player (FfBoardGame *game, int side, const FfPlayer *player);
