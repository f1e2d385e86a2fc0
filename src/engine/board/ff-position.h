/* The plain values of a board game: cells, moves, options and the common part of every position.
 * They are copied freely, and any thread may use them. */
#pragma once

#include <glib.h>
#include <string.h>

#define FF_MAX_OPTIONS 8
#define FF_MAX_MOVE_CELLS 2

/* Counted from 0 at the top left. */
typedef struct
{
  int column, row;
} FfCell;

#define FF_NO_CELL ((FfCell){ -1, -1 })

/* The offsets of a cell's four neighbours: right, down, left and up. */
static const FfCell FF_SIDES[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

typedef struct
{
  int kind; /* an index into the rules' move_kinds */
  FfCell cells[FF_MAX_MOVE_CELLS];
} FfMove;

/* A rule set: a value for each of the rules' options, and 0 for the rest. */
typedef struct
{
  int values[FF_MAX_OPTIONS];
} FfOptions;

/* The first member of each game's own position struct. That struct must hold no pointers, because
 * positions are copied, compared and hashed as bytes. */
typedef struct
{
  FfOptions options;
  gboolean has_seed; /* a board that was opened from text has none */
  guint32 seed;
  int columns, rows;
  int score;
} FfPosition;

static inline gboolean
ff_cell_equal (FfCell a, FfCell b)
{
  return a.column == b.column && a.row == b.row;
}

/* Returns @cell + @times × @step. */
static inline FfCell
ff_cell_step (FfCell cell, FfCell step, int times)
{
  return (FfCell){ cell.column + step.column * times, cell.row + step.row * times };
}

static inline gboolean
ff_options_equal (const FfOptions *a, const FfOptions *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static inline gboolean
ff_position_contains (const FfPosition *self, FfCell cell)
{
  return cell.column >= 0 && cell.column < self->columns && cell.row >= 0 && cell.row < self->rows;
}

static inline FfCell
ff_position_get_size (const FfPosition *self)
{
  return (FfCell){ self->columns, self->rows };
}

/* Cells are numbered row by row. */
static inline int
ff_position_count_cells (const FfPosition *self)
{
  return self->columns * self->rows;
}

static inline int
ff_position_get_index (const FfPosition *self, FfCell cell)
{
  return cell.row * self->columns + cell.column;
}

static inline FfCell
ff_position_get_cell (const FfPosition *self, int index)
{
  return (FfCell){ index % self->columns, index / self->columns };
}
