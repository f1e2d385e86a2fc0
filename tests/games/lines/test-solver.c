#include "ff-test-board.h"
#include "ff-test-players.h"

#include "games/lines/ff-lines-game.h"
#include "games/lines/ff-lines-position.h"
#include "games/lines/ff-lines-solver.h"

static FfMove
get_hint (const FfLinesPosition *position, FfLinesHidden hidden)
{
  return ff_test_player_move (&(FfTestPlayer){ ff_lines_solve, hidden, *FF_TEST_LIMITS (0, 0) },
                              &position->base);
}

static gboolean
hints_agree (const FfLinesPosition *a, const FfLinesPosition *b, FfLinesHidden hidden)
{
  const FfMove one = get_hint (a, hidden), other = get_hint (b, hidden);

  return ff_cell_equal (one.cells[0], other.cells[0]) &&
         ff_cell_equal (one.cells[1], other.cells[1]);
}

static void
test_it_uses_what_is_shown_and_nothing_else (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_swayed = 0;

  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_LINES_GAME, FF_LINES_CLASSIC, seed);
      FfLinesPosition real, other;

      ff_test_play (game, random, 8);
      real = other = *FF_LINES_POSITION (ff_board_game_get_position (game));
      other.random = ff_random_start (seed, 99);
      other.base.seed++;
      g_assert_true (hints_agree (&real, &other, 0));

      for (int i = 0; i < FF_LINES_COMING; i++)
        other.coming[i].color = 1 + real.coming[i].color % 5;
      g_assert_true (hints_agree (&real, &other, FF_LINES_COLORS_HIDDEN));
      n_swayed += !hints_agree (&real, &other, 0);

      for (int i = 0; i < FF_LINES_COMING; i++)
        other.coming[i] = (FfComingBall){ real.coming[i].color, { i + 3, 4 } };
      g_assert_true (hints_agree (&real, &other, FF_LINES_CELLS_HIDDEN));
    }

  g_assert_cmpint (n_swayed, >, 5);
}

static void
test_the_last_free_cell_is_used_to_survive (void)
{
  FfLinesPosition position = { { .options = FF_LINES_98 } };

  ff_lines_set_up (&position);
  for (int i = 0; i < FF_LINES_CELLS; i++)
    position.balls.at[i / 9][i % 9] = 2 + (i % 9 + 2 * (i / 9)) % 5;
  memcpy (position.balls.at[0], (guint8[]){ 1, 1, 1, 1, 0 }, 5);
  position.balls.at[1][4] = 1;

  g_assert_true (ff_cell_equal (get_hint (&position, 0).cells[0], (FfCell){ 4, 1 }));
}

static void
test_an_empty_board_is_passed (void)
{
  FfLinesPosition position = { { .options = FF_LINES_CLASSIC } };

  ff_lines_set_up (&position);
  g_assert_cmpint (get_hint (&position, 0).kind, ==, FF_LINES_PASS);
}

static void
test_it_outlives_the_longest_line (void)
{
  for (int seed = 0; seed < 3; seed++)
    {
      FfTestPlayer player = { ff_lines_solve, 0, *FF_TEST_LIMITS (0, seed) };
      int n_hinted = 250, n_plain = 250;

      g_assert_cmpint (ff_test_play_lines (FF_LINES_CLASSIC, seed, &player, &n_hinted), >, 400);
      player.solve = ff_test_longest_line_solve;
      ff_test_play_lines (FF_LINES_CLASSIC, seed, &player, &n_plain);
      g_assert_cmpint (n_hinted, ==, 250);
      g_assert_cmpint (n_plain, <, 250);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (it_uses_what_is_shown_and_nothing_else);
  ff_test_add (the_last_free_cell_is_used_to_survive);
  ff_test_add (an_empty_board_is_passed);
  ff_test_add (it_outlives_the_longest_line);
  return g_test_run ();
}
