/* The challenges of Lines: positions with a goal and a limit of moves. See docs/puzzles.md.
 * Constant data, for any thread. */
#pragma once

#include "engine/board/ff-rules.h"
#include "games/lines/ff-lines-position.h"

#define FF_LINES_N_CHALLENGES 20

extern const FfPuzzleSet FF_LINES_CHALLENGES;

/* FfRules.check_options. A save holds its own goal and limit, so these need only make sense
 * together. They need not be those of the challenge that it names. */
const char *ff_lines_challenges_check_options (const FfOptions *options);

/* Fills in a position that has only the options of a challenge. */
void ff_lines_challenges_deal (FfLinesPosition *position);
