#include "games/lines/ff-lines-outlook.h"

#define PAIRS_IN_LINE (FF_LINES_SHORTEST * (FF_LINES_SHORTEST - 1) / 2)

/* The worth of a span, by its balls and its pairs. */
static const int WORTHS[FF_LINES_SHORTEST + 1][PAIRS_IN_LINE + 1] = {
  [1] = { [0] = 0 },
  [2] = { [0] = -4, [1] = 8 },
  [3] = { [0] = -8, [1] = 0, [3] = 32 },
  [4] = { [0] = -10, [1] = -5, [2] = -2, [3] = 14, [6] = 80 },
  [5] = { [0] = -12, [1] = -8, [2] = -6, [3] = 4, [4] = 6, [6] = 45, [10] = 300 },
};

/* So high that a line is made as soon as it can be, although its spans are worth much. */
#define BALL_COST 80

typedef struct
{
  guint8 cells[FF_LINES_N_SPANS][FF_LINES_SHORTEST];
  struct
  {
    int n_spans;
    guint8 spans[G_N_ELEMENTS (FF_LINES_DIRECTIONS) * FF_LINES_SHORTEST];
  } through[FF_LINES_CELLS];
} Atlas;

static void
add_span (Atlas *atlas, int span, FfCell first, FfCell direction)
{
  for (int i = 0; i < FF_LINES_SHORTEST; i++)
    {
      const int cell = ff_lines_get_index (ff_cell_step (first, direction, i));

      atlas->cells[span][i] = cell;
      atlas->through[cell].spans[atlas->through[cell].n_spans++] = span;
    }
}

static gpointer
draw_atlas (gpointer atlas)
{
  int n_spans = 0;

  for (int i = 0; i < FF_LINES_CELLS; i++)
    for (guint way = 0; way < G_N_ELEMENTS (FF_LINES_DIRECTIONS); way++)
      if (ff_lines_contains (ff_cell_step (ff_lines_get_cell (i), FF_LINES_DIRECTIONS[way],
                                           FF_LINES_SHORTEST - 1)))
        add_span (atlas, n_spans++, ff_lines_get_cell (i), FF_LINES_DIRECTIONS[way]);

  return atlas;
}

static const Atlas *
get_atlas (void)
{
  static GOnce once = G_ONCE_INIT;
  static Atlas atlas;

  return g_once (&once, draw_atlas, &atlas);
}

int
ff_lines_outlook_try (const FfLinesOutlook *self, int cell, int color)
{
  const Atlas *atlas = get_atlas ();
  int gain = -BALL_COST;

  for (int i = 0; i < atlas->through[cell].n_spans; i++)
    {
      const FfLinesSpan *span = &self->spans[atlas->through[cell].spans[i]];

      gain += WORTHS[span->n_balls + 1][span->n_pairs + span->counts[color]] -
              WORTHS[span->n_balls][span->n_pairs];
    }

  return gain;
}

void
ff_lines_outlook_put (FfLinesOutlook *self, int cell, int color)
{
  const Atlas *atlas = get_atlas ();

  self->worth += ff_lines_outlook_try (self, cell, color);
  self->balls[cell] = color;
  self->n_balls++;
  for (int i = 0; i < atlas->through[cell].n_spans; i++)
    {
      FfLinesSpan *span = &self->spans[atlas->through[cell].spans[i]];

      span->n_pairs += span->counts[color]++;
      span->n_balls++;
    }
}

void
ff_lines_outlook_take (FfLinesOutlook *self, int cell)
{
  const Atlas *atlas = get_atlas ();
  const int color = self->balls[cell];

  for (int i = 0; i < atlas->through[cell].n_spans; i++)
    {
      FfLinesSpan *span = &self->spans[atlas->through[cell].spans[i]];

      span->n_pairs -= --span->counts[color];
      span->n_balls--;
    }
  self->balls[cell] = 0;
  self->n_balls--;
  self->worth -= ff_lines_outlook_try (self, cell, color);
}

gboolean
ff_lines_outlook_clear (FfLinesOutlook *self, int cell)
{
  const Atlas *atlas = get_atlas ();
  const int n_before = self->n_balls;
  gboolean goes[FF_LINES_CELLS] = { FALSE };

  for (int i = 0; i < atlas->through[cell].n_spans; i++)
    {
      const int span = atlas->through[cell].spans[i];

      for (int j = 0; j < FF_LINES_SHORTEST && self->spans[span].n_pairs == PAIRS_IN_LINE; j++)
        goes[atlas->cells[span][j]] = TRUE;
    }

  for (int i = 0; i < FF_LINES_CELLS; i++)
    if (goes[i])
      ff_lines_outlook_take (self, i);
  return self->n_balls < n_before;
}
