/* Grids as the engine knows it. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "games/grids/ff-grids-computer.h"
#include "games/grids/ff-grids-position.h"

#define FF_TYPE_GRIDS_GAME (ff_grids_game_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsGame, ff_grids_game, FF, GRIDS_GAME, FfBoardGame)

/* Between an FfGridsStrength and the kind of an FfPlayer. */
#define FF_GRIDS_KIND(strength) ((strength) -FF_GRIDS_PERSON)
#define FF_GRIDS_STRENGTH(kind) ((FfGridsStrength) ((kind) + FF_GRIDS_PERSON))

/* @side is 0 for Red. A finished game keeps its players. If a side that has moved passes to or from
 * a bot, the result is nobody's own, and the game is marked as played by the computer. */
void ff_grids_game_set_player (FfBoardGame *game, int side, const FfPlayer *player);
