#include "games/lines/ff-lines-evaluator.h"

#define PAIRS_IN_LINE (FF_LINES_SHORTEST * (FF_LINES_SHORTEST - 1) / 2)

/* The value of a span, by its number of balls and of pairs of equal colour. */
static const int SPAN_VALUES[FF_LINES_SHORTEST + 1][PAIRS_IN_LINE + 1] = {
  [1] = { [0] = 0 },
  [2] = { [0] = -4, [1] = 8 },
  [3] = { [0] = -8, [1] = 0, [3] = 32 },
  [4] = { [0] = -10, [1] = -5, [2] = -2, [3] = 14, [6] = 80 },
  [5] = { [0] = -12, [1] = -8, [2] = -6, [3] = 4, [4] = 6, [6] = 45, [10] = 300 },
};

/* This is high enough that completing a line beats keeping its valuable spans. */
#define BALL_COST 80

typedef struct
{
  guint8 cells[FF_LINES_N_SPANS][FF_LINES_SHORTEST];
  struct
  {
    int n_spans;
    guint8 spans[G_N_ELEMENTS (FF_LINES_DIRECTIONS) * FF_LINES_SHORTEST];
  } through[FF_LINES_CELLS];
} SpanTable;

static void
add_span (SpanTable *table, int span, FfCell first, FfCell direction)
{
  for (int i = 0; i < FF_LINES_SHORTEST; i++)
    {
      const int cell = ff_lines_get_index (ff_cell_step (first, direction, i));

      table->cells[span][i] = cell;
      table->through[cell].spans[table->through[cell].n_spans++] = span;
    }
}

static gpointer
build_span_table (gpointer table)
{
  int n_spans = 0;

  for (int i = 0; i < FF_LINES_CELLS; i++)
    for (guint direction = 0; direction < G_N_ELEMENTS (FF_LINES_DIRECTIONS); direction++)
      if (ff_lines_contains (ff_cell_step (ff_lines_get_cell (i), FF_LINES_DIRECTIONS[direction],
                                           FF_LINES_SHORTEST - 1)))
        add_span (table, n_spans++, ff_lines_get_cell (i), FF_LINES_DIRECTIONS[direction]);

  return table;
}

static const SpanTable *
get_span_table (void)
{
  static GOnce once = G_ONCE_INIT;
  static SpanTable table;

  return g_once (&once, build_span_table, &table);
}

int
ff_lines_evaluator_get_gain (const FfLinesEvaluator *self, int cell, int color)
{
  const SpanTable *table = get_span_table ();
  int gain = -BALL_COST;

  for (int i = 0; i < table->through[cell].n_spans; i++)
    {
      const FfLinesSpan *span = &self->spans[table->through[cell].spans[i]];

      gain += SPAN_VALUES[span->n_balls + 1][span->n_pairs + span->counts[color]] -
              SPAN_VALUES[span->n_balls][span->n_pairs];
    }

  return gain;
}

void
ff_lines_evaluator_add_ball (FfLinesEvaluator *self, int cell, int color)
{
  const SpanTable *table = get_span_table ();

  self->value += ff_lines_evaluator_get_gain (self, cell, color);
  self->balls[cell] = color;
  self->n_balls++;
  for (int i = 0; i < table->through[cell].n_spans; i++)
    {
      FfLinesSpan *span = &self->spans[table->through[cell].spans[i]];

      span->n_pairs += span->counts[color]++;
      span->n_balls++;
    }
}

void
ff_lines_evaluator_remove_ball (FfLinesEvaluator *self, int cell)
{
  const SpanTable *table = get_span_table ();
  const int color = self->balls[cell];

  for (int i = 0; i < table->through[cell].n_spans; i++)
    {
      FfLinesSpan *span = &self->spans[table->through[cell].spans[i]];

      span->n_pairs -= --span->counts[color];
      span->n_balls--;
    }
  self->balls[cell] = 0;
  self->n_balls--;
  self->value -= ff_lines_evaluator_get_gain (self, cell, color);
}

gboolean
ff_lines_evaluator_clear_lines (FfLinesEvaluator *self, int cell)
{
  const SpanTable *table = get_span_table ();
  const int n_before = self->n_balls;
  gboolean is_in_line[FF_LINES_CELLS] = { FALSE };

  for (int i = 0; i < table->through[cell].n_spans; i++)
    {
      const int span = table->through[cell].spans[i];

      for (int j = 0; j < FF_LINES_SHORTEST && self->spans[span].n_pairs == PAIRS_IN_LINE; j++)
        is_in_line[table->cells[span][j]] = TRUE;
    }

  for (int i = 0; i < FF_LINES_CELLS; i++)
    if (is_in_line[i])
      ff_lines_evaluator_remove_ball (self, i);
  return self->n_balls < n_before;
}
