/* The animation of one move of SameGame, as a function of time: the group pops, balls fall, and
 * columns slide left. It is a plain value within the board. Main thread only. */
#pragma once

#include "games/samegame/ff-same-position.h"
#include "widgets/board/ff-draw-context.h"

typedef struct
{
  FfSamePosition before, after;
  FfSameGroup removed;
  int origins[FF_SAME_MAX_CELLS]; /* where each ball that is left has come from */
  double gravity;                 /* cells a second squared */
  double slide_start, seconds;
} FfSameAnimation;

void ff_same_animation_init (FfSameAnimation *self, const FfSamePosition *before, FfCell clicked);

/* Returns where, at @time, the ball is that ends in the cell of that @index. */
FfPoint ff_same_animation_locate (const FfSameAnimation *self, int index, double time);

void ff_same_animation_draw_pops (const FfSameAnimation *self,
                                  const FfDrawContext *context,
                                  double time);
