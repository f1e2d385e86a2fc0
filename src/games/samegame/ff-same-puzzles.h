/* The puzzles of SameGame: small boards that can be cleared. See docs/puzzles.md. Constant data,
 * for any thread. */
#pragma once

#include "engine/board/ff-rules.h"
#include "games/samegame/ff-same-position.h"

#define FF_SAME_N_PUZZLES 30

extern const FfPuzzleSet FF_SAME_PUZZLES;

/* Fills in a position that has only the options of a puzzle. */
void ff_same_puzzles_deal (FfSamePosition *position);
