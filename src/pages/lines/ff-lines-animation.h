/* The animation of one move of Lines, as a function of time: the ball travels, lines light up and
 * vanish, and new balls grow from their previews. It is a plain value within the board. Main thread
 * only. */
#pragma once

#include "games/lines/ff-lines-routes.h"
#include "widgets/board/ff-board.h"

#define FF_LINES_BALL_SIZE 0.86 /* so that its tile shows around it */

/* Which facts about the coming balls the player has chosen to see. */
typedef struct
{
  gboolean colors, places;
} FfLinesPreviewMode;

/* Returns the colour in which a coming ball of @color is previewed. */
int ff_lines_get_preview_color (FfLinesPreviewMode preview_mode, int color);

typedef struct
{
  FfLinesPosition before, after;
  FfLinesPath path; /* of length 0 for a pass */
  FfLinesTurn turn;
} FfLinesAnimation;

/* Prepares the animation, and schedules its score pop-ups on @board. Returns its duration in
 * seconds. */
double
ff_lines_animation_init (FfLinesAnimation *self, const FfTransition *transition, FfBoard *board);
void ff_lines_animation_play_sounds (const FfLinesAnimation *self);
void ff_lines_animation_draw (const FfLinesAnimation *self,
                              const FfDrawContext *context,
                              FfLinesPreviewMode preview_mode,
                              double time);

/* Draws the balls and previews at rest, leaving out the ball at @except. */
void ff_lines_draw_still (const FfLinesPosition *position,
                          const FfDrawContext *context,
                          FfLinesPreviewMode preview_mode,
                          FfCell except);
