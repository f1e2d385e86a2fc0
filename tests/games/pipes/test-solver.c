#include "ff-test-board.h"
#include "ff-test-players.h"

#include "games/pipes/ff-pipes-bound.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/ff-pipes-scores.h"
#include "games/pipes/ff-pipes-solver.h"

/* Tries every way for each piece to face, and each pipe left out. */
typedef struct
{
  const FfPipesPosition *deal;
  guint openings[FF_LEVEL_MAX_CELLS];
  int fewest_pipes, fewest_turns;
} Brute;

static int
flood (const Brute *self, int index, guint64 *wet)
{
  int n_fed = 0;

  *wet |= (guint64) 1 << index;
  if (self->deal->pieces[index] == FF_PIECE_SINK)
    return 1;

  for (int side = 0; side < FF_N_SIDES; side++)
    {
      const int next = ff_pipes_get_neighbour (self->deal, index, side);

      if (next >= 0 && ff_sides_have (self->openings[index], side) && !(*wet >> next & 1) &&
          ff_sides_have (self->openings[next], ff_side_opposite (side)))
        n_fed += flood (self, next, wet);
    }

  return n_fed;
}

static gboolean
feeds_every_sink (const Brute *self)
{
  guint64 wet = 0;
  int n_dry = 0;

  for (int i = 0; i < ff_position_count_cells (&self->deal->base); i++)
    if (self->deal->pieces[i] == FF_PIECE_TAP)
      n_dry -= flood (self, i, &wet);
    else
      n_dry += self->deal->pieces[i] == FF_PIECE_SINK;

  return n_dry == 0;
}

static void
try_all (Brute *self, int index, int pipes, int turns)
{
  FfPiece piece;

  if (pipes >= self->fewest_pipes && turns >= self->fewest_turns)
    return;
  if (index == ff_position_count_cells (&self->deal->base))
    {
      if (feeds_every_sink (self))
        {
          self->fewest_pipes = MIN (self->fewest_pipes, pipes);
          self->fewest_turns = MIN (self->fewest_turns, turns);
        }
      return;
    }

  piece = self->deal->pieces[index];
  self->openings[index] = 0;
  if (piece < FF_PIECE_TAP)
    try_all (self, index + 1, pipes, turns);
  for (int n = 0; n < (piece == FF_PIECE_SINK ? 1 : piece == FF_PIECE_STRAIGHT ? 2 : 4); n++)
    {
      self->openings[index] = ff_piece_get_openings (piece, (self->deal->facings[index] + n) % 4);
      try_all (self, index + 1, pipes + (piece < FF_PIECE_TAP), turns + MIN (n, 4 - n));
    }
}

static void
assert_wins (FfBoardGame *game, const FfSolution *solution)
{
  for (guint i = 0; i < solution->moves->len; i++)
    g_assert_true (ff_board_game_play (game, g_array_index (solution->moves, FfMove, i)));
  g_assert_cmpint (ff_board_game_is_over (game), ==, solution->is_complete);
  g_assert_cmpint (ff_board_game_get_position (game)->score, ==, solution->score);
}

static void
test_it_agrees_with_brute_force (void)
{
  static const FfCell sizes[] = { { 3, 3 }, { 4, 2 }, { 2, 5 }, { 8, 1 }, { 4, 3 }, { 1, 7 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_solvable = 0;

  for (int i = 0; i < 600; i++)
    {
      const FfCell size = sizes[i % G_N_ELEMENTS (sizes)];
      const int n_taps = g_rand_int_range (random, 1, 4);
      const int n_sinks = g_rand_int_range (random, size.column * size.row > 10 ? 3 : 1, 4);
      const FfLevel level = ff_test_random_level (random, size, n_taps, n_sinks, 0.5);
      g_autoptr (FfBoardGame) game = FF_BOARD_GAME (ff_pipes_game_new (&level, 1, i));
      const FfPosition *deal = ff_board_game_get_position (game);
      const FfPipesMinimum need = ff_pipes_find_minimum (&level, FF_TEST_LIMITS (0, 0), NULL);
      g_autoptr (FfSolution) par = ff_pipes_solve (deal, 0, FF_TEST_LIMITS (0, 0), NULL);
      Brute brute = { FF_PIPES_POSITION (deal), { 0 }, FF_PIPES_NEVER, FF_PIPES_NEVER };

      try_all (&brute, 0, 0, 0);
      g_assert_true (need.is_optimal && par->is_optimal);
      g_assert_cmpint (need.n_pipes, ==, brute.fewest_pipes);
      g_assert_cmpint (par->is_complete ? par->score : FF_PIPES_NEVER, ==, brute.fewest_turns);
      assert_wins (game, par);
      n_solvable += par->is_complete;
    }

  g_assert_cmpint (n_solvable, >, 150);
  g_assert_cmpint (n_solvable, <, 450);
}

static void
test_locked_large_levels_are_won_and_not_under_the_bound (void)
{
  for (int seed = 0; seed < 30; seed++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_PIPES_GAME, (FfOptions){ { FF_PIPES_HARD } }, seed);
      const FfPosition *deal = ff_board_game_get_position (game);
      g_autoptr (FfSolution) par = NULL;

      for (int i = 0; i < FF_LEVEL_MAX_CELLS; i += 2)
        ff_board_game_play (game, (FfMove){ FF_PIPES_LOCK, { ff_position_get_cell (deal, i) } });

      par = ff_pipes_solve (ff_board_game_get_position (game), 0, FF_TEST_LIMITS (0, 0), NULL);
      g_assert_true (par->is_complete && par->is_optimal);
      g_assert_cmpint (par->score, >=, ff_pipes_bound_turns (FF_PIPES_POSITION (deal)));
      assert_wins (game, par);
    }
}

static void
test_too_few_steps_prove_nothing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const FfLevel level = ff_test_random_level (random, (FfCell){ 8, 8 }, 2, 6, 1);
  g_autoptr (FfBoardGame) game = FF_BOARD_GAME (ff_pipes_game_new (&level, 1, 1));
  const FfPipesMinimum exact = ff_pipes_find_minimum (&level, FF_TEST_LIMITS (0, 0), NULL);
  const FfPipesMinimum rough = ff_pipes_find_minimum (&level, FF_TEST_LIMITS (15000, 0), NULL);
  const FfPipesMinimum none = ff_pipes_find_minimum (&level, FF_TEST_LIMITS (10, 0), NULL);
  g_autoptr (FfSolution) par =
      ff_pipes_solve (ff_board_game_get_position (game), 0, FF_TEST_LIMITS (15000, 0), NULL);

  g_assert_true (exact.is_optimal && !rough.is_optimal && !none.is_optimal);
  g_assert_true (exact.n_pipes <= rough.n_pipes && rough.n_pipes < none.n_pipes);
  g_assert_true (par->is_complete && !par->is_optimal);
  assert_wins (game, par);
}

static void
test_stars (void)
{
  static const int cases[][3] = { { 9, 10, 3 },  { 10, 10, 3 },  { 11, 10, 2 }, { 15, 10, 2 },
                                  { 16, 10, 1 }, { 999, 10, 1 }, { 3, 1, 2 },   { 4, 1, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (ff_pipes_count_stars (cases[i][0], cases[i][1]), ==, cases[i][2]);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (it_agrees_with_brute_force);
  ff_test_add (locked_large_levels_are_won_and_not_under_the_bound);
  ff_test_add (too_few_steps_prove_nothing);
  ff_test_add (stars);
  return g_test_run ();
}
