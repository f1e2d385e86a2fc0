/* A board of Lines as the hint judges it: by what lies in each of its spans, the runs of five cells
 * where a line could come to be. Cells are known by their indices. */
#pragma once

#include "games/lines/ff-lines-position.h"

#define FF_LINES_N_SPANS 140

/* The real ones, and then one for each coming ball whose colour is hidden. */
#define FF_LINES_FIRST_STRANGER 8
#define FF_LINES_N_SHADES (FF_LINES_FIRST_STRANGER + FF_LINES_COMING)

typedef struct
{
  guint8 counts[FF_LINES_N_SHADES];
  guint8 n_balls, n_pairs; /* of one colour. The two tell just how the colours are split */
} FfLinesSpan;

/* An empty board is all 0. */
typedef struct
{
  guint8 balls[FF_LINES_CELLS];
  FfLinesSpan spans[FF_LINES_N_SPANS];
  int n_balls;
  int worth;
} FfLinesOutlook;

void ff_lines_outlook_put (FfLinesOutlook *self, int cell, int color);
void ff_lines_outlook_take (FfLinesOutlook *self, int cell);

/* What ff_lines_outlook_put() would add to the worth. */
int ff_lines_outlook_try (const FfLinesOutlook *self, int cell, int color);

/* Takes away the lines through @cell, and returns whether there were any. */
gboolean ff_lines_outlook_clear (FfLinesOutlook *self, int cell);
