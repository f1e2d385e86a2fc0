/* Where levels come from: Fivefold's own file, and the generator. */

#include "ff-test-board.h"

#include "games/pipes/ff-pipes-bound.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/ff-pipes-generator.h"
#include "games/pipes/ff-pipes-scores.h"
#include "games/pipes/levels/ff-level-file.h"

#define N_GENERATED 1000

static const FfPipesPosition *
get_position (gpointer game)
{
  return FF_PIPES_POSITION (ff_board_game_get_position (game));
}

static int
count_pieces (const FfPipesPosition *position, FfPiece piece)
{
  int count = 0;

  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    count += position->pieces[i] == piece;

  return count;
}

/* By moves, as a player would. It may be won before the last piece is turned. */
static void
assert_wins (gpointer game, const guint8 *solution)
{
  const int bound = ff_pipes_bound_turns (get_position (game));

  g_assert_false (ff_board_game_is_over (game));
  for (int i = 0; i < ff_position_count_cells (&get_position (game)->base); i++)
    while (get_position (game)->facings[i] != solution[i] && !ff_board_game_is_over (game))
      g_assert_true (ff_board_game_play (
          game,
          (FfMove){ FF_PIPES_TURN, { ff_position_get_cell (&get_position (game)->base, i) } }));

  g_assert_true (ff_board_game_is_over (game));
  g_assert_cmpint (get_position (game)->base.score, >=, bound);
}

static FfLevelSet *
load_own_levels (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "../data/map.txt", NULL));

  return ff_level_file_load (file, NULL);
}

/* solutions.txt has a line for each level, with a facing for each piece. */
static void
test_every_shipped_level_is_won (void)
{
  g_autoptr (FfLevelSet) set = load_own_levels ();
  g_autofree char *text = ff_test_read_fixture ("../games/pipes/solutions.txt");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpint (ff_level_set_count (set), ==, 30);
  g_assert_cmpuint (g_strv_length (lines), ==, 30);
  for (int number = 1; number <= 30; number++)
    {
      g_autoptr (FfPipesGame) game =
          ff_pipes_game_new_from_set (set, number, FF_PIPES_DEFAULT_SEED);
      guint8 solution[FF_LEVEL_MAX_CELLS] = { 0 };

      for (int i = 0; lines[number - 1][i] != '\0'; i++)
        solution[i] = lines[number - 1][i] - '0';
      assert_wins (game, solution);
    }
}

static void
test_the_shipped_levels_rise (void)
{
  g_autoptr (FfLevelSet) set = load_own_levels ();
  FfPipesPosition last = { 0 };

  for (int number = 1; number <= ff_level_set_count (set); number++)
    {
      g_autoptr (FfPipesGame) game =
          ff_pipes_game_new_from_set (set, number, FF_PIPES_DEFAULT_SEED);
      const FfPipesPosition *position = get_position (game);

      g_assert_cmpint (position->base.rows, >=, MAX (last.base.rows, 3));
      g_assert_cmpint (position->base.columns, >=, MAX (last.base.columns, 3));
      g_assert_cmpint (ff_pipes_bound_turns (position), >=, MAX (ff_pipes_bound_turns (&last), 3));
      g_assert_true (number > 1 || ff_position_count_cells (&position->base) == 9);
      last = *position;
    }

  g_assert_cmpint (ff_position_count_cells (&last.base), ==, 64);
  g_assert_cmpint (count_pieces (&last, FF_PIECE_TAP), >, 1);
  g_assert_cmpint (count_pieces (&last, FF_PIECE_SINK), >, 1);
}

static void
test_generated_levels_are_won_and_are_not_short (void)
{
  static const int fewest_turns[] = { 5, 8, 12 }, n_sinks[] = { 1, 2, 4 };
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint32 seed = 0; seed < N_GENERATED; seed++)
    {
      FfPipesPosition start = { { { { FF_PIPES_EASY + seed % 3 } }, TRUE, seed } };
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_PIPES_GAME, start.base.options, seed);
      guint8 solution[FF_LEVEL_MAX_CELLS];
      FfLevel level;

      ff_pipes_generate (&start, solution);
      ff_assert_position (game, &start.base);
      g_assert_cmpint (ff_pipes_bound_turns (&start), >=, fewest_turns[seed % 3]);
      g_assert_cmpint (count_pieces (&start, FF_PIECE_SINK), ==, n_sinks[seed % 3]);
      assert_wins (game, solution);

      level = ff_pipes_get_level (&start);
      g_assert_true (g_hash_table_add (seen, GINT_TO_POINTER (ff_level_get_fingerprint (&level))));
    }
}

static void
test_a_level_is_still_dealt_as_in_the_first_save (void)
{
  g_autoptr (FfLevelSet) own = load_own_levels ();
  g_autoptr (FfBoardGame) saved = ff_test_load_fixture ("pipes-level-1.csv");
  g_autoptr (FfPipesGame) dealt = ff_pipes_game_new_from_set (own, 9, FF_PIPES_DEFAULT_SEED);

  g_assert_cmpint (get_position (saved)->base.score, ==, 4);
  ff_assert_position (FF_BOARD_GAME (dealt), ff_board_game_get_record (saved)->start);
}

/* Each score of the fixture is under a fingerprint that must go on naming that level. */
static void
test_the_first_records_open_whole (void)
{
  g_autoptr (FfScores) scores =
      ff_test_load_scores (&FF_SCORES_FORMAT, FF_TYPE_PIPES_GAME, "pipes-scores-1.csv");
  g_autoptr (FfLevelSet) own = load_own_levels ();
  g_autoptr (FfLevelSet) other = ff_level_set_new ();
  FfLevel first = ff_level_set_get (own, 1);

  g_assert_cmpint (ff_pipes_get_best_score (scores, own, 1)->points, ==, 3);
  g_assert_null (ff_pipes_get_best_score (scores, own, 2));
  g_assert_cmpint (ff_pipes_get_best_score (scores, own, 30)->points, ==, 61);
  g_assert_cmpint (ff_pipes_count_solved (scores, own), ==, 2);
  g_assert_cmpint (ff_scores_get_unranked (scores, &(FfOptions){ { FF_PIPES_HARD } }, 1)->points,
                   ==, 40);

  /* Neither another level of that number, nor that level under another. */
  ff_level_set_add (other, &(FfLevel){ 1, 2, { FF_PIECE_TAP, FF_PIECE_SINK } });
  ff_level_set_add (other, &first);
  g_assert_null (ff_pipes_get_best_score (scores, other, 1));
  g_assert_null (ff_pipes_get_best_score (scores, other, 2));
  g_assert_cmpint (ff_pipes_count_solved (scores, other), ==, 0);
}

static void
test_fewer_turns_over_par_rank_higher_and_a_tie_below (void)
{
  g_autoptr (FfScores) scores =
      ff_test_load_scores (&FF_SCORES_FORMAT, FF_TYPE_PIPES_GAME, "pipes-scores-2.csv");
  g_autoptr (FfLevelSet) own = load_own_levels ();
  const FfOptions table = ff_pipes_get_best_score (scores, own, 1)->options;

  g_assert_cmpint (ff_pipes_get_best_score (scores, own, 1)->points, ==, 8);
  g_assert_cmpuint (ff_scores_add (scores, &(FfScore){ table, 3, .par = 1 }), ==, 3);
  g_assert_cmpuint (ff_scores_add (scores, &(FfScore){ table, 20, .par = 20 }), ==, 2);

  /* No number of new ones pushes an old record out. */
  for (int i = 0; i < FF_SCORES_PER_TABLE; i++)
    ff_scores_add (scores, &(FfScore){ table, 5, .par = 5 });
  g_assert_cmpint (ff_scores_get_unranked (scores, &table, 1)->points, ==, 3);
}

static void
test_each_endless_level_has_its_own_table (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME));

  for (guint32 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (FfBoardGame) game =
          ff_board_game_deal (FF_TYPE_PIPES_GAME, (FfOptions){ { FF_PIPES_EASY } }, seed);
      const FfScoreEdit edit = ff_scores_edit_for_game (ff_board_game_get_record (game), 99, "");
      const FfOptions table =
          ff_rules_find_table (ff_board_game_get_rules (game), ff_board_game_get_position (game));
      g_autofree gpointer entry = (gpointer) edit.entry;

      g_assert_cmpuint (edit.func (scores, entry), ==, 1);
      g_assert_null (ff_scores_get (scores, &table, 2));
      g_assert_cmpint (ff_scores_get (scores, &table, 1)->par, >=, 5);
      g_assert_cmpint (ff_scores_get (scores, &table, 1)->par, <, 99);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (every_shipped_level_is_won);
  ff_test_add (the_shipped_levels_rise);
  ff_test_add (generated_levels_are_won_and_are_not_short);
  ff_test_add (a_level_is_still_dealt_as_in_the_first_save);
  ff_test_add (the_first_records_open_whole);
  ff_test_add (fewer_turns_over_par_rank_higher_and_a_tie_below);
  ff_test_add (each_endless_level_has_its_own_table);
  return g_test_run ();
}
