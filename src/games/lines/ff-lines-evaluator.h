/* The evaluation function of the Lines hint, with the board that it scores. It is a plain value,
 * and cells are given by index.
 *
 * A span is a run of five cells where a line could form. The value of a board is the sum of its
 * spans' values, less a cost for each ball. A span scores high if its balls share a colour, and
 * low if they are mixed. The value is updated incrementally: adding or removing a ball touches
 * only the spans through its cell, at most 20. */
#pragma once

#include "games/lines/ff-lines-position.h"

#define FF_LINES_N_SPANS 140

/* After the real colours comes a unique one for each coming ball whose colour is hidden. */
#define FF_LINES_FIRST_HIDDEN_COLOR 8
#define FF_LINES_N_COLOR_IDS (FF_LINES_FIRST_HIDDEN_COLOR + FF_LINES_COMING)

typedef struct
{
  guint8 counts[FF_LINES_N_COLOR_IDS];
  guint8 n_balls, n_pairs; /* the pairs of equal colour tell how mixed the balls are */
} FfLinesSpan;

/* All zeros is an empty board. */
typedef struct
{
  guint8 balls[FF_LINES_CELLS];
  FfLinesSpan spans[FF_LINES_N_SPANS];
  int n_balls;
  int value;
} FfLinesEvaluator;

void ff_lines_evaluator_add_ball (FfLinesEvaluator *self, int cell, int color);
void ff_lines_evaluator_remove_ball (FfLinesEvaluator *self, int cell);

/* Returns what ff_lines_evaluator_add_ball() would add to the value. */
int ff_lines_evaluator_get_gain (const FfLinesEvaluator *self, int cell, int color);

/* Removes the complete lines through @cell, and returns whether there were any. */
gboolean ff_lines_evaluator_clear_lines (FfLinesEvaluator *self, int cell);
