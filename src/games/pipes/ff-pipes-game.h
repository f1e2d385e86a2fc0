/* Pipes as the engine knows it. One game is one level. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "games/pipes/ff-pipes-position.h"
#include "games/pipes/levels/ff-level-set.h"

/* A level first comes with this deal, so that all who play it have the same turns to make. */
#define FF_PIPES_USUAL_DEAL 1

#define FF_TYPE_PIPES_GAME (ff_pipes_game_get_type ())
G_DECLARE_FINAL_TYPE (FfPipesGame, ff_pipes_game, FF, PIPES_GAME, FfBoardGame)

/* @number is the level's in its set, or 0 for a game that is never saved. The level lacks nothing.
 */
FfPipesGame *ff_pipes_game_new (const FfLevel *level, int number, guint32 seed);
FfPipesGame *ff_pipes_game_new_from_set (FfLevelSet *set, int number, guint32 seed);

/* The first level of a map.txt. */
FfGame *ff_pipes_game_read (FfSource *source, FfWork *work, GError **error);

/* Where the level came from, or NULL. It is no part of the game, and is not saved. */
FfLevelSet *ff_pipes_game_get_set (FfPipesGame *self);
void ff_pipes_game_set_level_set (FfPipesGame *self, FfLevelSet *set);

/* The rows of a save that hold the size and the pieces. */
void ff_pipes_read_board (FfPosition *position, FfSaveReader *reader);
void ff_pipes_write_board (const FfPosition *position, GString *csv);
