#include "ff-test-board.h"

#include "engine/board/ff-deal-code.h"
#include "engine/scores/ff-scores.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/ff-pipes-solver.h"
#include "games/pipes/no-leaks/ff-no-leaks-reason.h"

#define RULES (ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME))

static FfPipesPosition
deal (int side, gboolean wraps, guint32 seed)
{
  g_autofree FfPosition *position = ff_rules_deal (RULES, (FfOptions){ { 0, side, wraps } }, seed);

  return *FF_PIPES_POSITION (position);
}

static FfSolution *
solve (const FfPipesPosition *position, int solver_mode)
{
  const FfSearchLimits limits = ff_rules_get_solver_limits (RULES);

  return ff_rules_solve (RULES, &position->base, solver_mode, &limits, NULL);
}

static void
play (FfPipesPosition *position, FfMove move)
{
  g_assert_null (ff_rules_check_move (RULES, &position->base, move));
  RULES->play (&position->base, move);
}

static FfPipesPosition
play_all (FfPipesPosition position, const FfSolution *solution)
{
  for (guint i = 0; i < solution->moves->len; i++)
    play (&position, g_array_index (solution->moves, FfMove, i));
  return position;
}

/* Brute force, which shares nothing with the deduction or with the rule for a win. */
typedef struct
{
  const guint8 *pieces;
  int side;
  gboolean wraps;
  guint openings[FF_PIPES_MAX_CELLS];
} Counter;

static int
step (const Counter *self, int index, int side)
{
  const int n = self->side;
  const int x = index % n + FF_SIDES[side].column, y = index / n + FF_SIDES[side].row;

  return self->wraps || (MIN (x, y) >= 0 && MAX (x, y) < n) ? (y + n) % n * n + (x + n) % n : -1;
}

static int
count_connected (const Counter *self, int index, gboolean *seen)
{
  int count = 1;

  seen[index] = TRUE;
  for (int side = 0; side < 4; side++)
    if (ff_sides_have (self->openings[index], side) && !seen[step (self, index, side)])
      count += count_connected (self, step (self, index, side), seen);
  return count;
}

static int
count_solutions (Counter *self, int index)
{
  const int n_cells = self->side * self->side;
  int count = 0;

  if (index == n_cells)
    return count_connected (self, 0, (gboolean[FF_PIPES_MAX_CELLS]){ FALSE }) == n_cells;

  for (int facing = 0; facing < (self->pieces[index] == FF_PIECE_STRAIGHT ? 2 : 4); facing++)
    {
      gboolean fits = TRUE;

      self->openings[index] = ff_piece_get_openings (self->pieces[index], facing);
      for (int side = 0; side < 4 && fits; side++)
        {
          const int next = step (self, index, side);

          fits = next > index || ff_sides_have (self->openings[index], side) ==
                                     (next >= 0 && ff_sides_have (self->openings[next], side ^ 2));
        }
      count += fits ? count_solutions (self, index + 1) : 0;
    }

  return count;
}

static int
count_by_brute_force (const FfPipesPosition *position)
{
  return count_solutions (
      &(Counter){ position->pieces, position->base.rows, ff_pipes_wraps (position) }, 0);
}

static void
test_a_board_has_exactly_one_solution (void)
{
  for (guint32 seed = 0; seed < 120; seed++)
    {
      const gboolean wraps = seed % 2;
      FfPipesPosition position = deal (4 + (int) seed / 2 % (wraps ? 2 : 5), wraps, seed);

      g_assert_cmpint (count_by_brute_force (&position), ==, 1);
    }
}

/* Swapping and changing pieces gives boards with loops, and with any number of solutions. */
static void
test_only_a_board_with_one_solution_is_accepted (void)
{
  int n_ambiguous = 0;

  for (int round = 0; round < 1500; round++)
    {
      FfPipesPosition position = deal (4, round % 4 == 0, round / 16);
      const int a = round % 16, b = round * 7 / 5 % 16;
      const guint8 piece = position.pieces[a];
      int count;

      position.pieces[a] = position.pieces[b];
      position.pieces[b] = piece == FF_PIECE_END && round % 3 == 0 ? FF_PIECE_THREE_WAY : piece;
      count = count_by_brute_force (&position);
      g_assert_true (count == 1 || ff_no_leaks_check (&position) != NULL);
      n_ambiguous += count > 1;
    }

  g_assert_cmpint (n_ambiguous, >, 0);
}

static void
test_every_size_is_dealt_unsolved_and_solved_at_par (void)
{
  for (int side = FF_PIPES_MIN_SIDE; side <= FF_PIPES_MAX_SIDE; side++)
    for (int wraps = 0; wraps < 2; wraps++)
      {
        const FfPipesPosition start = deal (side, wraps, G_MAXUINT32 - side);
        g_autoptr (FfSolution) solution = solve (&start, FF_PIPES_FEWEST_TURNS);
        const FfPipesPosition end = play_all (start, solution);
        int fewest = 0;

        g_assert_null (ff_no_leaks_check (&start));
        g_assert_true (RULES->is_won (&end.base) && solution->is_complete && solution->is_optimal);
        for (int i = 0; i < side * side; i++)
          fewest += ABS (ff_pipes_find_turns (&start, i, ff_pipes_get_openings (&end, i)));
        g_assert_cmpint (solution->score, ==, fewest);
        g_assert_cmpint (end.base.score, ==, fewest);
      }
}

static void
test_a_seed_always_deals_the_same_board (void)
{
  static const int cases[][4] = { { 4, FALSE, 0, 747883113 },
                                  { 7, FALSE, 20270101, 254256798 },
                                  { 7, TRUE, 1, 214540992 },
                                  { 15, TRUE, 2, 684479665 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const FfPipesPosition start = deal (cases[i][0], cases[i][1], cases[i][2]);

      g_assert_cmpint (ff_rules_get_fingerprint (RULES, &start.base), ==, cases[i][3]);
    }
}

static void
test_water_everywhere_does_not_win_while_an_end_is_open (void)
{
  FfPipesPosition position = { { { { [FF_PIPES_NO_LEAKS] = 4 } }, .columns = 3, .rows = 1 },
                               .pieces = { FF_PIECE_TAP, FF_PIECE_THREE_WAY, FF_PIECE_END },
                               .facings = { 0, 0, 2 } };

  g_assert_false (ff_pipes_is_solved (&position));
  position.pieces[1] = FF_PIECE_STRAIGHT;
  g_assert_true (ff_pipes_is_solved (&position));

  /* No end is open, but the straight is dry. */
  position =
      (FfPipesPosition){ position.base, .pieces = { FF_PIECE_TAP, FF_PIECE_END, FF_PIECE_STRAIGHT },
                         .facings = { 0, 2, 1 } };
  position.base.options.values[FF_PIPES_WRAPS] = TRUE;
  g_assert_cmpint (ff_pipes_count_open_ends (&position), ==, 0);
  g_assert_false (ff_pipes_is_solved (&position));
}

/* Each neighbour that a reason names already stands as in the solution, and is as described. */
static void
assert_reason_is_true (const FfPipesPosition *position,
                       const FfPipesPosition *end,
                       int index,
                       const FfNoLeaksReason *reason)
{
  for (int side = 0; side < FF_N_SIDES; side++)
    {
      const int next = ff_pipes_get_neighbour (position, index, side);

      g_assert_true (!ff_sides_have (reason->walls, side) || next < 0);
      if (!ff_sides_have (reason->pipes | reason->closed, side))
        continue;
      g_assert_cmpuint (ff_pipes_get_openings (position, next), ==,
                        ff_pipes_get_openings (end, next));
      g_assert_cmpint (ff_sides_have (ff_pipes_get_openings (position, next), side ^ 2), ==,
                       ff_sides_have (reason->pipes, side));
    }
}

static void
test_every_hint_has_a_true_reason_despite_wrong_turns (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_cut_offs = 0;

  for (guint32 seed = 0; seed < 16; seed++)
    {
      FfPipesPosition position = deal (7, seed % 2, seed);
      g_autoptr (FfSolution) solution = solve (&position, FF_PIPES_FEWEST_TURNS);
      const FfPipesPosition end = play_all (position, solution);

      while (!ff_pipes_is_solved (&position))
        {
          g_autoptr (FfSolution) hint = solve (&position, FF_PIPES_WITH_REASONS);
          FfMove move = g_array_index (hint->moves, FfMove, 0);
          const int index = ff_position_get_index (&position.base, move.cells[0]);
          FfNoLeaksReason reason;

          g_assert_true (ff_no_leaks_explain (&position, index, &reason));
          assert_reason_is_true (&position, &end, index, &reason);
          n_cut_offs += reason.avoids_cut_off;
          play (&position, move);

          move = (FfMove){ g_rand_int_range (random, 0, 3),
                           { ff_position_get_cell (&position.base,
                                                   g_rand_int_range (random, 0, 49)) } };
          if (g_rand_int_range (random, 0, 4) == 0 &&
              ff_rules_check_move (RULES, &position.base, move) == NULL)
            play (&position, move);
        }
    }

  g_assert_cmpint (n_cut_offs, >, 0);
}

static void
test_a_straight_cannot_point_at_the_wall (void)
{
  FfPipesPosition position = deal (7, FALSE, 1);
  const int index =
      (int) ((guint8 *) memchr (position.pieces, FF_PIECE_STRAIGHT, 49) - position.pieces);
  g_autofree char *words = NULL, *more_words = NULL;
  FfNoLeaksReason reason;

  g_assert_cmpint (index, <, 7);
  position.facings[index] = 1;
  g_assert_true (ff_no_leaks_explain (&position, index, &reason));
  words = ff_no_leaks_describe_reason (&reason, FF_PIECE_STRAIGHT);
  g_assert_cmpstr (words, ==, "this straight cannot point at the wall");

  more_words =
      ff_no_leaks_describe_reason (&(FfNoLeaksReason){ .walls = 8, .closed = 3 }, FF_PIECE_END);
  g_assert_cmpstr (more_words, ==,
                   "this end cannot point at the wall and finds no opening on the right or below");
}

static void
test_a_wrong_turn_that_is_corrected_at_once_costs_nothing (void)
{
  const FfPipesPosition start = deal (5, TRUE, 3);
  g_autoptr (FfSolution) par = solve (&start, FF_PIPES_FEWEST_TURNS);

  for (int i = 0; i < 25; i++)
    {
      FfPipesPosition position = start;
      g_autoptr (FfSolution) solution = NULL;

      play (&position, (FfMove){ FF_PIPES_TURN, { ff_position_get_cell (&start.base, i) } });
      play (&position, (FfMove){ FF_PIPES_LOCK, { ff_position_get_cell (&start.base, i) } });
      solution =
          ff_rules_analyse (RULES, &(FfAnalysisRequest){ &position.base, .effort = 1 }, NULL);
      g_assert_cmpint (solution->score, ==, par->score);
      g_assert_cmpint (play_all (position, solution).base.score, ==, par->score);
    }
}

static void
test_rule_sets_have_names_and_codes (void)
{
  g_autofree char *levels = RULES->name_rule_set (&(FfOptions){ 0 });
  g_autofree char *daily = RULES->name_rule_set (&RULES->daily_options);
  g_autofree char *code = ff_deal_code_format_rule_set (RULES, &(FfOptions){ { 0, 15, TRUE } });
  FfOptions options;

  g_assert_cmpstr (levels, ==, "Levels");
  g_assert_cmpstr (daily, ==, "No Leaks 7×7");
  g_assert_cmpstr (code, ==, "no-leaks-15-wrap");
  g_assert_false (ff_deal_code_parse_rule_set (RULES, "no-leaks-16", &options));
  g_assert_false (ff_deal_code_parse_rule_set (RULES, "easy-noleaks-7", &options));
  g_assert_false (ff_deal_code_parse_rule_set (RULES, "easy-wraps-yes", &options));
}

static void
test_a_save_and_scores_of_version_3_open (void)
{
  g_autoptr (FfBoardGame) game = ff_test_load_fixture ("pipes-3.csv");
  g_autofree char *fixture = ff_test_read_fixture ("pipes-3.csv"), *written = ff_test_write (game);
  g_autoptr (FfScores) scores =
      ff_test_load_scores (&FF_SCORES_FORMAT, FF_TYPE_PIPES_GAME, "pipes-scores-3.csv");
  const FfOptions table = ff_rules_find_table (RULES, ff_board_game_get_record (game)->start);

  g_assert_cmpstr (written, ==, fixture);
  g_assert_cmpstr (ff_scores_get (scores, &table, 1)->name, ==, "Ann");
}

static void
test_edited_saves_are_refused_with_line_and_cause (void)
{
  static const char *const cases[][3] = {
    { "difficulty,none", "difficulty,easy", "t.csv:4: No Leaks has no difficulty." },
    { "noleaks,5\n", "", "t.csv:3: Only a board of No Leaks can wrap round." },
    { "noleaks,5", "noleaks,16", "t.csv:3: Column 2: “16” should be" },
    { "size,5,5", "size,5,15", "t.csv:7: Column 3: “15” should be" },
    { "wraps,yes\n", "", "t.csv:16: The board has no solution" },
    { ",B", ",E", "t.csv:17: A board of No Leaks has one tap" },
    { ",E", ",K", "t.csv:17: A board of No Leaks has one tap" },
    { ",E", ",Y", "t.csv:17: The board has no solution" },
  };
  g_autofree char *fixture = ff_test_read_fixture ("pipes-3.csv");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (fixture);
      g_autoptr (GError) error = NULL;

      g_string_replace (text, cases[i][0], cases[i][1], 1);
      g_assert_null (ff_test_try_load (text->str, &error));
      ff_assert_contains (error->message, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_board_has_exactly_one_solution);
  ff_test_add (only_a_board_with_one_solution_is_accepted);
  ff_test_add (every_size_is_dealt_unsolved_and_solved_at_par);
  ff_test_add (a_seed_always_deals_the_same_board);
  ff_test_add (water_everywhere_does_not_win_while_an_end_is_open);
  ff_test_add (every_hint_has_a_true_reason_despite_wrong_turns);
  ff_test_add (a_straight_cannot_point_at_the_wall);
  ff_test_add (a_wrong_turn_that_is_corrected_at_once_costs_nothing);
  ff_test_add (rule_sets_have_names_and_codes);
  ff_test_add (a_save_and_scores_of_version_3_open);
  ff_test_add (edited_saves_are_refused_with_line_and_cause);
  return g_test_run ();
}
