#include "ff-test-board.h"
#include "ff-test-players.h"

#include "games/grids/ff-grids-game.h"
#include "games/grids/ff-grids-position.h"
#include "games/grids/ff-grids-solver.h"

#define ENDING 14 /* free dots */
#define FEW_STEPS 30000
#define PLAIN ((FfOptions){ { 8, 8, 1 } })
#define DEALT ((FfOptions){ { 6, 6, 1, FF_GRIDS_DEALT } })

static FfTestPlayer
computer (FfGridsStrength strength, gint64 steps, int seed)
{
  return (FfTestPlayer){ ff_grids_solve, strength, *FF_TEST_LIMITS (steps, seed) };
}

/* For each set of the free @dots that is taken, what the mover then gains by perfect play. */
static void
solve_every_ending (const FfGridsPosition *start, const FfCell *dots, int *values)
{
  for (int taken = (1 << ENDING) - 1; taken >= 0; taken--)
    {
      FfGridsPosition position = *start;

      for (int i = 0; i < ENDING; i++)
        position.dots[ff_position_get_index (&start->base, dots[i])] = taken >> i & 1;

      values[taken] = taken == (1 << ENDING) - 1 ? 0 : G_MININT;
      for (int i = 0; i < ENDING; i++)
        if (!(taken >> i & 1))
          values[taken] = MAX (values[taken], ff_grids_find_wins (&position, dots[i], NULL) -
                                                  values[taken | 1 << i]);
    }
}

static void
test_hard_plays_endings_exactly (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree int *values = g_new (int, 1 << ENDING);

  for (int round = 0; round < 40; round++)
    {
      const FfOptions size = { { 4 + round % 3 + round % 2, 4 + round % 4, 1, round % 2 } };
      g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_GRIDS_GAME, size, round);
      FfGridsPosition position;
      FfCell dots[ENDING];
      int n_dots = 0, taken = 0;

      ff_test_play (game, random,
                    FF_GRIDS_POSITION (ff_board_game_get_position (game))->n_free - ENDING);
      position = *FF_GRIDS_POSITION (ff_board_game_get_position (game));
      for (int i = 0; i < ff_position_count_cells (&position.base); i++)
        if (position.dots[i] == FF_GRIDS_NOBODY)
          dots[n_dots++] = ff_position_get_cell (&position.base, i);
      g_assert_cmpint (n_dots, ==, ENDING);
      solve_every_ending (&position, dots, values);

      while (!ff_grids_is_over (&position))
        {
          g_autoptr (FfSolution) solution =
              ff_grids_solve (&position.base, FF_GRIDS_HARD, FF_TEST_LIMITS (0, round), NULL);
          const FfCell dot = g_array_index (solution->moves, FfMove, 0).cells[0];
          int bit = 0;

          while (bit < ENDING - 1 && !ff_cell_equal (dots[bit], dot))
            bit++;
          g_assert_true (solution->is_optimal);
          g_assert_cmpint (ff_grids_find_wins (&position, dot, NULL) - values[taken | 1 << bit], ==,
                           values[taken]);
          ff_grids_pick (&position, dot);
          taken |= 1 << bit;
        }
    }
}

/* With few steps the mirror must do it alone, and with more the exact ending takes over. */
static void
test_hard_wins_8_by_8_by_seven_or_more_moving_second (void)
{
  for (int seed = 0; seed < 45; seed++)
    {
      const FfTestPlayer first = computer (seed % 3, FEW_STEPS, seed);
      const FfTestPlayer second = computer (FF_GRIDS_HARD, seed % 2 == 0 ? 1 : FEW_STEPS, -seed);

      g_assert_cmpint (ff_test_play_grids (PLAIN, 0, &first, &second), <=, -7);
    }
}

static void
assert_wins_matches (FfGridsStrength stronger, FfGridsStrength weaker, FfOptions options)
{
  int n_wins = 0;

  for (int seed = 0; seed < 20; seed++)
    {
      const FfTestPlayer one = computer (stronger, FEW_STEPS, seed);
      const FfTestPlayer other = computer (weaker, FEW_STEPS, -1 - seed);

      n_wins += ff_test_play_grids (options, seed, &one, &other) >
                ff_test_play_grids (options, seed, &other, &one);
    }

  g_assert_cmpint (n_wins, >=, 14);
}

static void
test_each_strength_beats_the_one_below (void)
{
  assert_wins_matches (FF_GRIDS_MEDIUM, FF_GRIDS_EASY, PLAIN);
  assert_wins_matches (FF_GRIDS_HARD, FF_GRIDS_MEDIUM, PLAIN);
  assert_wins_matches (FF_GRIDS_HARD, FF_GRIDS_MEDIUM, (FfOptions){ { 7, 5, 1 } }); /* no mirror */
}

static int
count_mirrored_replies (FfGridsStrength strength, int symmetry)
{
  int count = 0;

  for (int i = 0; i < 64; i++)
    {
      const FfTestPlayer player = computer (strength, FEW_STEPS, i);
      FfGridsPosition position = { { .options = { { 8, 8, 1 } } } };

      ff_grids_set_up (&position);
      ff_grids_pick (&position, (FfCell){ i % 8, i / 8 });
      count += ff_cell_equal (ff_test_player_move (&player, &position.base).cells[0],
                              symmetry == FF_TEST_LEFT_RIGHT ? (FfCell){ 7 - i % 8, i / 8 }
                                                             : (FfCell){ i % 8, 7 - i / 8 });
    }

  return count;
}

static void
test_only_hard_mirrors_and_in_either_axis (void)
{
  const int n_across = count_mirrored_replies (FF_GRIDS_HARD, FF_TEST_LEFT_RIGHT);

  g_assert_cmpint (n_across + count_mirrored_replies (FF_GRIDS_HARD, FF_TEST_UP_DOWN), ==, 64);
  g_assert_cmpint (ABS (n_across - 32), <=, 16);
  g_assert_cmpint (count_mirrored_replies (FF_GRIDS_MEDIUM, FF_TEST_LEFT_RIGHT), <, 6);
  g_assert_cmpint (count_mirrored_replies (FF_GRIDS_EASY, FF_TEST_LEFT_RIGHT), <, 6);
}

/* Only the top row is free. Each of its dots is as good as its reflection. */
static void
test_hard_varies_among_the_best_moves_of_an_ending (void)
{
  FfGridsPosition position = { { .options = { { 6, 4, 1 } } } };
  gboolean is_played[6] = { 0 };

  ff_grids_set_up (&position);
  for (int i = 6; i < 24; i++)
    ff_grids_pick (&position, ff_position_get_cell (&position.base, i));

  for (int seed = 0; seed < 60; seed++)
    {
      const FfTestPlayer hard = computer (FF_GRIDS_HARD, FEW_STEPS, seed);

      is_played[ff_test_player_move (&hard, &position.base).cells[0].column] = TRUE;
    }

  for (int i = 0; i < 3; i++)
    g_assert_cmpint (is_played[i], ==, is_played[5 - i]);
}

static void
test_hard_beats_two_ply_on_dealt_boards (void)
{
  int n_wins = 0;

  for (int seed = 0; seed < 10; seed++)
    {
      const FfTestPlayer hard = computer (FF_GRIDS_HARD, 4 * FEW_STEPS, seed);
      const FfTestPlayer two_ply = { ff_test_two_ply_solve, 0, *FF_TEST_LIMITS (1, seed) };

      n_wins += ff_test_play_grids (DEALT, seed, &hard, &two_ply) > 0;
    }

  g_assert_cmpint (n_wins, >=, 7);
}

static void
test_mirroring_fails_on_dealt_boards (void)
{
  for (int symmetry = FF_TEST_LEFT_RIGHT; symmetry <= FF_TEST_HALF_TURN; symmetry++)
    {
      int n_wins = 0;

      for (int seed = 0; seed < 10; seed++)
        {
          const FfTestPlayer medium = computer (FF_GRIDS_MEDIUM, FEW_STEPS, seed);
          const FfTestPlayer mirror = { ff_test_mirror_solve, symmetry, *FF_TEST_LIMITS (1, seed) };

          n_wins += ff_test_play_grids (DEALT, seed, &medium, &mirror) > 0;
        }
      g_assert_cmpint (n_wins, >=, 7);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (hard_plays_endings_exactly);
  ff_test_add (hard_wins_8_by_8_by_seven_or_more_moving_second);
  ff_test_add (each_strength_beats_the_one_below);
  ff_test_add (only_hard_mirrors_and_in_either_axis);
  ff_test_add (hard_varies_among_the_best_moves_of_an_ending);
  ff_test_add (hard_beats_two_ply_on_dealt_boards);
  ff_test_add (mirroring_fails_on_dealt_boards);
  return g_test_run ();
}
