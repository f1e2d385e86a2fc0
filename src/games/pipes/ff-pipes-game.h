/* The model of Pipes: its FfRules, over FfPipesPosition. One game is one shuffled level, or one
 * board of No Leaks. Ownership and threads are those of FfBoardGame. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "games/pipes/ff-pipes-position.h"
#include "games/pipes/levels/ff-level-set.h"

/* The seed with which a level is first shuffled, so that everyone who plays it gets the same
 * puzzle. */
#define FF_PIPES_DEFAULT_SEED 1

#define FF_TYPE_PIPES_GAME (ff_pipes_game_get_type ())
G_DECLARE_FINAL_TYPE (FfPipesGame, ff_pipes_game, FF, PIPES_GAME, FfBoardGame)

/* @number is the level's number in its set, from 1, or 0 for a game that is never saved. The level
 * must have a tap and a sink. */
FfPipesGame *ff_pipes_game_new (const FfLevel *level, int number, guint32 seed);
FfPipesGame *ff_pipes_game_new_from_set (FfLevelSet *set, int number, guint32 seed);

/* Reads a file of levels (map.txt), and returns a game of its first level. */
FfGame *ff_pipes_game_read (FfSource *source, FfWork *work, GError **error);

/* The set that the level came from, or NULL. It is not saved with the game. */
FfLevelSet *ff_pipes_game_get_level_set (FfPipesGame *self);
void ff_pipes_game_set_level_set (FfPipesGame *self, FfLevelSet *set);

/* Read and write the rows of a save that hold the size, the pieces and their facings. */
void ff_pipes_read_board (FfPosition *position, FfSaveReader *reader);
void ff_pipes_write_board (const FfPosition *position, GString *csv);
