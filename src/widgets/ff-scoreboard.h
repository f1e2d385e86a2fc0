/* A game's score and the best so far; at its end the result, and the name for the top ten.
 *
 * Signals:
 *   failed (heading, text): something is wrong with the file of scores.
 */
#pragma once

#include "engine/ff-board-game.h"

#include <adwaita.h>

#define FF_TYPE_SCOREBOARD (ff_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (FfScoreboard, ff_scoreboard, FF, SCOREBOARD, AdwBin)

void ff_scoreboard_set_game (FfScoreboard *self, FfBoardGame *game);

/* @ending is the heading of the result, or NULL while the game goes on. */
void ff_scoreboard_show (FfScoreboard *self, const char *ending);

/* Enters the game in the top ten, if it is over and is not there yet. It goes in at once under the
 * last name used, so that nothing depends on the player's typing one. */
void ff_scoreboard_enter (FfScoreboard *self);

/* Gives the name the focus, if it is waiting to be typed. */
void ff_scoreboard_ask_name (FfScoreboard *self);

void ff_scoreboard_show_table (FfScoreboard *self);
