/* Entering games in the results file, without a window. */

#include "ff-test-board.h"

#include "catalog/ff-catalog.h"
#include "engine/board/ff-deal-code.h"
#include "engine/results/ff-result-store.h"
#include "games/grids/ff-grids-game.h"
#include "games/lines/ff-lines-game.h"
#include "games/samegame/ff-same-game.h"

static const FfOptions SMALL = { { 5, 4, 3 } };

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static const FfResults *
wait_for_change (FfResultStore *store)
{
  gboolean has_changed = FALSE;
  gulong handler = g_signal_connect_swapped (store, "changed", G_CALLBACK (set_flag), &has_changed);

  while (!has_changed)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (store, handler);
  return ff_result_store_get_results (store);
}

static FfResult
wait_for_target (FfResultStore *store)
{
  const GArray *all;

  do
    all = wait_for_change (store)->all;
  while (all->len == 0 || !g_array_index (all, FfResult, all->len - 1).has_target);
  return g_array_index (all, FfResult, all->len - 1);
}

static void
play_and_submit (FfResultStore *store, FfBoardGame *game, guint n_moves)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  ff_test_play (game, random, n_moves);
  ff_result_store_submit (store, game);
}

static void
test_a_game_is_entered_when_begun_and_gets_its_target_after_it_is_gone (void)
{
  FfBoardGame *game = ff_board_game_deal (FF_TYPE_SAME_GAME, SMALL, 1);
  g_autoptr (FfResultStore) store = ff_result_store_new (ff_board_game_get_rules (game));
  FfResult result;
  int score;

  play_and_submit (store, game, 1);
  g_assert_false (g_array_index (wait_for_change (store)->all, FfResult, 0).is_finished);

  play_and_submit (store, game, G_MAXUINT);
  score = ff_board_game_get_position (game)->score;
  g_assert_finalize_object (game);

  result = wait_for_target (store);
  g_assert_true (result.is_finished && result.result == score && result.target > score);
  g_assert_cmpuint (ff_result_store_get_results (store)->all->len, ==, 1);
}

static void
test_the_computers_games_and_opened_positions_are_not_entered (void)
{
  g_autoptr (FfBoardGame) shown = ff_board_game_deal (FF_TYPE_SAME_GAME, SMALL, 1);
  g_autoptr (FfBoardGame) opened = ff_test_load_board ("1122\n1122\n");
  g_autoptr (FfResultStore) store = ff_result_store_new (ff_board_game_get_rules (shown));
  g_autoptr (FfBoardGame) branch = NULL;
  guint n_before;

  ff_result_store_read (store);
  n_before = wait_for_change (store)->all->len;
  ff_board_game_set_computer_played (shown);
  play_and_submit (store, shown, G_MAXUINT);
  play_and_submit (store, opened, G_MAXUINT);
  branch = ff_board_game_branch (shown, 1);
  play_and_submit (store, branch, G_MAXUINT);

  ff_result_store_read (store);
  g_assert_cmpuint (wait_for_change (store)->all->len, ==, n_before);
}

static void
test_a_challenge_with_more_moves_is_not_that_challenge (void)
{
  const FfRules *rules = ff_board_game_type_get_rules (FF_TYPE_LINES_GAME);
  g_autofree FfPosition *start = ff_rules_deal (rules, rules->puzzles->get_options (1), 0);
  g_autofree char *code = NULL;
  FfOptions options;

  g_assert_cmpint (ff_rules_find_table (rules, start).values[FF_TABLE_POSITION], ==, 0);
  start->options.values[FF_LINES_MOVES]++;
  code = ff_deal_code_format_rule_set (rules, &start->options);
  g_assert_cmpint (ff_rules_find_table (rules, start).values[FF_TABLE_POSITION], !=, 0);
  g_assert_false (ff_deal_code_parse_rule_set (rules, code, &options));
}

static void
test_a_person_who_plays_second_gets_their_own_lead (void)
{
  const FfPlayer players[] = { { FF_GRIDS_KIND (FF_GRIDS_EASY) }, { FF_PLAYER_PERSON } };
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (FF_TYPE_GRIDS_GAME, (FfOptions){ { 4, 4, 1 } }, 1);
  g_autoptr (FfResultStore) store = ff_result_store_new (ff_board_game_get_rules (game));
  FfGridsCount count;
  FfResult result;

  ff_board_game_set_players (game, players);
  play_and_submit (store, game, G_MAXUINT);
  count = ff_grids_count (FF_GRIDS_POSITION (ff_board_game_get_position (game)));
  result = wait_for_target (store);
  g_assert_cmpint (result.result, ==, count.blue - count.red);
  g_assert_cmpint (result.won, ==, count.blue > count.red);
  g_assert_cmpint (result.target, >, 0); /* the second player can mirror */
}

/* Everyone must get these. They change only with a solver or a generator, and a generator must not.
 */
static void
test_every_game_has_the_same_daily_deal_and_target_everywhere (void)
{
  static const struct
  {
    int fingerprint, target;
  } known[] = {
    { 891763999, 42 },
    { 664511819, 3528 },
    { 725452066, 173 },
    { 16214321, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    {
      const GType type = ff_catalog_get_board_game (i);
      const FfRules *rules = ff_board_game_type_get_rules (type);
      g_autoptr (FfBoardGame) game = ff_board_game_deal (type, rules->daily_options, 20261231);
      FfTarget *target = ff_board_game_get_target (game);

      while (ff_target_get_solution (target) == NULL)
        g_main_context_iteration (NULL, TRUE);
      g_assert_cmpint (ff_rules_get_fingerprint (rules, ff_board_game_get_position (game)), ==,
                       known[i].fingerprint);
      g_assert_cmpint (ff_target_get_solution (target)->score, ==, known[i].target);
      g_assert_cmpint (ff_rules_count_stars (rules, known[i].target, known[i].target), ==,
                       FF_MAX_STARS);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_game_is_entered_when_begun_and_gets_its_target_after_it_is_gone);
  ff_test_add (the_computers_games_and_opened_positions_are_not_entered);
  ff_test_add (a_challenge_with_more_moves_is_not_that_challenge);
  ff_test_add (a_person_who_plays_second_gets_their_own_lead);
  ff_test_add (every_game_has_the_same_daily_deal_and_target_everywhere);
  return g_test_run ();
}
