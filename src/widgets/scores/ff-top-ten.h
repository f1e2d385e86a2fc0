/* The scoreboard of a game with a top ten: the score, the best score so far and, at the end, an
 * entry for the player's name. Its scores are an FfScores.
 *
 * A finished game is submitted at once under the last name used, so nothing is lost if the player
 * types none; typing renames the entry. The name entry never takes the focus by itself, because it
 * would get keys meant for the board.
 *
 * The page owns it. Main thread only.
 *
 * Properties:
 *   caption: what the score counts, if not points.
 *   score-child: a widget under the score.
 */
#pragma once

#include "widgets/scores/ff-scoreboard.h"

#define FF_TYPE_TOP_TEN (ff_top_ten_get_type ())
G_DECLARE_FINAL_TYPE (FfTopTen, ff_top_ten, FF, TOP_TEN, FfScoreboard)
