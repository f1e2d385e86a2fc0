/* The scoreboard of a game with a top ten: the score, the best so far, and at the end the name. A
 * game goes in at once under the last name used, so that nothing depends on the player's typing
 * one. The name never takes the focus by itself, or it would get keys meant for the board. Its book
 * is an FfScores.
 *
 * Properties:
 *   caption: what the score counts, unless it is points.
 *   yardstick: a widget under the score.
 */
#pragma once

#include "widgets/scores/ff-scoreboard.h"

#define FF_TYPE_TOP_TEN (ff_top_ten_get_type ())
G_DECLARE_FINAL_TYPE (FfTopTen, ff_top_ten, FF, TOP_TEN, FfScoreboard)
