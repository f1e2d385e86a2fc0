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

gboolean ff_grids_game_is_problem (FfBoardGame *game);

/* Sets both players of a game that is about to be shown. In a problem only their names are used:
 * Red is a person and Blue is Hard, and if others made its moves, it is marked as played by the
 * computer. */
void ff_grids_game_assign_players (FfBoardGame *game, const FfPlayer players[2]);

/* Sets the player of @side, which is 0 for Red and 1 for Blue. Does nothing once the game is over,
 * or to change a kind in a problem. Changing the kind of a side that has already moved marks the
 * game as played by the computer, because no one player earned its result. */
void ff_grids_game_set_player (FfBoardGame *game, int side, const FfPlayer *player);
