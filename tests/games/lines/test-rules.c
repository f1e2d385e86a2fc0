#include "ff-test-board.h"

#include "games/lines/ff-lines-game.h"
#include "games/lines/ff-lines-routes.h"

#define SIDE FF_LINES_SIDE
#define CELL(column, row) ((FfCell){ (column), (row) })

/* Without a line of any colour. */
#define EIGHT_FULL_ROWS                                                                            \
  "232323232 454545454 454545454 232323232 232323232 454545454 454545454 232323232 "

static FfCell
nth_cell (int index)
{
  return CELL (index % SIDE, index / SIDE);
}

/* Rows, each ended by a space; those left out are empty. A digit is a ball, and a letter from "a" a
 * ball that is to come. */
static FfBoardGame *
new_game (const char *rows)
{
  FfLinesPosition start = { .base.options = FF_LINES_CLASSIC };
  FfCell cell = { 0, 0 };
  int n_coming = 0;

  ff_lines_set_up (&start);
  for (int i = 0; i < FF_LINES_COMING; i++)
    start.coming[i].color = 5;

  for (; *rows != '\0'; rows++)
    {
      if (g_ascii_isdigit (*rows))
        start.balls.at[cell.row][cell.column] = *rows - '0';
      else if (g_ascii_isalpha (*rows))
        start.coming[n_coming++] = (FfComingBall){ *rows - 'a' + 1, cell };
      cell = *rows == ' ' ? CELL (0, cell.row + 1) : CELL (cell.column + 1, cell.row);
    }

  return ff_board_game_new (FF_TYPE_LINES_GAME, &start.base);
}

static const FfLinesPosition *
get_position (FfBoardGame *game)
{
  return FF_LINES_POSITION (ff_board_game_get_position (game));
}

static int
get_ball (FfBoardGame *game, FfCell cell)
{
  return ff_lines_get_ball (&get_position (game)->balls, cell);
}

static gboolean
travel (FfBoardGame *game, FfCell from, FfCell to)
{
  return ff_board_game_play (game, (FfMove){ FF_LINES_TRAVEL, { from, to } });
}

static gboolean
pass (FfBoardGame *game)
{
  return ff_board_game_play (game, (FfMove){ FF_LINES_PASS });
}

static void
assert_totals (FfBoardGame *game, int n_balls, int score)
{
  g_assert_cmpint (FF_LINES_CELLS - ff_lines_count_free (&get_position (game)->balls), ==, n_balls);
  g_assert_cmpint (get_position (game)->base.score, ==, score);
}

static void
test_a_deal_has_three_balls_of_five_or_seven_colours (void)
{
  const FfOptions rule_sets[] = { FF_LINES_CLASSIC, FF_LINES_98 };

  for (guint i = 0; i < G_N_ELEMENTS (rule_sets); i++)
    {
      guint seen = 0;

      for (guint32 seed = 0; seed < 50; seed++)
        {
          g_autoptr (FfBoardGame) game =
              ff_board_game_deal (FF_TYPE_LINES_GAME, rule_sets[i], seed);

          assert_totals (game, 3, 0);
          for (int cell = 0; cell < FF_LINES_CELLS; cell++)
            seen |= 1U << get_ball (game, nth_cell (cell));
        }
      g_assert_cmphex (seen, ==, i == 0 ? 0x3f : 0xff);
    }
}

static void
test_a_ball_needs_a_path_by_sides (void)
{
  g_autoptr (FfBoardGame) game = new_game ("12 3 abc ");

  g_assert_false (travel (game, CELL (0, 0), CELL (1, 1)));
  g_assert_false (travel (game, CELL (1, 0), CELL (0, 1)));
  g_assert_false (travel (game, CELL (1, 0), CELL (1, 0)));
  g_assert_false (travel (game, CELL (5, 5), CELL (6, 6)));
  g_assert_true (travel (game, CELL (1, 0), CELL (8, 8)));
  g_assert_cmpint (get_ball (game, CELL (8, 8)), ==, 2);
  g_assert_cmpint (get_ball (game, CELL (1, 0)), ==, 0);
}

static void
test_the_path_is_the_shortest (void)
{
  g_autoptr (FfBoardGame) game = new_game ("12 .3 .2 . .3 ");
  FfLinesRoutes routes;
  FfLinesPath path;
  const FfCell expected[] = { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, 3 },
                              { 1, 3 }, { 2, 3 }, { 2, 2 }, { 2, 1 } };

  ff_lines_routes_find (&routes, get_position (game), CELL (0, 0));
  ff_lines_routes_trace (&routes, CELL (2, 1), &path);
  g_assert_cmpmem (path.cells, path.length * sizeof (FfCell), expected, sizeof expected);
}

static void
test_a_move_without_a_line_brings_the_balls_that_were_shown (void)
{
  g_autoptr (FfBoardGame) game = new_game ("111..1 ab.d ");

  g_assert_true (travel (game, CELL (5, 0), CELL (3, 0)));
  assert_totals (game, 7, 0);
  g_assert_cmpint (get_ball (game, CELL (0, 1)), ==, 1);
  g_assert_cmpint (get_ball (game, CELL (1, 1)), ==, 2);
  g_assert_cmpint (get_ball (game, CELL (3, 1)), ==, 4);
}

static void
test_lines_vanish_for_a_point_a_ball (void)
{
  static const struct
  {
    const char *rows;
    FfCell to;
    int points, n_left;
  } cases[] = {
    { "1111 ", { 4, 0 }, 5, 0 },
    { "1 1 . 1 1 ", { 0, 2 }, 5, 0 },
    { "1 .1 ..1 ...1 ", { 4, 4 }, 5, 0 },
    { "........1 .......1 . .....1 ....1 ", { 6, 2 }, 5, 0 },
    { "1111.1111 ", { 4, 0 }, 9, 0 },
    { "21111.2 ", { 5, 0 }, 5, 2 },
    /* Two that meet at a corner, then four through one ball, then one with a branch too short. */
    { "1111 ....1 ....1 ....1 ....1 ", { 4, 0 }, 9, 0 },
    { "1.1.1 .111 11.11 .111 1.1.1 ", { 2, 2 }, 17, 0 },
    { "1111 ....1 ....1 ....1 ", { 4, 0 }, 5, 3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FfBoardGame) setting = new_game (cases[i].rows);
      FfLinesPosition position = *get_position (setting);
      FfLinesTurn turn;

      /* The rules trust the path, so the ball can be put where none leads. */
      position.balls.at[8][8] = 1;
      position.balls.at[8][0] = 3;
      ff_lines_play (&position, (FfMove){ FF_LINES_TRAVEL, { { 8, 8 }, cases[i].to } }, &turn);
      g_assert_cmpint (position.base.score, ==, cases[i].points);
      g_assert_cmpint (ff_lines_count_free (&position.balls), ==,
                       FF_LINES_CELLS - 1 - cases[i].n_left);
    }
}

static void
test_a_line_does_not_run_around_the_edge (void)
{
  g_autoptr (FfBoardGame) game = new_game ("......111 1 ...1 bcd ");

  g_assert_true (travel (game, CELL (3, 2), CELL (1, 1)));
  assert_totals (game, 8, 0);
}

static void
test_a_move_that_clears_keeps_the_coming_balls_waiting (void)
{
  g_autoptr (FfBoardGame) game = new_game ("1111..1 bcd 2 ");

  g_assert_true (travel (game, CELL (6, 0), CELL (4, 0)));
  assert_totals (game, 1, 5);
  g_assert_cmpint (ff_lines_get_coming (get_position (game), CELL (1, 1)), ==, 3);
}

static void
test_a_line_made_by_any_new_ball_scores (void)
{
  static const char *const boards[] = { "1111a bc ", "b 1111a c ", "bc 1111a ", "11aaa 23 " };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (FfBoardGame) game = new_game (boards[i]);

      g_assert_true (pass (game));
      assert_totals (game, 2, 5);
    }
}

static void
test_a_line_that_fills_the_board_saves_the_game (void)
{
  g_autoptr (FfBoardGame) game = new_game ("1111a3232 " EIGHT_FULL_ROWS);

  g_assert_true (pass (game));
  assert_totals (game, 76, 5);
  g_assert_false (ff_board_game_is_over (game));
}

static void
test_as_many_come_as_fit_and_then_it_is_over (void)
{
  g_autoptr (FfBoardGame) game = new_game ("11ab11323 " EIGHT_FULL_ROWS);

  g_assert_true (pass (game));
  assert_totals (game, 81, 0);
  g_assert_true (ff_board_game_is_over (game));
  g_assert_false (pass (game));
}

static void
test_an_empty_board_gets_new_balls (void)
{
  g_autoptr (FfBoardGame) by_move = new_game ("1111..1 bcd ");
  g_autoptr (FfBoardGame) by_arrival = new_game ("11aaa ");

  travel (by_move, CELL (6, 0), CELL (4, 0));
  assert_totals (by_move, 3, 5);
  g_assert_cmpint (get_ball (by_move, CELL (2, 1)), ==, 4);
  pass (by_arrival);
  assert_totals (by_arrival, 3, 5);
}

static void
test_a_ball_whose_place_is_taken_keeps_its_colour (void)
{
  g_autoptr (FfBoardGame) game = new_game ("1.b cd ");
  int counts[6] = { 0 };

  g_assert_true (travel (game, CELL (0, 0), CELL (2, 0)));
  for (int i = 0; i < FF_LINES_CELLS; i++)
    counts[get_ball (game, nth_cell (i))]++;

  g_assert_cmpmem (counts, sizeof counts, ((int[]){ 77, 1, 1, 1, 1, 0 }), sizeof counts);
  g_assert_cmpint (get_ball (game, CELL (2, 0)), ==, 1);
  g_assert_cmpint (get_ball (game, CELL (0, 1)), ==, 3);
}

/* Whole games, against a plain reading of the rules */

static int
measure_longest_run (FfLinesBalls balls, FfCell cell, int color)
{
  static const FfCell directions[] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { -1, 1 } };
  int longest = 0;

  balls.at[cell.row][cell.column] = color;
  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    for (int step = -4, run = 0; step <= 4; step++)
      {
        run = ff_lines_get_ball (&balls, ff_cell_step (cell, directions[i], step)) == color
                  ? run + 1
                  : 0;
        longest = step >= 0 && run > step ? MAX (longest, run) : longest;
      }

  return longest;
}

static gboolean
makes_line (const FfLinesPosition *position, FfCell cell, int color)
{
  return measure_longest_run (position->balls, cell, color) >= 5;
}

/* Random play hardly ever makes a line, so this takes the best of some random moves. */
static void
play_to_score (FfBoardGame *game, GRand *random)
{
  const FfLinesPosition *position = get_position (game);
  FfMove best = { FF_LINES_PASS };
  int best_gain = 0;

  for (int i = 0; i < 1500; i++)
    {
      FfMove move = ff_test_any_move (game, random);
      FfLinesBalls balls = position->balls;
      int color = ff_lines_get_ball (&balls, move.cells[0]);
      int gain;

      if (move.kind == FF_LINES_PASS || color == 0 || !ff_lines_contains (move.cells[1]))
        continue;

      balls.at[move.cells[0].row][move.cells[0].column] = 0;
      gain = 2 * measure_longest_run (balls, move.cells[1], color) -
             measure_longest_run (balls, move.cells[0], color);
      if (gain > best_gain &&
          ff_rules_check_move (ff_board_game_get_rules (game), &position->base, move) == NULL)
        {
          best = move;
          best_gain = gain;
        }
    }

  g_assert_true (ff_board_game_play (game, best));
}

static void
assert_coming_are_placed_well (const FfLinesPosition *position, gboolean are_new)
{
  int n_free = ff_lines_count_free (&position->balls), n_placed = 0;

  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      int color = ff_lines_get_coming (position, nth_cell (i));

      n_placed += color != 0 && ff_lines_get_ball (&position->balls, nth_cell (i)) == 0;
      if (color == 0 || !are_new || !makes_line (position, nth_cell (i), color))
        continue;

      for (int other = 0; other < FF_LINES_CELLS; other++)
        g_assert_true (ff_lines_get_ball (&position->balls, nth_cell (other)) != 0 ||
                       ff_lines_get_coming (position, nth_cell (other)) != 0 ||
                       makes_line (position, nth_cell (other), color));
    }

  g_assert_cmpint (n_placed, ==, MIN (n_free, 3));
}

static void
assert_turn_kept_the_rules (FfTransition step)
{
  const FfLinesPosition *before = FF_LINES_POSITION (step.before),
                        *after = FF_LINES_POSITION (step.after);
  int n_free = ff_lines_count_free (&before->balls);
  int n_new = n_free - ff_lines_count_free (&after->balls) + step.after->score - step.before->score;

  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      int color = ff_lines_get_ball (&after->balls, nth_cell (i));

      g_assert_true (color == 0 || !makes_line (after, nth_cell (i), color));
    }

  g_assert_true (n_new == MIN (n_free, 3) ||
                 (step.after->score > step.before->score && n_new % 3 == 0));
  assert_coming_are_placed_well (after, n_new > 0);
}

static void
test_whole_games_keep_the_rules_and_can_be_saved (void)
{
  int total = 0;

  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      const FfOptions options = { { 5 + seed % 3, seed % 2 * 40 } };
      g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_LINES_GAME, options, seed);
      g_autoptr (FfBoardGame) loaded = NULL;
      g_autofree char *text = NULL;

      while (!ff_board_game_is_over (game))
        {
          play_to_score (game, random);
          assert_turn_kept_the_rules (ff_board_game_get_last_transition (game));
        }

      total += get_position (game)->base.score;
      text = ff_test_write (game);
      loaded = ff_test_load_board (text);
      ff_assert_same_game (game, loaded);
    }

  g_assert_cmpint (total, >, 2000); /* or the games have tested little */
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_deal_has_three_balls_of_five_or_seven_colours);
  ff_test_add (a_ball_needs_a_path_by_sides);
  ff_test_add (the_path_is_the_shortest);
  ff_test_add (a_move_without_a_line_brings_the_balls_that_were_shown);
  ff_test_add (lines_vanish_for_a_point_a_ball);
  ff_test_add (a_line_does_not_run_around_the_edge);
  ff_test_add (a_move_that_clears_keeps_the_coming_balls_waiting);
  ff_test_add (a_line_made_by_any_new_ball_scores);
  ff_test_add (a_line_that_fills_the_board_saves_the_game);
  ff_test_add (as_many_come_as_fit_and_then_it_is_over);
  ff_test_add (an_empty_board_gets_new_balls);
  ff_test_add (a_ball_whose_place_is_taken_keeps_its_colour);
  ff_test_add (whole_games_keep_the_rules_and_can_be_saved);
  return g_test_run ();
}
