#include "ff-test-board.h"
#include "ff-test-players.h"

#include "catalog/ff-catalog.h"
#include "engine/solver/ff-solver-task.h"
#include "games/samegame/ff-same-game.h"
#include "games/samegame/ff-same-solver.h"

static FfMove
get_first (const FfSolution *solution)
{
  return g_array_index (solution->moves, FfMove, 0);
}

static void
test_every_solver_finds_a_legal_move_however_few_its_steps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    for (int round = 0; round < 100; round++)
      {
        g_autoptr (FfBoardGame) game = ff_test_deal (type, random);
        g_autoptr (FfSolution) solution = NULL;

        ff_test_play (game, random, g_rand_int_range (random, 0, 40));
        if (ff_board_game_is_over (game))
          continue;

        solution =
            ff_rules_solve (ff_board_game_get_rules (game), ff_board_game_get_position (game), 0,
                            FF_TEST_LIMITS (1 + round * 200, round), NULL);
        g_assert_true (solution->moves->len > 0 || !solution->is_optimal);
        for (guint n = 0; n < solution->moves->len; n++)
          g_assert_true (ff_board_game_play (game, g_array_index (solution->moves, FfMove, n)));
      }
}

/* A new search runs before each move. Its result is usually worse than the cached line, and
 * sometimes better. */
static void
test_the_solution_cache_keeps_to_the_best_line (void)
{
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_CLASSIC, 1);
  FfSolutionCache *cache = ff_board_game_get_solution_cache (game);
  g_autoptr (FfSolution) from_start = NULL;
  int best = 0, n_worse = 0, n_better = 0;

  for (int seed = 0; !ff_board_game_is_over (game); seed++)
    {
      const FfPosition *position = ff_board_game_get_position (game);
      g_autoptr (FfSolution) found =
          ff_same_solve (position, 0, FF_TEST_LIMITS (seed % 8 == 7 ? 50000 : 500, seed), NULL);
      g_autoptr (FfSolution) known = NULL;

      n_worse += found->score < best;
      n_better += found->score > best;
      best = MAX (best, found->score);
      ff_solution_cache_add (cache, position, found);
      known = ff_solution_cache_look_up (cache, position);
      g_assert_cmpint (known->score, ==, best);
      ff_board_game_play (game, get_first (known));
    }

  from_start = ff_solution_cache_look_up (cache, ff_board_game_get_record (game)->start);
  g_assert_cmpint (ff_board_game_get_position (game)->score, ==, best);
  g_assert_cmpint (from_start->score, ==, best);
  g_assert_true (n_worse > 0 && n_better > 1);
}

static void
count_solution (int *count)
{
  ++*count;
}

static void
test_only_the_last_request_is_solved_and_its_line_is_cached (void)
{
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_CLASSIC, 2);
  FfBoardGame *dropped = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_TOURNAMENT, 1);
  g_autoptr (FfSolverTask) solver_task = ff_solver_task_new ();
  int n_solutions = 0, promised;

  g_signal_connect_swapped (solver_task, "solved", G_CALLBACK (count_solution), &n_solutions);
  ff_solver_task_solve (solver_task, dropped, ff_board_game_get_position (dropped), 0);
  ff_solver_task_solve (solver_task, game, ff_board_game_get_position (game), 0);
  g_object_unref (dropped);
  g_assert_null (ff_solver_task_get_solution (solver_task));
  while (n_solutions == 0)
    g_main_context_iteration (NULL, TRUE);

  promised = ff_solver_task_get_solution (solver_task)->score;
  while (ff_board_game_play (game, get_first (ff_solver_task_get_solution (solver_task))) &&
         !ff_board_game_is_over (game))
    ff_solver_task_solve (solver_task, game, ff_board_game_get_position (game), 0);

  g_assert_cmpint (ff_board_game_get_position (game)->score, ==, promised);
  g_assert_cmpint (n_solutions, ==, ff_board_game_get_record (game)->n_played);
}

static int
solve_deal (FfBoardGame *game)
{
  FfTarget *target = ff_board_game_get_target (game);

  while (ff_target_get_solution (target) == NULL)
    g_main_context_iteration (NULL, TRUE);
  return ff_target_get_solution (target)->score;
}

static void
test_the_solvers_score_for_a_deal_is_always_the_same (void)
{
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_TOURNAMENT, 5);
  g_autoptr (FfBoardGame) again = ff_board_game_restart (game);

  g_assert_cmpint (solve_deal (game), ==, solve_deal (again));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (every_solver_finds_a_legal_move_however_few_its_steps);
  ff_test_add (the_solution_cache_keeps_to_the_best_line);
  ff_test_add (only_the_last_request_is_solved_and_its_line_is_cached);
  ff_test_add (the_solvers_score_for_a_deal_is_always_the_same);
  return g_test_run ();
}
