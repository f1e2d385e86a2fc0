#include "ff-test-players.h"

#include "games/grids/ff-grids-game.h"
#include "games/grids/ff-grids-position.h"
#include "games/lines/ff-lines-game.h"
#include "games/lines/ff-lines-routes.h"

/* The best move offered so far. Ties are broken uniformly at random. */
typedef struct
{
  FfRandom random;
  FfMove move;
  int value, n_equals;
} Choice;

static void
offer (Choice *self, FfMove move, int value)
{
  if (self->n_equals == 0 || value > self->value)
    *self = (Choice){ self->random, move, value, 1 };
  else if (value == self->value && ff_random_pick (&self->random, ++self->n_equals) == 0)
    self->move = move;
}

FfMove
ff_test_player_move (const FfTestPlayer *self, const FfPosition *position)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (FfSolution) solution = self->solve (position, self->solver_mode, &self->limits, NULL);
  const double milliseconds = (double) (g_get_monotonic_time () - start) / 1000;

  if (self->times != NULL)
    g_array_append_val (self->times, milliseconds);
  return g_array_index (solution->moves, FfMove, 0);
}

static void
play (const FfRules *rules, FfPosition *position, const FfTestPlayer *player)
{
  const FfMove move = ff_test_player_move (player, position);

  g_assert_null (ff_rules_check_move (rules, position, move));
  rules->play (position, move);
}

/* Grids */

FfSolution *
ff_test_two_ply_solve (const FfPosition *position,
                       int solver_mode,
                       const FfSearchLimits *limits,
                       FfWork *work)
{
  const FfGridsPosition *before = FF_GRIDS_POSITION (position);
  Choice choice = { ff_search_start_random (limits, before->n_picked) };

  for (int i = 0; i < ff_position_count_cells (position); i++)
    {
      const FfCell dot = ff_position_get_cell (position, i);
      FfGridsPosition after = *before;
      int reply = 0;

      if (before->dots[i] != FF_GRIDS_NOBODY)
        continue;
      ff_grids_pick (&after, dot);
      for (int j = 0; j < ff_position_count_cells (position); j++)
        reply = MAX (reply, ff_grids_find_wins (&after, ff_position_get_cell (position, j), NULL));
      offer (&choice, (FfMove){ FF_GRIDS_PICK, { dot } }, after.base.score - reply);
    }

  return ff_solution_new_move (choice.move);
}

FfSolution *
ff_test_mirror_solve (const FfPosition *position,
                      int solver_mode,
                      const FfSearchLimits *limits,
                      FfWork *work)
{
  FfCell image = FF_GRIDS_POSITION (position)->last;

  if (solver_mode & FF_TEST_LEFT_RIGHT)
    image.column = position->columns - 1 - image.column;
  if (solver_mode & FF_TEST_UP_DOWN)
    image.row = position->rows - 1 - image.row;

  return ff_grids_is_free (FF_GRIDS_POSITION (position), image)
             ? ff_solution_new_move ((FfMove){ FF_GRIDS_PICK, { image } })
             : ff_test_two_ply_solve (position, 0, limits, work);
}

int
ff_test_play_grids (FfOptions options,
                    guint32 seed,
                    const FfTestPlayer *first,
                    const FfTestPlayer *second)
{
  const FfRules *rules = ff_board_game_type_get_rules (FF_TYPE_GRIDS_GAME);
  g_autofree FfPosition *position = ff_rules_deal (rules, options, seed);

  for (int i = 0; !rules->is_over (position); i++)
    play (rules, position, i % 2 == 0 ? first : second);

  return ff_rules_get_result (rules, position);
}

/* Lines */

static int
measure_longest_line (const FfLinesBalls *balls, FfCell cell, int color)
{
  int longest = 0;

  for (guint direction = 0; direction < G_N_ELEMENTS (FF_LINES_DIRECTIONS); direction++)
    {
      const FfCell step = FF_LINES_DIRECTIONS[direction];
      int ahead = 1, behind = 1;

      while (ff_lines_get_ball (balls, ff_cell_step (cell, step, ahead)) == color)
        ahead++;
      while (ff_lines_get_ball (balls, ff_cell_step (cell, step, -behind)) == color)
        behind++;
      longest = MAX (longest, ahead + behind - 1);
    }

  return longest;
}

FfSolution *
ff_test_longest_line_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work)
{
  const FfLinesPosition *lines = FF_LINES_POSITION (position);
  Choice choice = { ff_search_start_random (limits, ff_lines_count_free (&lines->balls)),
                    { FF_LINES_PASS } };

  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      const FfCell from = ff_lines_get_cell (i);
      const int color = ff_lines_get_ball (&lines->balls, from);
      FfLinesBalls others = lines->balls;
      FfLinesRoutes routes;

      if (color == 0)
        continue;
      others.at[from.row][from.column] = 0;
      ff_lines_routes_find (&routes, lines, from);
      for (int j = 0; j < FF_LINES_CELLS; j++)
        if (ff_lines_routes_can_reach (&routes, ff_lines_get_cell (j)))
          offer (&choice, (FfMove){ FF_LINES_TRAVEL, { from, ff_lines_get_cell (j) } },
                 measure_longest_line (&others, ff_lines_get_cell (j), color));
    }

  return ff_solution_new_move (choice.move);
}

int
ff_test_play_lines (FfOptions options, guint32 seed, const FfTestPlayer *player, int *n_moves)
{
  const FfRules *rules = ff_board_game_type_get_rules (FF_TYPE_LINES_GAME);
  g_autofree FfPosition *position = ff_rules_deal (rules, options, seed);
  const int max_moves = *n_moves;

  for (*n_moves = 0; *n_moves < max_moves && !rules->is_over (position); ++*n_moves)
    play (rules, position, player);
  return position->score;
}

/* Pipes */

FfLevel
ff_test_random_level (GRand *random, FfCell size, int n_taps, int n_sinks, double three_ways)
{
  FfLevel level = { size.row, size.column };

  for (int i = 0; i < size.row * size.column; i++)
    {
      const int other = g_rand_int_range (random, 0, i + 1);
      const FfPiece plain = g_rand_boolean (random) ? FF_PIECE_STRAIGHT : FF_PIECE_CURVE;
      const FfPiece pipe = g_rand_double (random) < three_ways ? FF_PIECE_THREE_WAY : plain;

      level.pieces[i] = level.pieces[other];
      level.pieces[other] = i < n_taps ? FF_PIECE_TAP : i < n_taps + n_sinks ? FF_PIECE_SINK : pipe;
    }

  return level;
}
