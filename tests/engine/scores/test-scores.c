#include "ff-test-board.h"

#include "engine/scores/ff-scores.h"
#include "games/lines/ff-lines-game.h"
#include "games/samegame/ff-same-game.h"

#define RULES (ff_board_game_type_get_rules (FF_TYPE_SAME_GAME))
#define FILE_NAME "fivefold/samegame-scores.csv"

static FfScore
make_score (int points, const char *name)
{
  FfScore score = { FF_SAME_CLASSIC, points, 1750000000 };

  ff_player_set_name (score.name, name);
  return score;
}

static guint
enter (FfScores *scores, int points, const char *name)
{
  FfScore score = make_score (points, name);

  return ff_scores_add (scores, &score);
}

static FfScoreReport *
update (const FfRules *rules,
        guint (*edit) (FfScores *scores, const FfScore *score),
        FfScore score,
        GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_score_file_update_async (&FF_SCORES_FORMAT, rules, FF_SCORE_EDIT (edit, &score),
                              ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_score_file_update_finish (result, error);
}

static void
test_ten_are_kept_and_a_tie_ranks_below (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);

  g_assert_cmpuint (enter (scores, 0, "nothing"), ==, 0);
  for (int i = 1; i <= 10; i++)
    g_assert_cmpuint (enter (scores, 10 * i, "older"), ==, 1);

  g_assert_cmpuint (enter (scores, 10, "newer"), ==, 0);
  g_assert_cmpuint (enter (scores, 100, "newer"), ==, 2);
  g_assert_cmpstr (ff_scores_get (scores, &FF_SAME_CLASSIC, 1)->name, ==, "older");
  g_assert_cmpint (ff_scores_get (scores, &FF_SAME_CLASSIC, 10)->points, ==, 20);
  g_assert_null (ff_scores_get (scores, &FF_SAME_CLASSIC, 11));
}

static void
test_each_rule_set_has_its_own_table (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);
  g_autoptr (GArray) rule_sets = NULL;

  enter (scores, 500, "a");
  g_assert_cmpuint (ff_scores_add (scores, &(FfScore){ FF_SAME_TOURNAMENT, 7 }), ==, 1);
  g_assert_null (ff_scores_get (scores, &FF_SAME_CLASSIC, 2));
  rule_sets = ff_scores_list_tables (scores);
  g_assert_cmpuint (rule_sets->len, ==, 2);
}

static void
test_names_stay_text_in_a_file_that_is_made_when_missing (void)
{
  static const char *const names[] = {
    "=1+1", "a,\"b\";c", "<b>&", "'x", "'=x", "שלום", "-5", "end"
  };
  g_autoptr (GFile) file = ff_test_file (FILE_NAME);
  g_autoptr (FfScoreReport) report = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      ff_score_report_free (update (RULES, ff_scores_add, make_score (99 - i, "first"), NULL));
      ff_score_report_free (update (RULES, ff_scores_rename, make_score (99 - i, names[i]), NULL));
    }

  report = update (RULES, NULL, make_score (0, ""), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (ff_scores_get (report->scores, &FF_SAME_CLASSIC, i + 1)->name, ==, names[i]);
  text = ff_test_read_file (file);
  ff_assert_contains (text, "score,99,'=1+1,2025-06-15T15:06:40Z,no,15,10,3,classic,0,0,0,0\n");
}

static void
test_a_name_is_one_short_line (void)
{
  g_autofree char *long_name = g_strnfill (500, 'x');
  FfScore score = make_score (1, "  two\nlines ");

  g_assert_null (strchr (score.name, '\n'));
  g_assert_true (g_str_has_prefix (score.name, "two") && g_str_has_suffix (score.name, "lines"));
  ff_player_set_name (score.name, long_name);
  ff_player_set_name (score.name, "   ");
  g_assert_cmpuint (strlen (score.name), ==, FF_PLAYER_MAX_NAME);
}

static void
test_a_damaged_file_is_set_aside_each_time (void)
{
  static const char *const damaged[] = { "Fivefold,samegame-scores,1\nscore,12,Ad",
                                         "\xff\xfe\xfd" };
  g_autoptr (GFile) file = ff_test_file (FILE_NAME);

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autofree char *name = g_strdup_printf (FILE_NAME ".damaged-%u", i + 1);
      g_autoptr (GFile) aside = ff_test_file (name);
      g_autoptr (FfScoreReport) report = NULL;
      g_autofree char *kept = NULL;

      ff_test_write_file (file, damaged[i]);
      report = update (RULES, ff_scores_add, make_score (5, "a"), NULL);
      g_assert_cmpuint (report->rank, ==, 1);
      ff_assert_contains (report->damage, i == 0 ? "samegame-scores.csv:2: " : name);
      kept = ff_test_read_file (aside);
      g_assert_cmpstr (kept, ==, damaged[i]);
    }
}

static void
test_a_later_format_is_left_as_it_is (void)
{
  g_autoptr (GFile) file = ff_test_file (FILE_NAME);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  ff_test_write_file (file, "Fivefold,samegame-scores,4\n");
  g_assert_null (update (RULES, ff_scores_add, make_score (5, "a"), &error));
  g_assert_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_TOO_NEW);
  text = ff_test_read_file (file);
  g_assert_cmpstr (text, ==, "Fivefold,samegame-scores,4\n");
}

static void
assert_fixture_opens_whole (GType type, const char *name, FfOptions options, int best)
{
  g_autoptr (FfScores) scores = ff_test_load_scores (&FF_SCORES_FORMAT, type, name);
  const FfScore *score = ff_scores_get (scores, &options, 1);

  g_assert_cmpint (score->points, ==, best);
  g_assert_cmpstr (score->name, ==, "Zoë, \"Z\"");
  g_assert_cmpint (score->time, ==, 1750000000);
  g_assert_true (score->helped);
}

static void
test_the_first_format_opens_whole (void)
{
  assert_fixture_opens_whole (FF_TYPE_SAME_GAME, "samegame-scores-1.csv", FF_SAME_TOURNAMENT, 2810);
  assert_fixture_opens_whole (FF_TYPE_LINES_GAME, "lines-scores-1.csv", FF_LINES_98, 45);
  assert_fixture_opens_whole (FF_TYPE_LINES_GAME, "lines-scores-2.csv", FF_LINES_98, 45);
}

static void
test_the_second_format_opens_whole (void)
{
  g_autoptr (FfScores) scores =
      ff_test_load_scores (&FF_SCORES_FORMAT, FF_TYPE_SAME_GAME, "samegame-scores-2.csv");

  g_assert_cmpuint (ff_scores_find_game (scores, &FF_SAME_CLASSIC, 4000000123), ==, 1);
  g_assert_null (ff_scores_get (scores, &FF_SAME_CLASSIC, 2));
  g_assert_true (ff_scores_has_shown_deal (scores, 7));
}

static guint
enter_game (FfScores *scores, FfBoardGame *game, int points, const char *name)
{
  const FfScoreEdit edit = ff_scores_edit_for_game (ff_board_game_get_record (game), points, name);
  g_autofree gpointer entry = (gpointer) edit.entry;

  return edit.func (scores, entry);
}

static void
test_a_game_has_one_entry_which_is_its_best_ending (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_CLASSIC, 1);
  g_autofree char *save = ff_test_write (game);
  g_autoptr (FfBoardGame) reopened = ff_test_load_board (save);
  g_autoptr (FfBoardGame) restarted = ff_board_game_restart (game);

  g_assert_cmpuint (enter_game (scores, game, 100, "Ann"), ==, 1);
  g_assert_cmpuint (enter_game (scores, reopened, 100, "Bo"), ==, 0);
  g_assert_cmpuint (enter_game (scores, reopened, 90, "Bo"), ==, 0);
  g_assert_cmpuint (enter_game (scores, reopened, 110, "Bo"), ==, 1);
  g_assert_cmpint (ff_scores_get (scores, &FF_SAME_CLASSIC, 1)->points, ==, 110);
  g_assert_cmpstr (ff_scores_get (scores, &FF_SAME_CLASSIC, 1)->name, ==, "Ann");
  g_assert_null (ff_scores_get (scores, &FF_SAME_CLASSIC, 2));
  g_assert_cmpuint (enter_game (scores, restarted, 110, "Bo"), ==, 2);
}

static void
test_a_deal_that_was_shown_is_entered_as_helped (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);

  for (guint32 seed = 1; seed <= 2; seed++)
    {
      g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_CLASSIC, seed);
      const int deal = ff_rules_get_fingerprint (RULES, ff_board_game_get_position (game));

      if (seed == 1)
        ff_scores_add_shown_deal (scores, &deal);
      g_assert_cmpuint (enter_game (scores, game, 100, ""), ==, seed);
      g_assert_cmpint (ff_scores_get (scores, &FF_SAME_CLASSIC, seed)->helped, ==, seed == 1);
    }
}

static void
test_a_position_that_was_not_dealt_has_its_own_table (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);
  g_autoptr (GString) text = g_string_new ("111111111111123\n");
  g_autoptr (FfBoardGame) dealt = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_CLASSIC, 1);
  FfSamePosition start = *FF_SAME_POSITION (ff_board_game_get_position (dealt));
  g_autoptr (FfBoardGame) typed = NULL, edited = NULL;

  for (int row = 1; row < 10; row++)
    g_string_append (text, "111111111111111\n");
  typed = ff_test_load_board (text->str);
  memset (start.balls, 1, 100);
  edited = ff_board_game_new (FF_TYPE_SAME_GAME, &start.base);

  g_assert_true (ff_options_equal (&ff_board_game_get_position (typed)->options, &FF_SAME_CLASSIC));
  g_assert_cmpuint (enter_game (scores, typed, 21904, ""), ==, 1);
  g_assert_cmpuint (enter_game (scores, edited, 10000, ""), ==, 1);
  g_assert_null (ff_scores_get (scores, &FF_SAME_CLASSIC, 1));
}

static void
test_a_deleted_score_is_restored_at_its_rank (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);
  FfScore older = make_score (5, "older"), newer = make_score (5, "newer");
  g_autoptr (GArray) tables = NULL;

  newer.time++;
  ff_scores_add (scores, &older);
  ff_scores_add (scores, &newer);
  g_assert_cmpuint (ff_scores_delete (scores, &older), ==, 1);
  g_assert_cmpuint (ff_scores_delete (scores, &older), ==, 0);
  g_assert_cmpuint (ff_scores_restore (scores, &older), ==, 1);
  g_assert_cmpuint (ff_scores_delete (scores, &newer), ==, 2);
  g_assert_cmpuint (ff_scores_delete (scores, &older), ==, 1);
  tables = ff_scores_list_tables (scores);
  g_assert_cmpuint (tables->len, ==, 0);
}

#define SCORES_PER_INSTANCE 100

/* Each score is in a table of its own, so that none pushes another out. */
static void
enter_as_instance (int instance)
{
  for (int i = 0; i < SCORES_PER_INSTANCE; i++)
    {
      FfScore score = make_score (1, "a");

      score.options.values[FF_SAME_BONUS] = instance * SCORES_PER_INSTANCE + i;
      ff_score_report_free (update (RULES, ff_scores_add, score, NULL));
    }
}

static void
test_two_instances_keep_all_their_scores (void)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) other = NULL;
  g_autoptr (FfScoreReport) report = NULL;
  g_autoptr (GArray) tables = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  other = g_subprocess_launcher_spawn (launcher, NULL, "/proc/self/exe", "second-instance", NULL);
  enter_as_instance (0);
  g_assert_true (g_subprocess_wait_check (other, NULL, NULL));

  report = update (RULES, NULL, make_score (0, ""), NULL);
  tables = ff_scores_list_tables (report->scores);
  g_assert_cmpint (tables->len, ==, SCORES_PER_INSTANCE + SCORES_PER_INSTANCE);
}

static void
test_a_better_ending_takes_no_old_entry_that_may_be_anothers (void)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);
  FfScore old = make_score (56, "Olga"), better = make_score (81, "Olga");
  g_autoptr (FfSource) source =
      ff_test_source ("Fivefold,samegame-scores,1\n"
                      "score,56,Olga,2025-06-01T12:00:00Z,no,15,10,3,classic,0\n"
                      "score,56,Ben,2025-06-02T12:00:00Z,no,15,10,3,classic,0\nend\n",
                      -1, NULL);
  g_autoptr (FfScores) tied = ff_score_format_read (&FF_SCORES_FORMAT, RULES, source, NULL);

  better.game_id = old.game_id = 56;
  g_assert_cmpuint (ff_scores_add (tied, &better), ==, 1);
  better.points = 90;
  g_assert_cmpuint (ff_scores_add (tied, &better), ==, 1);
  g_assert_cmpstr (ff_scores_get (tied, &old.options, 1)->name, ==, "Olga");
  g_assert_cmpstr (ff_scores_get (tied, &old.options, 3)->name, ==, "Ben");
  g_assert_null (ff_scores_get (tied, &old.options, 4));

  ff_scores_add (scores, &old);
  ff_scores_add (scores, &better);
  g_assert_null (ff_scores_get (scores, &old.options, 2));
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "second-instance") == 0)
    {
      enter_as_instance (1);
      return 0;
    }

  ff_test_init (&argc, &argv);
  ff_test_add (ten_are_kept_and_a_tie_ranks_below);
  ff_test_add (each_rule_set_has_its_own_table);
  ff_test_add (names_stay_text_in_a_file_that_is_made_when_missing);
  ff_test_add (a_name_is_one_short_line);
  ff_test_add (a_damaged_file_is_set_aside_each_time);
  ff_test_add (a_later_format_is_left_as_it_is);
  ff_test_add (the_first_format_opens_whole);
  ff_test_add (the_second_format_opens_whole);
  ff_test_add (a_game_has_one_entry_which_is_its_best_ending);
  ff_test_add (a_deal_that_was_shown_is_entered_as_helped);
  ff_test_add (a_position_that_was_not_dealt_has_its_own_table);
  ff_test_add (a_deleted_score_is_restored_at_its_rank);
  ff_test_add (two_instances_keep_all_their_scores);
  ff_test_add (a_better_ending_takes_no_old_entry_that_may_be_anothers);
  return g_test_run ();
}
