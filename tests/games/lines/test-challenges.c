#include "ff-test-board.h"

#include "engine/board/ff-deal-code.h"
#include "games/lines/ff-lines-challenges.h"
#include "games/lines/ff-lines-game.h"
#include "games/lines/ff-lines-routes.h"

#define AMPLE_STEPS 10000000

static const FfRules *
get_rules (void)
{
  return ff_board_game_type_get_rules (FF_TYPE_LINES_GAME);
}

static FfLinesPosition
deal_challenge (int number)
{
  g_autofree FfPosition *start =
      ff_rules_deal (get_rules (), FF_LINES_CHALLENGES.get_options (number), number);

  return *FF_LINES_POSITION (start);
}

/* @cells are the board's first ones, row by row. */
static FfLinesPosition
set_up (int n_moves, FfLinesGoal goal, int target, const char *cells)
{
  FfLinesPosition position = { { .options = { { 5, n_moves, 1, goal, target } } } };

  ff_lines_set_up (&position);
  for (int i = 0; cells[i] != '\0'; i++)
    position.balls.at[i / 9][i % 9] = MAX (g_ascii_digit_value (cells[i]), 0);
  return position;
}

static FfSolution *
search (const FfLinesPosition *position, gint64 steps)
{
  return ff_rules_solve (get_rules (), &position->base, 0, &(FfSearchLimits){ 1000, steps }, NULL);
}

static void
play (FfLinesPosition *position, FfMove move)
{
  g_assert_null (ff_rules_check_move (get_rules (), &position->base, move));
  get_rules ()->play (&position->base, move);
}

static void
assert_line_wins (FfLinesPosition position, const FfSolution *line)
{
  for (guint i = 0; i < line->moves->len; i++)
    play (&position, g_array_index (line->moves, FfMove, i));

  g_assert_true (ff_lines_is_over (&position) && ff_lines_is_won (&position));
  g_assert_true (line->is_complete);
  g_assert_cmpint (line->score, ==, position.base.score);
}

static void
test_each_takes_exactly_its_limit (void)
{
  int last_limit = 1;

  for (int number = 1; number <= FF_LINES_N_CHALLENGES; number++)
    {
      FfLinesPosition start = deal_challenge (number);
      const FfAnalysisRequest request = { &start.base, .effort = 10 };
      g_autoptr (FfSolution) line = ff_rules_analyse (get_rules (), &request, NULL);
      g_autoptr (FfSolution) shorter = NULL;

      g_assert_null (ff_rules_check_options (get_rules (), &start.base.options));
      g_assert_cmpint (start.moves_left, >=, last_limit);
      g_assert_cmpint (line->moves->len, ==, start.moves_left);
      assert_line_wins (start, line);

      last_limit = start.moves_left--;
      if (start.moves_left == 0)
        continue;

      shorter = search (&start, AMPLE_STEPS);
      g_assert_cmpuint (shorter->moves->len, ==, 0);
      g_assert_true (shorter->is_optimal);
    }
}

/* Tries every move, with no bound. */
static gboolean
can_win (const FfLinesPosition *position, int depth)
{
  for (int from = 0; from < FF_LINES_CELLS && depth > 0; from++)
    {
      FfLinesRoutes routes;

      if (ff_lines_get_ball (&position->balls, ff_lines_get_cell (from)) == 0)
        continue;

      ff_lines_routes_find (&routes, position, ff_lines_get_cell (from));
      for (int to = 0; to < FF_LINES_CELLS; to++)
        if (ff_lines_routes_can_reach (&routes, ff_lines_get_cell (to)))
          {
            FfLinesPosition after = *position;

            get_rules ()->play (
                &after.base,
                (FfMove){ FF_LINES_TRAVEL, { ff_lines_get_cell (from), ff_lines_get_cell (to) } });
            if (after.has_reached_goal || can_win (&after, depth - 1))
              return TRUE;
          }
    }

  return FALSE;
}

/* Returns whether the goal can be reached. */
static gboolean
assert_search_agrees (const FfLinesPosition *position)
{
  g_autoptr (FfSolution) line = search (position, AMPLE_STEPS);

  g_assert_true (line->is_optimal);
  if (line->is_complete)
    assert_line_wins (*position, line);
  g_assert_false (
      can_win (position, line->is_complete ? (int) line->moves->len - 1 : position->moves_left));
  return line->is_complete;
}

/* A nearly full board has few moves, so brute force can look three moves ahead. One colour
 * prevails, so that long lines, crossings and lines that already stand are common. */
static void
test_the_search_agrees_with_brute_force_on_crowded_boards (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_won = 0;

  for (int round = 0; round < 120; round++)
    {
      FfLinesPosition position = round % 2 == 0
                                     ? set_up (3, FF_LINES_GOAL_LINES, 2 + round / 2 % 2, "")
                                     : set_up (3, FF_LINES_GOAL_LENGTH, 7 + round / 2 % 3, "");
      guint8 *balls = (guint8 *) &position.balls;

      for (int i = 0; i < FF_LINES_CELLS; i++)
        balls[i] = g_rand_boolean (random) ? 1 : g_rand_int_range (random, 1, 5);
      for (int i = 0; i < 3; i++)
        balls[g_rand_int_range (random, 0, FF_LINES_CELLS)] = 0;
      n_won += assert_search_agrees (&position);
    }

  g_assert_cmpint (n_won, >, 20);
  g_assert_cmpint (n_won, <, 100);
}

/* The last two moves of each challenge, as they are and with two cells exchanged. */
static void
test_the_search_agrees_with_brute_force_on_removals (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_won = 0, n_lost = 0;

  for (int number = 1; number <= FF_LINES_N_CHALLENGES; number++)
    {
      FfLinesPosition position = deal_challenge (number);
      guint8 *balls = (guint8 *) &position.balls;
      g_autoptr (FfSolution) line = NULL;

      if (position.base.options.values[FF_LINES_GOAL] < FF_LINES_GOAL_COLOR)
        continue;

      line = search (&position, AMPLE_STEPS);
      for (guint i = 0; position.moves_left > 2; i++)
        play (&position, g_array_index (line->moves, FfMove, i));

      for (; assert_search_agrees (&position); n_won++)
        {
          const int one = g_rand_int_range (random, 0, FF_LINES_CELLS);
          const int other = g_rand_int_range (random, 0, FF_LINES_CELLS);
          const guint8 ball = balls[one];

          balls[one] = balls[other];
          balls[other] = ball;
        }
      n_lost++;
    }

  g_assert_cmpint (n_won, >, n_lost);
}

static void
test_a_search_that_runs_out_claims_nothing (void)
{
  const FfLinesPosition start = deal_challenge (FF_LINES_N_CHALLENGES);
  g_autoptr (FfSolution) line = search (&start, 100);

  g_assert_cmpuint (line->moves->len, ==, 0);
  g_assert_false (line->is_optimal || line->is_complete);
}

static void
test_goals_and_their_scores (void)
{
  /* The move takes the last ball of the top row to its fifth cell. */
  static const struct
  {
    FfLinesGoal goal;
    int target;
    const char *cells;
    int score;
  } cases[] = {
    { FF_LINES_GOAL_LINES, 2,
      "1111....1"
      "....1...."
      "....1...."
      "....1...."
      "....1",
      100 },
    { FF_LINES_GOAL_LINES, 3,
      "1111....1"
      "....1...."
      "....1...."
      "....1...."
      "....1",
      9 },
    { FF_LINES_GOAL_LENGTH, 7, "1111.11.1", 100 },
    { FF_LINES_GOAL_LENGTH, 8, "1111.11.1", 7 },
    { FF_LINES_GOAL_LENGTH, 6,
      "1111....1"
      "....1...."
      "....1...."
      "....1...."
      "....1",
      9 },
    { FF_LINES_GOAL_COLOR, 1, "1111....12", 100 },
    { FF_LINES_GOAL_COLOR, 1, "1111....11", 5 },
    { FF_LINES_GOAL_COLOR, 2, "1111....1", 5 },
    { FF_LINES_GOAL_CLEAR, 0, "1111....1", 100 },
    { FF_LINES_GOAL_CLEAR, 0, "1111....12", 5 },
    { FF_LINES_GOAL_CLEAR, 0, "1112....1", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      FfLinesPosition position = set_up (1, cases[i].goal, cases[i].target, cases[i].cells);
      const int n_free = ff_lines_count_free (&position.balls);

      g_assert_nonnull (
          ff_rules_check_move (get_rules (), &position.base, (FfMove){ FF_LINES_PASS }));
      play (&position, (FfMove){ FF_LINES_TRAVEL, { { 8, 0 }, { 4, 0 } } });
      g_assert_cmpint (position.base.score, ==, cases[i].score);
      g_assert_cmpint (ff_lines_is_won (&position), ==, cases[i].score == FF_LINES_GOAL_SCORE);
      g_assert_cmpint (ff_lines_count_free (&position.balls), >=, n_free);
      g_assert_true (ff_lines_is_over (&position));
    }
}

static void
test_the_challenges_never_change_whatever_the_seed (void)
{
  g_autoptr (GString) starts = g_string_new (NULL);
  g_autofree char *digest = NULL;

  for (int number = 1; number <= FF_LINES_N_CHALLENGES; number++)
    {
      const FfLinesPosition start = deal_challenge (number);

      g_assert_false (ff_rules_has_deals (get_rules (), &start.base.options));
      ff_rules_write_start (get_rules (), &start.base, starts);
    }

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, starts->str, -1);
  g_assert_cmpstr (digest, ==, "d3d5e62936f1c18c7562006467b6919bf64c54c1");
}

static void
test_a_save_holds_its_own_goal_and_limit (void)
{
  g_autofree char *fixture = ff_test_read_fixture ("lines-challenge-3.csv");
  g_autoptr (GString) text = g_string_new (fixture);
  g_autoptr (FfBoardGame) game = ff_test_load_board (fixture);
  g_autofree char *written = ff_test_write (game);
  const FfLinesPosition start = deal_challenge (11);
  g_autoptr (FfBoardGame) edited = NULL;
  g_autofree char *goal = NULL;

  g_assert_cmpstr (written, ==, fixture);
  g_assert_cmpmem (ff_board_game_get_record (game)->start, sizeof start, &start, sizeof start);

  g_string_replace (text, "moves,3", "moves,5", 1);
  g_string_replace (text, "challenge,11", "challenge,1", 1);
  edited = ff_test_load_board (text->str);
  goal = FF_LINES_CHALLENGES.describe_goal (&ff_board_game_get_position (edited)->options);
  g_assert_cmpstr (goal, ==, "Make 3 lines at once within 5 moves.");
}

static void
test_options_that_do_not_go_together_are_refused (void)
{
  static const char *const edits[][3] = {
    { "goal,lines\n", "", "needs a goal" },
    { "challenge,11\n", "", "needs a goal" },
    { "moves,3\n", "", "needs a limit" },
    { "moves,3\n", "moves,10\n", "needs a limit" },
    { "target,3\n", "target,5\n", "does not fit" },
    { "goal,lines\ntarget,3\n", "goal,colour\n", "does not fit" },
    { "challenge,11\n", "challenge,21\n", "from 0 to 20" },
  };
  g_autofree char *fixture = ff_test_read_fixture ("lines-challenge-3.csv");
  FfOptions options;

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = g_string_new (fixture);
      g_autoptr (GError) error = NULL;

      g_string_replace (text, edits[i][0], edits[i][1], 1);
      g_assert_null (ff_test_try_load (text->str, &error));
      ff_assert_contains (error->message, edits[i][2]);
    }

  g_assert_false (ff_deal_code_parse_rule_set (get_rules (), "5-challenge-3", &options));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (each_takes_exactly_its_limit);
  ff_test_add (the_search_agrees_with_brute_force_on_crowded_boards);
  ff_test_add (the_search_agrees_with_brute_force_on_removals);
  ff_test_add (a_search_that_runs_out_claims_nothing);
  ff_test_add (goals_and_their_scores);
  ff_test_add (the_challenges_never_change_whatever_the_seed);
  ff_test_add (a_save_holds_its_own_goal_and_limit);
  ff_test_add (options_that_do_not_go_together_are_refused);
  return g_test_run ();
}
