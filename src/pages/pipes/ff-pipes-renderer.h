/* Draws the change from one position of Pipes to the next, as a function of time: a piece turns
 * while the water that it fed drains, and then the new water flows. After the end it draws the
 * second position at rest. It is a plain value within the board. Main thread only. */
#pragma once

#include "games/pipes/ff-pipes-position.h"
#include "widgets/board/ff-draw-context.h"

#define FF_PIPES_TURN_SECONDS 0.16

typedef struct
{
  FfPipesPosition position;
  FfPipesFlow flow;
} FfPipesState;

typedef struct
{
  FfPipesState before, after;
  int first_step; /* the distance from a tap at which the new water starts */
  double pace;    /* seconds for each further step */
  double seconds;
} FfPipesRenderer;

/* If the two positions differ in size, there is no animation. */
void
ff_pipes_renderer_init (FfPipesRenderer *self, const FfPosition *before, const FfPosition *after);

void
ff_pipes_renderer_draw (const FfPipesRenderer *self, const FfDrawContext *context, double time);
