#include "ff-test-board.h"

#include "games/pipes/ff-pipes-bound.h"
#include "games/pipes/ff-pipes-game.h"

/* From rows of box-drawing characters. A tap is an arrow, and a sink is O. */
static FfPipesPosition
draw (const char *picture)
{
  static const char *const shapes[FF_N_LEVEL_PIECES] = { "─│", "┌┐┘└", "┬┤┴├", ">v<^", "O" };
  FfPipesPosition position = { { .rows = 1 }, 1 };
  int n_cells = 0;

  for (; *picture != '\0'; picture = g_utf8_next_char (picture))
    {
      position.base.rows += *picture == ' ';
      for (int piece = 0; piece < FF_N_LEVEL_PIECES; piece++)
        {
          const char *found = g_utf8_strchr (shapes[piece], -1, g_utf8_get_char (picture));

          if (found == NULL)
            continue;
          position.pieces[n_cells] = piece;
          position.facings[n_cells++] = g_utf8_pointer_to_offset (shapes[piece], found);
        }
    }

  position.base.columns = n_cells / position.base.rows;
  return position;
}

/* @expected has the steps of each cell from a tap, or a dot if it is dry. */
static void
assert_flow (const char *picture, const char *expected, gboolean is_solved)
{
  FfPipesPosition position = draw (picture);
  g_autoptr (GString) found = g_string_new (NULL);
  FfPipesFlow flow;

  ff_pipes_find_flow (&position, &flow);
  for (int i = 0; i < ff_position_count_cells (&position.base); i++)
    g_string_append_printf (found, "%s%c", i > 0 && i % position.base.columns == 0 ? " " : "",
                            flow.steps[i] == FF_PIPES_DRY ? '.' : '0' + flow.steps[i]);

  g_assert_cmpstr (found->str, ==, expected);
  g_assert_cmpint (ff_pipes_is_solved (&position), ==, is_solved);
}

static void
test_one_fed_sink_of_two_does_not_win (void)
{
  assert_flow (">─O ──O", "012 ...", FALSE);
  assert_flow (">┬O ─└O", "012 .23", TRUE);
}

static void
test_a_leak_does_no_harm (void)
{
  assert_flow (">┬O ───", "012 ...", TRUE);
  assert_flow (">┴O", "012", TRUE);
}

static void
test_water_goes_round_a_loop_once (void)
{
  assert_flow (">┬┐─ ─└┴O", "012. .234", TRUE);
  assert_flow (">┬┐─ ─└┘O", "012. .23.", FALSE);
}

static void
test_water_does_not_pass_through_a_sink (void)
{
  assert_flow (">O─O", "01..", FALSE);
  assert_flow (">OO", "01.", FALSE);
}

static void
test_any_tap_may_feed_a_sink_and_none_need_be_used (void)
{
  assert_flow (">O< ^─v", "010 0.0", TRUE);
  assert_flow (">OO<", "0110", TRUE);
}

static void
test_both_pieces_must_open_and_no_edge_is_crossed (void)
{
  assert_flow (">│O", "0..", FALSE);
  assert_flow ("v─O", "0..", FALSE);
  assert_flow ("─> O─", ".0 ..", FALSE);
  assert_flow (">< O─", "00 ..", FALSE);
}

static gboolean
play (FfBoardGame *game, int kind, int column)
{
  return ff_board_game_play (game, (FfMove){ kind, { { column, 0 } } });
}

static void
test_turns_count_both_ways_and_locks_hold (void)
{
  FfPipesPosition start = draw ("v│O"), expected = draw ("<─O");
  g_autoptr (FfBoardGame) game = ff_board_game_new (FF_TYPE_PIPES_GAME, &start.base);

  g_assert_false (play (game, FF_PIPES_TURN, 2));
  g_assert_false (play (game, FF_PIPES_LOCK, 2));
  g_assert_true (play (game, FF_PIPES_TURN, 0));
  g_assert_true (play (game, FF_PIPES_TURN_BACK, 1));
  expected.base.score = 2;
  expected.run = (FfPipesRun){ 1, 1, 1 };
  ff_assert_position (game, &expected.base);

  g_assert_true (play (game, FF_PIPES_LOCK, 0));
  g_assert_false (play (game, FF_PIPES_TURN, 0));
  g_assert_false (play (game, FF_PIPES_TURN_BACK, 0));
  g_assert_true (play (game, FF_PIPES_LOCK, 0));
  ff_assert_position (game, &expected.base);

  g_assert_true (play (game, FF_PIPES_TURN, 0) && play (game, FF_PIPES_TURN, 0));
  g_assert_true (ff_board_game_is_over (game));
  g_assert_false (play (game, FF_PIPES_TURN, 1));
}

static void
test_consecutive_turns_count_as_the_shortest_way (void)
{
  static const int columns[] = { 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0 };
  static const int scores[] = { 1, 2, 1, 0, 1, 2, 1, 2, 3, 4, 3 };
  FfPipesPosition start = draw ("v│┐O");
  g_autoptr (FfBoardGame) game = ff_board_game_new (FF_TYPE_PIPES_GAME, &start.base);

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_assert_true (play (game, FF_PIPES_TURN, columns[i]));
      g_assert_cmpint (ff_board_game_get_position (game)->score, ==, scores[i]);
    }
}

/* Even after stray turns of one piece, which the solver takes back. */
static void
test_left_clicks_alone_reach_par (void)
{
  const FfRules *rules = ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME);
  const FfSearchLimits limits = ff_rules_get_solver_limits (rules);

  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_PIPES_GAME, (FfOptions){ { FF_PIPES_MEDIUM } }, seed);
      g_autoptr (FfSolution) par =
          rules->solve (ff_board_game_get_position (game), 0, &limits, NULL);
      g_autoptr (FfSolution) solution = NULL;

      for (guint i = 0; i < seed % 4; i++)
        play (game, FF_PIPES_TURN, (int) (seed / 4 % 6));
      solution = rules->solve (ff_board_game_get_position (game), 0, &limits, NULL);
      for (guint i = 0; i < solution->moves->len; i++)
        {
          const FfMove move = g_array_index (solution->moves, FfMove, i);

          for (int n = move.kind == FF_PIPES_TURN ? 1 : 3; n > 0; n--)
            ff_board_game_play (game, (FfMove){ FF_PIPES_TURN, { move.cells[0] } });
        }

      g_assert_true (par->is_optimal && ff_board_game_is_over (game));
      g_assert_cmpint (ff_board_game_get_position (game)->score, ==, par->score);
    }
}

static void
test_no_board_is_dealt_solved (void)
{
  /* By chance alone, most shuffles of the second would be. */
  static const char *const pictures[] = { ">O", ">┬< ┬O┬ >┬<" };

  for (guint32 seed = 0; seed < 1000; seed++)
    {
      FfPipesPosition position = draw (pictures[seed % 2]);
      FfLevel level = ff_pipes_get_level (&position);
      g_autoptr (FfPipesGame) game = ff_pipes_game_new (&level, 1, seed);

      g_assert_false (ff_board_game_is_over (FF_BOARD_GAME (game)));
    }
}

/* Tries every facing of every piece. */
static int
count_fewest_turns (FfPipesPosition start)
{
  const int n_cells = ff_position_count_cells (&start.base);
  int fewest = FF_PIPES_NEVER;

  for (int choice = 0; choice < 1 << 2 * n_cells; choice++)
    {
      FfPipesPosition position = start;
      int turns = 0;

      for (int i = 0; i < n_cells; i++)
        {
          int quarters = choice >> 2 * i & 3;

          position.facings[i] = (position.facings[i] + quarters) % 4;
          turns += MIN (quarters, 4 - quarters);
        }
      if (turns < fewest && ff_pipes_is_solved (&position))
        fewest = turns;
    }

  return fewest;
}

static void
test_the_bound_is_never_above_the_fewest_turns (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_exact = 0;

  for (int round = 0; round < 300; round++)
    {
      FfPipesPosition position = { { .columns = 3, .rows = 2 } };
      int fewest;

      for (int i = 0; i < 6; i++)
        {
          position.pieces[i] =
              g_rand_int_range (random, 0, i == 2 ? FF_N_LEVEL_PIECES : FF_PIECE_TAP);
          position.facings[i] = g_rand_int_range (random, 0, 4);
        }
      position.pieces[0] = FF_PIECE_TAP;
      position.pieces[5] = FF_PIECE_SINK;

      fewest = count_fewest_turns (position);
      g_assert_cmpint (ff_pipes_bound_turns (&position), <=, fewest);
      n_exact += ff_pipes_bound_turns (&position) == fewest && fewest < FF_PIPES_NEVER;
    }

  g_assert_cmpint (n_exact, >, 100);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (one_fed_sink_of_two_does_not_win);
  ff_test_add (a_leak_does_no_harm);
  ff_test_add (water_goes_round_a_loop_once);
  ff_test_add (water_does_not_pass_through_a_sink);
  ff_test_add (any_tap_may_feed_a_sink_and_none_need_be_used);
  ff_test_add (both_pieces_must_open_and_no_edge_is_crossed);
  ff_test_add (turns_count_both_ways_and_locks_hold);
  ff_test_add (consecutive_turns_count_as_the_shortest_way);
  ff_test_add (left_clicks_alone_reach_par);
  ff_test_add (no_board_is_dealt_solved);
  ff_test_add (the_bound_is_never_above_the_fewest_turns);
  return g_test_run ();
}
