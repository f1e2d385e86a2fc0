/* Grids as the engine knows it. */
#pragma once

#include "engine/ff-board-game.h"
#include "games/grids/ff-grids-position.h"

#define FF_TYPE_GRIDS_GAME (ff_grids_game_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsGame, ff_grids_game, FF, GRIDS_GAME, FfBoardGame)
