/* The model of Lines: its FfRules, over FfLinesPosition. Ownership and threads are those of
 * FfBoardGame. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "games/lines/ff-lines-position.h"

#define FF_TYPE_LINES_GAME (ff_lines_game_get_type ())
G_DECLARE_FINAL_TYPE (FfLinesGame, ff_lines_game, FF, LINES_GAME, FfBoardGame)
