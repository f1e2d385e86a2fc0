/* FfChaseScores: the top ten of one arena, and the bot's score that stars are measured against. It
 * reads and writes its file in the background. Main thread only.
 *
 * Signals:
 *   changed: the file was read, or a score was entered, here or in another object of the same
 * arena. error (message): the file could not be used, or was damaged. Tell the player. Scores that
 * could not be written stay in the object, and are written with the next one.
 */
#pragma once

#include "games/pacman/chase/ff-chase-score-table.h"

#include <gio/gio.h>

#define FF_CHASE_MAX_STARS 3

#define FF_TYPE_CHASE_SCORES (ff_chase_scores_get_type ())
G_DECLARE_FINAL_TYPE (FfChaseScores, ff_chase_scores, FF, CHASE_SCORES, GObject)

FfChaseScores *ff_chase_scores_new (FfArena *arena);

/* Enters a game that is over, and was played at 1 / @slowdown of the full speed, or in steps. */
void ff_chase_scores_add (FfChaseScores *self, FfChaseRecording *recording, int slowdown);

/* The scale with the greatest score that the bot has ever reached is kept. The getter returns NULL
 * if none is known. */
void ff_chase_scores_set_scale (FfChaseScores *self, FfStarScale scale);
const FfStarScale *ff_chase_scores_get_scale (FfChaseScores *self);

/* Returns the entry at @rank, from 1, or NULL. It is valid until the next "changed". */
const FfChaseEntry *ff_chase_scores_get (FfChaseScores *self, guint rank);

/* The rank of @recording if it is the game last added, and is in the top ten. Otherwise 0, as it is
 * until the file has been read. */
guint ff_chase_scores_get_rank (FfChaseScores *self, const FfChaseRecording *recording);

/* Of the best score, or 0 if that or the bot's is not known. */
int ff_chase_scores_get_stars (FfChaseScores *self);

/* Whether any game has been entered. */
gboolean ff_chase_scores_has_best (FfChaseScores *self);

/* Returns where the player was in the best game, as a new array with an FfMover for each tick from
 * 0, or NULL. It is quick on any arena. */
GArray *ff_chase_scores_get_best_path (FfChaseScores *self);

/* The whole score that earns @n_stars, from 1, and the stars that @score earns. */
double ff_chase_stars_get_threshold (int n_stars, FfStarScale scale);
int ff_chase_stars_count (double score, FfStarScale scale);
