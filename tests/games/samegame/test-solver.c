#include "ff-test-board.h"
#include "ff-test-players.h"

#include "games/samegame/ff-same-game.h"
#include "games/samegame/ff-same-network.h"
#include "games/samegame/ff-same-solver.h"

static FfSamePosition
deal (FfOptions options, guint32 seed)
{
  FfSamePosition position = { { .options = options, .seed = seed } };

  ff_same_deal (&position);
  return position;
}

/* By the rules themselves, which share no code with the kernels. */
static void
assert_plays_out (const FfSamePosition *start, const FfSolution *line)
{
  g_autoptr (FfBoardGame) game = ff_board_game_new (FF_TYPE_SAME_GAME, &start->base);

  for (guint i = 0; i < line->moves->len; i++)
    g_assert_true (ff_board_game_play (game, g_array_index (line->moves, FfMove, i)));
  g_assert_true (line->is_complete && ff_board_game_is_over (game));
  g_assert_cmpint (ff_board_game_get_position (game)->score, ==, line->score);
}

static void
assert_both_kernels_play_the_same_true_line (const FfPosition *start, int steps, int seed)
{
  g_autoptr (FfSolution) native = ff_same_solve (start, 0, FF_TEST_LIMITS (steps, seed), NULL);
  g_autoptr (FfSolution) portable = NULL;

  g_setenv ("FIVEFOLD_PORTABLE", "1", TRUE);
  portable = ff_same_solve (start, 0, FF_TEST_LIMITS (steps, seed), NULL);
  g_unsetenv ("FIVEFOLD_PORTABLE");

  assert_plays_out (FF_SAME_POSITION (start), native);
  g_assert_cmpmem (native->moves->data, native->moves->len * sizeof (FfMove), portable->moves->data,
                   portable->moves->len * sizeof (FfMove));
}

static void
test_both_kernels_play_the_same_true_line_under_any_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (FfBoardGame) game = ff_test_deal (FF_TYPE_SAME_GAME, random);

      if (!ff_board_game_is_over (game))
        assert_both_kernels_play_the_same_true_line (ff_board_game_get_position (game), 30000, i);
    }
}

/* Random moves lead to boards unlike those that the network was trained on. */
static void
test_both_network_kernels_play_the_same_true_line_at_any_stage (void)
{
  FfSamePosition position = deal (FF_SAME_TOURNAMENT, 1);
  FfRandom random = ff_random_start (1, 1);

  g_assert_true (ff_same_network_suits (&position.base.options));
  while (!ff_same_is_over (&position))
    {
      const int index = ff_random_below (&random, ff_position_count_cells (&position.base));
      const FfCell cell = ff_position_get_cell (&position.base, index);
      FfSameGroup group;

      ff_same_find_group (&position, cell, &group);
      if (group.size < 2)
        continue;
      assert_both_kernels_play_the_same_true_line (&position.base, 10000, index);
      ff_same_remove (&position, cell, NULL);
    }
}

static int
find_best_score (const FfSamePosition *position)
{
  guint8 tried[FF_SAME_MAX_CELLS] = { 0 };
  int best = position->base.score;

  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    {
      const FfCell cell = ff_position_get_cell (&position->base, i);
      FfSamePosition after = *position;
      FfSameGroup group;
      int score;

      ff_same_find_group (position, cell, &group);
      if (tried[i] || group.size < 2)
        continue;
      for (int j = 0; j < ff_position_count_cells (&position->base); j++)
        tried[j] |= group.has[j];
      ff_same_remove (&after, cell, NULL);
      score = find_best_score (&after);
      best = MAX (best, score);
    }

  return best;
}

/* No steps are set, so this also shows that a small board does not use its time. */
static void
test_small_boards_are_nearly_always_played_perfectly (void)
{
  int n_perfect = 0;

  for (int seed = 0; seed < 100; seed++)
    {
      const FfSamePosition start = deal ((FfOptions){ { 5, 4, 3, seed % 2, seed % 3 * 50 } }, seed);
      g_autoptr (FfSolution) line = ff_same_solve (&start.base, 0, FF_TEST_LIMITS (0, seed), NULL);

      assert_plays_out (&start, line);
      n_perfect += line->score == find_best_score (&start);
    }

  g_assert_cmpint (n_perfect, >=, 95);
}

/* Random play scores about 300. */
static void
test_a_short_search_on_two_threads_plays_well (void)
{
  int total = 0;

  for (int seed = 0; seed < 10; seed++)
    {
      const FfSamePosition start = deal (FF_SAME_TOURNAMENT, seed);
      g_autoptr (FfSolution) line =
          ff_same_solve (&start.base, 0, &(FfSearchLimits){ G_MAXINT, 300000, 2 }, NULL);

      assert_plays_out (&start, line);
      total += line->score;
    }

  g_assert_cmpint (total / 10, >, 2200);
}

/* Each thread saves other colours. Thread 0 alone plays the same line as it does among the six. */
static void
test_other_choices_of_colours_find_better_lines (void)
{
  int n_better = 0;

  for (int seed = 0; seed < 4; seed++)
    {
      const FfSamePosition start = deal (FF_SAME_TOURNAMENT, seed);
      g_autoptr (FfSolution) one =
          ff_same_solve (&start.base, 0, &(FfSearchLimits){ G_MAXINT, 100000, 1 }, NULL);
      g_autoptr (FfSolution) six =
          ff_same_solve (&start.base, 0, &(FfSearchLimits){ G_MAXINT, 100000, 6 }, NULL);

      assert_plays_out (&start, six);
      g_assert_cmpint (six->score, >=, one->score);
      n_better += six->score > one->score;
    }

  g_assert_cmpint (n_better, >, 1);
}

/* This is the least budget with which one thread tries two choices. */
static void
test_successive_halving_plays_a_true_line (void)
{
  const FfSamePosition start = deal (FF_SAME_TOURNAMENT, 1);
  g_autoptr (FfSolution) line = ff_same_solve (&start.base, 0, FF_TEST_LIMITS (8000000, 1), NULL);

  assert_plays_out (&start, line);
  g_assert_cmpint (line->score, >, 2600);
}

static void
test_a_cancelled_search_still_reaches_the_end (void)
{
  const FfSamePosition start = deal (FF_SAME_TOURNAMENT, 1);
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (FfSolution) line = NULL;

  g_cancellable_cancel (G_CANCELLABLE (work));
  line = ff_same_solve (&start.base, 0, FF_TEST_LIMITS (0, 0), work);
  assert_plays_out (&start, line);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (both_kernels_play_the_same_true_line_under_any_rules);
  ff_test_add (both_network_kernels_play_the_same_true_line_at_any_stage);
  ff_test_add (small_boards_are_nearly_always_played_perfectly);
  ff_test_add (a_short_search_on_two_threads_plays_well);
  ff_test_add (other_choices_of_colours_find_better_lines);
  ff_test_add (successive_halving_plays_a_true_line);
  ff_test_add (a_cancelled_search_still_reaches_the_end);
  return g_test_run ();
}
