/* The results file, and the statistics, streaks and solved puzzles that are worked out from it. */

#include "ff-test-board.h"

#include "catalog/ff-catalog.h"
#include "engine/results/ff-statistics.h"
#include "games/grids/ff-grids-game.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/samegame/ff-same-game.h"

static FfResults *
read_text (GType type, const char *text, GError **error)
{
  g_autoptr (FfSource) source = ff_test_source (text, -1, NULL);

  return ff_score_format_read (&FF_RESULTS_FORMAT, ff_board_game_type_get_rules (type), source,
                               error);
}

/* Also checks that the fixture is written back unchanged. */
static FfResults *
load (GType type, const char *name)
{
  g_autofree char *text = ff_test_read_fixture (name);
  FfResults *results = read_text (type, text, NULL);
  g_autoptr (GBytes) written =
      ff_score_format_write (&FF_RESULTS_FORMAT, results->rules, results, NULL);

  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
  return results;
}

static FfResults *
load_samegame (void)
{
  return load (FF_TYPE_SAME_GAME, "samegame-results-1.csv");
}

static void
test_statistics_are_those_of_one_rule_set (void)
{
  g_autoptr (FfResults) results = load_samegame ();
  const FfOptions puzzle = results->rules->puzzles->get_options (30);
  g_autoptr (FfStatistics) classic = ff_statistics_new (results, &FF_SAME_CLASSIC);
  g_autoptr (FfStatistics) tournament = ff_statistics_new (results, &FF_SAME_TOURNAMENT);
  g_autoptr (FfStatistics) puzzles = ff_statistics_new (results, &puzzle);
  g_autoptr (GArray) rule_sets = ff_statistics_list_rule_sets (results, &FF_SAME_CLASSIC);

  g_assert_cmpuint (classic->n_played, ==, 7);
  g_assert_cmpuint (classic->finished->len, ==, 6);
  g_assert_cmpuint (classic->n_won, ==, 1);
  g_assert_cmpint (classic->best, ==, 2900);
  g_assert_cmpfloat (classic->median, ==, 1550);
  g_assert_true (tournament->n_played == 1 && !tournament->has_best);
  g_assert_true (puzzles->n_played == 3 && puzzles->n_won == 2);
  g_assert_cmpuint (rule_sets->len, ==, 3);
}

static void
test_pipes_is_measured_against_par_and_grids_by_the_lead (void)
{
  g_autoptr (FfResults) pipes = load (FF_TYPE_PIPES_GAME, "pipes-results-1.csv");
  g_autoptr (FfResults) grids = load (FF_TYPE_GRIDS_GAME, "grids-results-1.csv");
  g_autoptr (FfStatistics) levels = ff_statistics_new (pipes, &(FfOptions){ 0 });
  g_autoptr (FfStatistics) plain = ff_statistics_new (grids, &(FfOptions){ { 8, 8, 1 } });

  g_assert_true (levels->best == 1 && levels->median == 3);
  g_assert_true (plain->best == 3 && plain->median == -5);
}

static void
test_a_day_shows_its_best_game_and_a_puzzle_its_unhelped_one (void)
{
  g_autoptr (FfResults) results = load_samegame ();

  g_assert_cmpint (ff_results_find_day (results, 20261231)->result, ==, 2900);
  g_assert_cmpint (ff_result_count_stars (ff_results_find_day (results, 20261231), results->rules),
                   ==, 3);
  g_assert_cmpint (ff_result_count_stars (ff_results_find_day (results, 20270101), results->rules),
                   ==, 1);
  g_assert_false (ff_results_find_day (results, 20270102)->is_finished);
  g_assert_null (ff_results_find_day (results, 20270103));
  g_assert_false (ff_results_find_puzzle (results, 1)->helped);
  g_assert_null (ff_results_find_puzzle (results, 2));
}

/* 29 December was played late, and 2 January was not finished. */
static void
test_a_streak_counts_the_days_that_were_finished_on_time (void)
{
  g_autoptr (FfResults) results = load_samegame ();

  g_assert_cmpint (ff_results_count_streak (results, 20261229), ==, 0);
  g_assert_cmpint (ff_results_count_streak (results, 20261230), ==, 1);
  g_assert_cmpint (ff_results_count_streak (results, 20270101), ==, 3);
  g_assert_cmpint (ff_results_count_streak (results, 20270102), ==, 3);
  g_assert_cmpint (ff_results_count_streak (results, 20270103), ==, 0);
}

static void
test_a_game_keeps_one_result_its_best (void)
{
  g_autoptr (FfResults) results = ff_results_new (ff_board_game_type_get_rules (FF_TYPE_SAME_GAME));
  const FfResult begun = { 7, 100, FF_SAME_CLASSIC, 20261231 };
  FfResult first = begun, other;

  first.is_finished = first.on_time = TRUE;
  first.result = 500;
  g_assert_true (ff_results_add (results, &begun) && ff_results_add (results, &first));
  g_assert_false (ff_results_add (results, &begun) || ff_results_add (results, &first));

  /* The target arrives after a review has marked the game as helped. */
  other = first;
  other.helped = other.has_target = TRUE;
  other.target = 900;
  g_assert_true (ff_results_add (results, &other));
  g_assert_true (ff_results_find_day (results, 20261231)->target == 900);
  g_assert_false (ff_results_find_day (results, 20261231)->helped);

  /* It is undone and improved on the next day. */
  other.on_time = FALSE;
  other.result = 600;
  g_assert_true (ff_results_add (results, &other));
  g_assert_true (ff_results_find_day (results, 20261231)->helped);
  g_assert_cmpint (ff_results_count_streak (results, 20261231), ==, 1);
  g_assert_cmpuint (results->all->len, ==, 1);
}

static void
test_improving_a_solved_puzzle_with_help_keeps_its_star (void)
{
  g_autoptr (FfResults) results = load_samegame ();
  FfResult improved = *ff_results_find_puzzle (results, 1);

  improved.result++;
  improved.helped = TRUE;
  ff_results_add (results, &improved);
  g_assert_false (ff_results_find_puzzle (results, 1)->helped);
}

static void
test_a_full_file_drops_its_oldest_ordinary_game_and_can_be_written (void)
{
  g_autoptr (FfResults) results = load_samegame ();
  const guint n_first = results->all->len;
  FfResult result = { G_MAXUINT32, 1800000000, FF_SAME_TOURNAMENT, .is_finished = TRUE,
                      .result = 99999 };
  g_autoptr (GBytes) written = NULL;

  while (results->all->len < FF_MAX_RESULTS)
    g_array_append_val (results->all, result);
  for (result.game_id = 1; result.game_id <= n_first; result.game_id++)
    ff_results_add (results, &result);

  g_assert_cmpuint (results->all->len, ==, FF_MAX_RESULTS);
  g_assert_cmpint (ff_results_count_streak (results, 20270101), ==, 3);
  g_assert_nonnull (ff_results_find_puzzle (results, 1));
  written = ff_score_format_write (&FF_RESULTS_FORMAT, results->rules, results, NULL);
  g_assert_nonnull (written);
}

static void
test_a_damaged_file_is_refused_with_its_line (void)
{
  static const char *const cases[][2] = {
    { "Fivefold,samegame-results,2\nend\n", "t.csv:1: This file has format 2" },
    { "Fivefold,samegame-scores,1\nend\n", "t.csv:1: These are not" },
    { "Fivefold,samegame-results,1\nresult,1,2026-12-31T10:00:00Z,many\nend\n",
      "t.csv:2: Column 4" },
    { "Fivefold,samegame-results,1\n", "cut short" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (FF_TYPE_SAME_GAME, cases[i][0], &error));
      ff_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_only_a_past_dates_own_deal_is_a_daily_deal (void)
{
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    {
      const FfRules *rules = ff_board_game_type_get_rules (type);
      g_autofree FfPosition *start = ff_rules_deal (rules, rules->daily_options, 20280229);
      g_autofree FfPosition *no_date = ff_rules_deal (rules, rules->daily_options, 20270229);

      g_assert_cmpuint (ff_daily_find_day (rules, start, 20280229), ==, 20280229);
      g_assert_cmpuint (ff_daily_find_day (rules, start, 20280228), ==, 0);
      g_assert_cmpuint (ff_daily_find_day (rules, no_date, 20280229), ==, 0);
      start->seed = 20280228;
      g_assert_cmpuint (ff_daily_find_day (rules, start, 20280229), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (statistics_are_those_of_one_rule_set);
  ff_test_add (pipes_is_measured_against_par_and_grids_by_the_lead);
  ff_test_add (a_day_shows_its_best_game_and_a_puzzle_its_unhelped_one);
  ff_test_add (a_streak_counts_the_days_that_were_finished_on_time);
  ff_test_add (a_game_keeps_one_result_its_best);
  ff_test_add (improving_a_solved_puzzle_with_help_keeps_its_star);
  ff_test_add (a_full_file_drops_its_oldest_ordinary_game_and_can_be_written);
  ff_test_add (a_damaged_file_is_refused_with_its_line);
  ff_test_add (only_a_past_dates_own_deal_is_a_daily_deal);
  return g_test_run ();
}
