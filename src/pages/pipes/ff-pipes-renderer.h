/* Draws the way from one position of Pipes to the next: a piece turns while the water that it fed
 * drains, and then the water runs on. A board at rest is the end of that. */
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
  int first_step; /* of the water that is new */
  double pace;    /* seconds for each further step */
  double seconds;
} FfPipesRenderer;

/* Boards of different sizes are not joined by any motion. */
void
ff_pipes_renderer_init (FfPipesRenderer *self, const FfPosition *before, const FfPosition *after);

void
ff_pipes_renderer_draw (const FfPipesRenderer *self, const FfDrawContext *context, double time);
