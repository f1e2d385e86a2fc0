/* Games with a limit of moves, and the analysis that plays a game out. */

#include "ff-test-board.h"

#include "engine/board/ff-deal-code.h"
#include "games/lines/ff-lines-game.h"

static const FfRules *
get_rules (void)
{
  return ff_board_game_type_get_rules (FF_TYPE_LINES_GAME);
}

static FfSolution *
analyse (FfBoardGame *game, int horizon, int effort, FfWork *work)
{
  const FfAnalysisRequest request = { ff_board_game_get_position (game), horizon, NULL, effort };

  return ff_rules_analyse (get_rules (), &request, work);
}

static void
play_line (FfBoardGame *game, const FfSolution *line)
{
  for (guint i = 0; i < line->moves->len; i++)
    g_assert_true (ff_board_game_play (game, g_array_index (line->moves, FfMove, i)));

  g_assert_true (line->is_complete);
  g_assert_cmpint (line->score, ==, ff_board_game_get_position (game)->score);
}

static void
test_the_daily_deal_is_won_after_a_hundred_moves (void)
{
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (FF_TYPE_LINES_GAME, get_rules ()->daily_options, 20270101);
  g_autoptr (FfSolution) line = analyse (game, 5, 10, NULL);
  const FfPosition *start = ff_board_game_get_position (game);
  g_autofree char *code = ff_deal_code_format_rule_set (get_rules (), &start->options);

  g_assert_cmpstr (code, ==, "hundred");
  g_assert_false (get_rules ()->is_endless (&start->options));
  g_assert_cmpint (ff_rules_get_fingerprint (get_rules (), start), ==, 725314323);

  play_line (game, line);
  g_assert_cmpuint (line->moves->len, ==, 100);
  g_assert_cmpint (line->score, ==, 179);
  g_assert_true (ff_board_game_is_over (game));
  g_assert_true (get_rules ()->is_won (ff_board_game_get_position (game)));

  ff_game_undo (FF_GAME (game));
  g_assert_false (ff_board_game_is_over (game));
  g_assert_cmpint (FF_LINES_POSITION (ff_board_game_get_position (game))->moves_left, ==, 1);
}

static void
test_a_full_board_loses_even_on_the_last_move (void)
{
  int n_passes = 100;

  for (int round = 0; round < 2; round++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_LINES_GAME, (FfOptions){ { 5, n_passes } }, 7);

      n_passes = 0;
      while (ff_board_game_play (game, (FfMove){ FF_LINES_PASS }))
        n_passes++;

      g_assert_cmpint (n_passes, <, 100);
      g_assert_false (get_rules ()->is_won (ff_board_game_get_position (game)));
    }
}

static void
test_an_endless_game_is_played_by_the_hint_to_the_horizon (void)
{
  const FfSearchLimits limits = { 1000 };
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_LINES_GAME, FF_LINES_CLASSIC, 7);
  g_autoptr (FfSolution) line = analyse (game, 12, FF_FULL_EFFORT, NULL);

  g_assert_true (get_rules ()->is_endless (&FF_LINES_CLASSIC));
  g_assert_cmpuint (line->moves->len, ==, 12);
  for (guint i = 0; i < line->moves->len; i++)
    {
      g_autoptr (FfSolution) hint =
          ff_rules_solve (get_rules (), ff_board_game_get_position (game), 0, &limits, NULL);
      const FfMove *move = &g_array_index (line->moves, FfMove, i);

      g_assert_cmpmem (hint->moves->data, sizeof *move, move, sizeof *move);
      ff_board_game_play (game, *move);
    }

  g_assert_true (line->is_complete);
  g_assert_cmpint (line->score, ==, ff_board_game_get_position (game)->score);
}

static void
test_a_cancelled_analysis_is_not_complete (void)
{
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_LINES_GAME, FF_LINES_CLASSIC, 7);
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (FfSolution) line = NULL;

  g_cancellable_cancel (G_CANCELLABLE (work));
  line = analyse (game, G_MAXINT, FF_FULL_EFFORT, work);
  g_assert_false (line->is_complete);
}

/* With one move left, there is no point in preparing a second line. */
static void
test_the_last_move_takes_the_most_points (void)
{
  static const FfSearchLimits limits = { 1000 };
  FfLinesPosition position = { { .options = { { 5, 1 } } } };
  g_autoptr (FfSolution) hint = NULL;

  ff_lines_set_up (&position);
  memcpy (position.balls.at[0], (guint8[]){ 1, 1, 1, 1, 0, 0, 0, 0, 1 }, FF_LINES_SIDE);
  memcpy (position.balls.at[4], (guint8[]){ 2, 2, 2, 0, 2, 2, 2, 0, 0 }, FF_LINES_SIDE);
  position.balls.at[8][8] = 2;
  for (int i = 0; i < FF_LINES_COMING; i++)
    position.coming[i].color = 3;

  hint = ff_rules_solve (get_rules (), &position.base, 0, &limits, NULL);
  get_rules ()->play (&position.base, g_array_index (hint->moves, FfMove, 0));
  g_assert_cmpint (position.base.score, ==, 7);
}

static void
test_a_saved_game_keeps_its_limit (void)
{
  g_autoptr (FfBoardGame) game = ff_test_load_fixture ("lines-3.csv");
  g_autoptr (FfBoardGame) dealt = ff_board_game_deal (FF_TYPE_LINES_GAME, FF_LINES_HUNDRED, 7);
  g_autofree char *text = ff_test_read_fixture ("lines-3.csv");
  g_autofree char *written = ff_test_write (game);

  g_assert_cmpstr (written, ==, text);
  g_assert_cmpint (FF_LINES_POSITION (ff_board_game_get_position (game))->moves_left, ==, 90);
  ff_assert_position (dealt, ff_board_game_get_record (game)->start);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (the_daily_deal_is_won_after_a_hundred_moves);
  ff_test_add (a_full_board_loses_even_on_the_last_move);
  ff_test_add (an_endless_game_is_played_by_the_hint_to_the_horizon);
  ff_test_add (a_cancelled_analysis_is_not_complete);
  ff_test_add (the_last_move_takes_the_most_points);
  ff_test_add (a_saved_game_keeps_its_limit);
  return g_test_run ();
}
