#include "games/grids/ff-grids-mirror.h"

/* @across is the step that crosses the axis. */
static FfCell
reflect (const FfPosition *board, FfCell dot, FfCell across)
{
  return across.column != 0 ? (FfCell){ board->columns - 1 - dot.column, dot.row }
                            : (FfCell){ dot.column, board->rows - 1 - dot.row };
}

/* Finds the one dot that would make the board symmetric. */
static gboolean
find_reflection (const FfGridsPosition *position, FfCell across, FfCell *dot)
{
  const FfPosition *board = &position->base;
  int n_lacking = 0;

  for (int i = 0; i < ff_position_count_cells (board); i++)
    {
      const FfCell image = reflect (board, ff_position_get_cell (board, i), across);

      if (position->dots[i] != FF_GRIDS_NOBODY && ff_grids_is_free (position, image))
        {
          *dot = image;
          n_lacking++;
        }
    }

  return n_lacking == 1 && (across.column != 0 ? board->columns : board->rows) % 2 == 0;
}

/* The squares that @dot wins, and those on the axis that are open after it. */
static int
count_sure_gain (const FfGridsPosition *position, FfCell across, FfCell dot)
{
  const FfPosition *board = &position->base;
  const FfCell along = { across.row, across.column };
  FfCell square = { across.column * (board->columns / 2 - 1), across.row * (board->rows / 2 - 1) };
  FfGridsPosition after = *position;
  int gain = ff_grids_find_wins (position, dot, NULL);

  ff_grids_pick (&after, dot);
  for (; ff_grids_has_square (&after, square); square = ff_cell_step (square, along, 1))
    gain += ff_grids_get_square (&after, square) == FF_GRIDS_NOBODY;

  return gain;
}

/* Tries both axes, @first first. If @only is not NULL, no other dot will do. */
static gboolean
find_best (const FfGridsPosition *position, int first, const FfCell *only, FfGridsChoice *choice)
{
  gboolean is_found = FALSE;

  if (ff_grids_get_board_kind (position) != FF_GRIDS_PLAIN)
    return FALSE;

  for (int i = 0; i < 2; i++)
    {
      const FfCell across = FF_SIDES[(first + i) % 2];
      FfGridsChoice image;

      if (!find_reflection (position, across, &image.dot) ||
          (only != NULL && !ff_cell_equal (image.dot, *only)))
        continue;
      image.value = count_sure_gain (position, across, image.dot);
      if (!is_found || image.value > choice->value)
        *choice = image;
      is_found = TRUE;
    }

  return is_found;
}

gboolean
ff_grids_mirror_find (const FfGridsPosition *position, FfRandom *random, FfGridsChoice *choice)
{
  return find_best (position, ff_random_pick (random, 2), NULL, choice);
}

gboolean
ff_grids_mirror_evaluate (const FfGridsPosition *position, FfGridsChoice *choice)
{
  const FfCell dot = choice->dot;

  return find_best (position, 0, &dot, choice);
}
