/* Test helpers that play any board game, knowing only its rules. Main thread only. */
#pragma once

#include "ff-test.h"

#include "engine/board/ff-board-game.h"
#include "engine/scores/ff-score-file.h"

FfBoardGame *ff_test_load_board (const char *text);
FfBoardGame *ff_test_load_fixture (const char *name);

/* Reads the score file in a fixture, and checks that it is written back unchanged or, for version
 * 1, as its "migrated-" fixture. */
gpointer ff_test_load_scores (const FfScoreFormat *format, GType type, const char *name);

/* Under any rule set that the game allows. */
FfBoardGame *ff_test_deal (GType type, GRand *random);

/* Any move at all, with cells up to one step off the board. */
FfMove ff_test_any_move (FfBoardGame *game, GRand *random);

/* Plays legal moves until the game is over, or @limit of them. */
void ff_test_play (FfBoardGame *game, GRand *random, guint limit);

/* Runs the solver from the start of @record, which must give a legal first move or none. */
void ff_assert_solver_is_legal (const FfRecord *record, const FfSearchLimits *limits, FfWork *work);

void ff_assert_position (FfBoardGame *game, const FfPosition *expected);

/* The same position, past and future. */
void ff_assert_same_game (FfBoardGame *a, FfBoardGame *b);
