/* FfChaseScores: the top ten of one arena, and the bot's score that stars are measured against. It
 * reads and writes its file in the background. Main thread only.
 *
 * Signals:
 *   changed: the file was read, or a score was entered.
 */
#pragma once

#include "games/pacman/chase/ff-chase-recording.h"

#include <gio/gio.h>

#define FF_CHASE_MAX_STARS 3

#define FF_TYPE_CHASE_SCORES (ff_chase_scores_get_type ())
G_DECLARE_FINAL_TYPE (FfChaseScores, ff_chase_scores, FF, CHASE_SCORES, GObject)

FfChaseScores *ff_chase_scores_new (FfArena *arena);

/* Enters a game that is over, and was played at 1 / @slowdown of the full speed. */
void ff_chase_scores_add (FfChaseScores *self, FfChaseRecording *recording, int slowdown);
void ff_chase_scores_set_bot_score (FfChaseScores *self, double score);

/* Of the best score, or 0 if that or the bot's is not known. */
int ff_chase_scores_get_stars (FfChaseScores *self);

/* Whether any game has been entered. */
gboolean ff_chase_scores_has_best (FfChaseScores *self);

/* Returns where the player was in the best game, as an FfMover for each tick from 0, or NULL. */
GArray *ff_chase_scores_get_best_path (FfChaseScores *self);
