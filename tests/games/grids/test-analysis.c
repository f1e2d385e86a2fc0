#include "ff-test-board.h"
#include "ff-test-players.h"

#include "games/grids/ff-grids-game.h"

#define RULES (ff_board_game_type_get_rules (FF_TYPE_GRIDS_GAME))

static FfSolution *
analyse (FfBoardGame *game, const FfMove *first_move)
{
  const FfAnalysisRequest request = { ff_board_game_get_position (game), 0, first_move, 10 };
  FfSolution *solution = ff_rules_analyse (RULES, &request, NULL);

  g_assert_true (solution->is_complete);
  g_assert_cmpuint (solution->moves->len, ==, 1);
  g_assert_null (
      ff_rules_check_move (RULES, request.position, g_array_index (solution->moves, FfMove, 0)));
  return solution;
}

static int
get_score (FfBoardGame *game, const FfMove *first_move)
{
  g_autoptr (FfSolution) solution = analyse (game, first_move);

  return solution->score;
}

static void
test_no_move_is_better_than_the_best (void)
{
  FfRandom random = ff_random_start (1, 0);

  for (int board = FF_GRIDS_PLAIN; board <= FF_GRIDS_DEALT; board++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_GRIDS_GAME, (FfOptions){ { 6, 4, 1, board } }, 1);

      while (!ff_board_game_is_over (game))
        {
          const FfGridsPosition *position = FF_GRIDS_POSITION (ff_board_game_get_position (game));
          const FfMove move = { FF_GRIDS_PICK, { ff_grids_choose_free (position, &random) } };
          const int sign = ff_grids_get_mover (position) == FF_GRIDS_RED ? 1 : -1;
          g_autoptr (FfSolution) best = analyse (game, NULL);

          g_assert_cmpint (sign * (best->score - get_score (game, &move)), >=, 0);
          g_assert_cmpint (get_score (game, (FfMove *) best->moves->data), ==, best->score);
          ff_board_game_play (game, move);
        }
    }
}

static void
test_an_exact_score_comes_true_across_the_swap (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int seed = 0; seed < 5; seed++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_GRIDS_GAME, (FfOptions){ { 4, 4, 2, FF_GRIDS_DEALT } }, seed);
      int score;

      g_assert_cmpint (get_score (game, NULL), ==, 0);
      ff_test_play (game, random, 5);
      score = get_score (game, NULL);
      while (!ff_board_game_is_over (game))
        {
          g_autoptr (FfSolution) best = analyse (game, NULL);

          g_assert_true (best->is_optimal);
          g_assert_cmpint (best->score, ==, score);
          ff_board_game_play (game, g_array_index (best->moves, FfMove, 0));
        }
      g_assert_cmpint (ff_rules_get_result (RULES, ff_board_game_get_position (game)), ==, score);
      g_assert_cmpint (RULES->is_won (ff_board_game_get_position (game)), ==, score > 0);
    }
}

static void
test_the_mirror_bounds_the_estimate (void)
{
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (FF_TYPE_GRIDS_GAME, (FfOptions){ { 8, 8, 1 } }, 0);

  g_assert_cmpint (get_score (game, NULL), ==, -7);
  ff_board_game_play (game, (FfMove){ FF_GRIDS_PICK, { { 1, 2 } } });
  g_assert_cmpint (get_score (game, NULL), ==, -7);
  g_assert_cmpint (get_score (game, &(FfMove){ FF_GRIDS_PICK, { { 6, 2 } } }), ==, -7);
  g_assert_cmpint (get_score (game, &(FfMove){ FF_GRIDS_PICK, { { 1, 5 } } }), ==, -7);
  g_assert_cmpint (get_score (game, &(FfMove){ FF_GRIDS_PICK, { { 4, 4 } } }), >, -7);
}

static void
test_a_problem_is_won_by_best_play_but_not_by_as_much_after_an_obvious_move (void)
{
  for (int seed = 20270101; seed <= 20270112; seed++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_GRIDS_GAME, RULES->daily_options, seed);
      const FfPosition *start = ff_board_game_get_position (game);
      g_autoptr (FfSolution) best = analyse (game, NULL);
      const FfCell key = g_array_index (best->moves, FfMove, 0).cells[0];
      int most = 0;

      g_assert_true (best->is_optimal && best->score >= 3 && best->score <= 5);
      g_assert_cmpint (ff_grids_get_mover (FF_GRIDS_POSITION (start)), ==, FF_GRIDS_RED);
      for (int i = 0; i < ff_position_count_cells (start); i++)
        most = MAX (most, ff_grids_find_wins (FF_GRIDS_POSITION (start),
                                              ff_position_get_cell (start, i), NULL));
      g_assert_cmpint (ff_grids_find_wins (FF_GRIDS_POSITION (start), key, NULL), <, most);

      for (int i = 0; i < 4; i++)
        {
          const FfTestPlayer two_ply = { ff_test_two_ply_solve, 0, *FF_TEST_LIMITS (1, i) };
          const FfMove move = ff_test_player_move (&two_ply, start);

          g_assert_cmpint (get_score (game, &move), <, best->score);
        }
    }
}

static void
test_stars_fall_with_the_margin (void)
{
  static const int stars[][2] = { { 5, 3 }, { 3, 3 }, { 1, 2 }, { 0, 1 }, { -1, 1 }, { -3, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (stars); i++)
    g_assert_cmpint (ff_rules_count_stars (RULES, stars[i][0], 3), ==, stars[i][1]);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (no_move_is_better_than_the_best);
  ff_test_add (an_exact_score_comes_true_across_the_swap);
  ff_test_add (the_mirror_bounds_the_estimate);
  ff_test_add (a_problem_is_won_by_best_play_but_not_by_as_much_after_an_obvious_move);
  ff_test_add (stars_fall_with_the_margin);
  return g_test_run ();
}
