/* The model of SameGame: its FfRules, over FfSamePosition. Ownership and threads are those of
 * FfBoardGame. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "games/samegame/ff-same-position.h"

#define FF_TYPE_SAME_GAME (ff_same_game_get_type ())
G_DECLARE_FINAL_TYPE (FfSameGame, ff_same_game, FF, SAME_GAME, FfBoardGame)

/* The only kind of move: remove the group that contains @cell. */
#define FF_SAME_MOVE(cell) ((FfMove){ 0, { (cell) } })
