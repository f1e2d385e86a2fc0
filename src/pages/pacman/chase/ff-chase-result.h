/* FfChaseResult: the side panel at the end of a chase, with the score and its parts, the stars, the
 * top ten, and buttons for what to do next. It only shows. Main thread only.
 *
 * Its buttons activate chase.again, chase.next-arena, chase.race with "best" or "bot",
 * win.export-moves and win.export. Grabbing its focus focuses Play Again, at which a screen reader
 * also reads the result. */
#pragma once

#include "games/pacman/chase/ff-chase-resume.h"
#include "games/pacman/chase/ff-chase-scores.h"

#include <gtk/gtk.h>

#define FF_TYPE_CHASE_RESULT (ff_chase_result_get_type ())
G_DECLARE_FINAL_TYPE (FfChaseResult, ff_chase_result, FF, CHASE_RESULT, GtkBox)

/* Shows a game that is over, and follows the changes of @scores. Unless the game was assisted,
 * @recording should be the one last added to them. */
void ff_chase_result_show (FfChaseResult *self,
                           FfChaseRecording *recording,
                           FfChaseAids aids,
                           FfChaseScores *scores);

/* A compact panel keeps only the next steps in view. Its other buttons scroll with the score. */
void ff_chase_result_set_compact (FfChaseResult *self, gboolean is_compact);

/* While Play Again has the focus, the keys of @map go on working. So an arrow that is still held at
 * the end does not move the focus, and Space does not begin another game. */
void ff_chase_result_forward_keys_to (FfChaseResult *self, GtkWidget *map);
