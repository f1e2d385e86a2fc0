/* The picture of one turn, as a function of time: the ball travels, lines light up and vanish, and
 * new balls grow from their previews. */
#pragma once

#include "games/lines/ff-lines-routes.h"
#include "widgets/board/ff-board.h"

#define FF_LINES_BALL_SIZE 0.86 /* so that its tile shows around it */

/* What the player is told of the balls to come. */
typedef struct
{
  gboolean colors, places;
} FfLinesPreviewMode;

/* The ball that is shown for a coming one of @color. */
int ff_lines_get_preview_color (FfLinesPreviewMode preview_mode, int color);

typedef struct
{
  FfLinesPosition before, after;
  FfLinesPath path; /* of length 0 for a pass */
  FfLinesTurn turn;
} FfLinesAnimation;

/* Has @board show the points as well. Returns the seconds that it all takes. */
double
ff_lines_animation_init (FfLinesAnimation *self, const FfTransition *transition, FfBoard *board);
void ff_lines_animation_play_sounds (const FfLinesAnimation *self);
void ff_lines_animation_draw (const FfLinesAnimation *self,
                              const FfDrawContext *context,
                              FfLinesPreviewMode preview_mode,
                              double time);

/* The board at rest, but for the ball at @except. */
void ff_lines_draw_still (const FfLinesPosition *position,
                          const FfDrawContext *context,
                          FfLinesPreviewMode preview_mode,
                          FfCell except);
