/* A board of Lines as the hint judges it: by what lies in each of its spans, the runs of five cells
 * where a line could come to be. Cells are known by their indices. */
#pragma once

#include "games/lines/ff-lines-position.h"

#define FF_LINES_N_SPANS 140

/* The real ones, and then one for each coming ball whose colour is hidden. */
#define FF_LINES_FIRST_HIDDEN_COLOR 8
#define FF_LINES_N_COLOR_IDS (FF_LINES_FIRST_HIDDEN_COLOR + FF_LINES_COMING)

typedef struct
{
  guint8 counts[FF_LINES_N_COLOR_IDS];
  guint8 n_balls, n_pairs; /* of one colour. The two tell just how the colours are split */
} FfLinesSpan;

/* An empty board is all 0. */
typedef struct
{
  guint8 balls[FF_LINES_CELLS];
  FfLinesSpan spans[FF_LINES_N_SPANS];
  int n_balls;
  int value;
} FfLinesEvaluator;

void ff_lines_evaluator_add_ball (FfLinesEvaluator *self, int cell, int color);
void ff_lines_evaluator_remove_ball (FfLinesEvaluator *self, int cell);

/* What ff_lines_evaluator_add_ball() would add to the worth. */
int ff_lines_evaluator_get_gain (const FfLinesEvaluator *self, int cell, int color);

/* Takes away the lines through @cell, and returns whether there were any. */
gboolean ff_lines_evaluator_clear_lines (FfLinesEvaluator *self, int cell);
