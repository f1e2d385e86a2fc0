#include "ff-test-board.h"

#include "games/samegame/ff-same-game.h"

/* Rows of digits, each ended by a space. */
static FfSamePosition
parse (const char *rows, FfSameScoring scoring, int bonus)
{
  FfSamePosition position = { .base.columns = (int) strcspn (rows, " ") };
  int n_cells = 0;

  for (; *rows != '\0'; rows++)
    if (*rows != ' ')
      position.balls[n_cells++] = *rows == '.' ? 0 : *rows - '0';

  position.base.rows = n_cells / position.base.columns;
  position.base.options =
      (FfOptions){ { position.base.columns, position.base.rows, 6, scoring, bonus } };
  return position;
}

static FfBoardGame *
new_game (const char *rows, FfSameScoring scoring, int bonus)
{
  FfSamePosition start = parse (rows, scoring, bonus);

  return ff_board_game_new (FF_TYPE_SAME_GAME, &start.base);
}

static gboolean
click (FfBoardGame *game, int column, int row)
{
  return ff_board_game_play (game, FF_SAME_MOVE (((FfCell){ column, row })));
}

static void
assert_board (FfBoardGame *game, const char *rows, int score)
{
  const FfSamePosition *position = FF_SAME_POSITION (ff_board_game_get_position (game));
  FfSamePosition expected = parse (rows, 0, 0);

  g_assert_cmpmem (position->balls, FF_SAME_MAX_CELLS, expected.balls, FF_SAME_MAX_CELLS);
  g_assert_cmpint (position->base.score, ==, score);
}

static void
test_a_group_is_joined_by_sides_only (void)
{
  /* Neither corners nor the ends of two rows join. */
  FfSamePosition position = parse ("1121 1212 2113 ", 0, 0);
  const int expected[] = { 3, 3, 1, 1, 3, 1, 3, 1, 1, 3, 3, 1 };
  int sizes[G_N_ELEMENTS (expected)];

  ff_same_measure_groups (&position, sizes);
  g_assert_cmpmem (sizes, sizeof sizes, expected, sizeof expected);
}

static void
test_a_lone_ball_and_an_empty_cell_cannot_be_removed (void)
{
  g_autoptr (FfBoardGame) game = new_game ("1.. 233 ", 0, 0);

  g_assert_false (click (game, 0, 0));
  g_assert_false (click (game, 1, 0));
  g_assert_false (click (game, 3, 1));
  assert_board (game, "1.. 233 ", 0);
}

static void
test_balls_fall_in_their_order (void)
{
  g_autoptr (FfBoardGame) game = new_game ("23 11 41 11 56 ", FF_SAME_SCORING_CLASSIC, 0);

  g_assert_true (click (game, 0, 3));
  assert_board (game, ".. .. 2. 43 56 ", 25);
}

static void
test_empty_columns_close_to_the_left (void)
{
  g_autoptr (FfBoardGame) game = new_game ("121314 111115 ", FF_SAME_SCORING_CLASSIC, 0);

  g_assert_true (click (game, 0, 0));
  assert_board (game, "..4... 235... ", 64);
  g_assert_true (ff_board_game_is_over (game));
}

static void
test_tournament_scoring_and_its_bonus (void)
{
  g_autoptr (FfBoardGame) game = new_game ("1222 1223 4433 ", FF_SAME_SCORING_TOURNAMENT, 1000);

  click (game, 0, 0);
  assert_board (game, ".222 .223 4433 ", 0);
  click (game, 1, 0);
  click (game, 0, 2);
  assert_board (game, ".... .3.. 33.. ", 9);
  g_assert_cmpint (ff_same_get_points (FF_SAME_POSITION (ff_board_game_get_position (game)), 3), ==,
                   1001);
  click (game, 0, 2);
  assert_board (game, ".... .... .... ", 1010);
  g_assert_true (ff_board_game_is_over (game));
}

static void
assert_rule_set (
    FfOptions options, const char *name, int columns, int rows, int n_colors, int worth_of_all)
{
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, options, 1);
  const FfSamePosition *position = FF_SAME_POSITION (ff_board_game_get_position (game));
  g_autofree char *given = ff_board_game_get_rules (game)->name_rule_set (&options);

  g_assert_cmpstr (given, ==, name);
  g_assert_cmpint (position->base.columns, ==, columns);
  g_assert_cmpint (ff_same_count_balls (position, 0), ==, (gint64) columns * rows);
  g_assert_cmpint (ff_same_get_points (position, columns * rows), ==, worth_of_all);
  for (int color = 1; color <= FF_SAME_MAX_COLORS; color++)
    g_assert_cmpint (ff_same_count_balls (position, color) > 0, ==, color <= n_colors);
}

static void
test_the_rule_sets (void)
{
  assert_rule_set (FF_SAME_CLASSIC, "Classic", 15, 10, 3, 150 * 150);
  assert_rule_set (FF_SAME_TOURNAMENT, "Tournament", 15, 15, 5, 223 * 223 + 1000);
  assert_rule_set ((FfOptions){ { 30, 30, 6, FF_SAME_SCORING_CLASSIC, 50 } },
                   "30×30, 6 colours, n², bonus 50", 30, 30, 6, 900 * 900 + 50);
}

/* Nearly half of these would be over if they were left to chance. */
static void
test_no_board_is_dealt_already_over (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_SAME_GAME, (FfOptions){ { 2, 2, 6 } }, seed);

      g_assert_false (ff_board_game_is_over (game));
    }
}

static void
test_a_position_opens_from_text (void)
{
  g_autoptr (FfBoardGame) game = ff_test_load_board ("\r\n907 \r\n\r\n997\r\n");

  assert_board (game, "312 332 ", 0);
  g_assert_false (ff_board_game_get_position (game)->has_seed);
  g_assert_true (ff_game_is_partly_read (FF_GAME (game)));
  click (game, 0, 0);
  assert_board (game, ".2. 12. ", 9);
}

static void
test_a_bad_position_is_refused_with_its_line (void)
{
  g_autofree char *wide = g_strnfill (FF_SAME_MAX_SIDE + 1, '1');
  g_autoptr (GString) tall = g_string_new (NULL);

  for (int i = 0; i <= FF_SAME_MAX_SIDE; i++)
    g_string_append (tall, "12\n");

  const char *const cases[][2] = {
    { "123\n\n12\n", "t.csv:3: This row has 2 balls, but the first has 3." },
    { "123\n1é3\n", "t.csv:2: Column 2: “é” is not a digit." },
    { "1234\n5671\n", "t.csv:2: The board is over the limit of 6 colours." },
    { wide, "t.csv:1: The board is over the limit of 30×30." },
    { tall->str, "t.csv:31: The board is over the limit of 30×30." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (ff_test_try_load (cases[i][0], &error));
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_group_is_joined_by_sides_only);
  ff_test_add (a_lone_ball_and_an_empty_cell_cannot_be_removed);
  ff_test_add (balls_fall_in_their_order);
  ff_test_add (empty_columns_close_to_the_left);
  ff_test_add (tournament_scoring_and_its_bonus);
  ff_test_add (the_rule_sets);
  ff_test_add (no_board_is_dealt_already_over);
  ff_test_add (a_position_opens_from_text);
  ff_test_add (a_bad_position_is_refused_with_its_line);
  return g_test_run ();
}
