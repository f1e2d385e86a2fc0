/* Submitting games to the score file, without a window. */

#include "ff-test-board.h"

#include "engine/scores/ff-score-store.h"
#include "engine/scores/ff-scores.h"
#include "games/grids/ff-grids-game.h"
#include "games/grids/ff-tally.h"
#include "games/samegame/ff-same-game.h"

typedef struct
{
  FfScoreStore *store;
  FfBoardGame *game;
  FfScore best; /* in the file at the last request */
  int n_submitted, n_failed;
} Fixture;

static void
on_finished (Fixture *fixture, FfScoreRequest request, FfScoreReport *report)
{
  const FfScore *best = report != NULL ? ff_scores_get (report->scores, &FF_SAME_CLASSIC, 1) : NULL;

  fixture->best = best != NULL ? *best : (FfScore){ 0 };
  fixture->n_submitted += request == FF_SCORE_REQUEST_SUBMIT;
}

static void
on_failed (Fixture *fixture)
{
  fixture->n_failed++;
}

static void
wait_until_idle (Fixture *fixture)
{
  while (ff_score_store_is_busy (fixture->store))
    g_main_context_iteration (NULL, TRUE);
}

static void
deal (Fixture *fixture, guint32 seed)
{
  g_clear_object (&fixture->game);
  fixture->game = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_CLASSIC, seed);
  ff_score_store_set_game (fixture->store, fixture->game);
}

static void
finish_and_submit (Fixture *fixture)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  ff_test_play (fixture->game, random, G_MAXUINT);
  ff_score_store_submit (fixture->store, "Ann");
}

static void
set_up (Fixture *fixture, gconstpointer contents)
{
  g_autoptr (GFile) file = ff_test_file ("fivefold/samegame-scores.csv");

  ff_test_write_file (file, contents);
  fixture->store = ff_score_store_new (&FF_SCORES_FORMAT);
  g_signal_connect_swapped (fixture->store, "finished", G_CALLBACK (on_finished), fixture);
  g_signal_connect_swapped (fixture->store, "failed", G_CALLBACK (on_failed), fixture);
  deal (fixture, 1);
}

static void
tear_down (Fixture *fixture, gconstpointer contents)
{
  g_assert_finalize_object (fixture->store);
  g_assert_finalize_object (fixture->game);
}

static void
test_a_game_is_submitted_once_and_can_be_renamed (Fixture *fixture, gconstpointer contents)
{
  ff_score_store_submit (fixture->store, "Too Early");
  finish_and_submit (fixture);
  ff_score_store_submit (fixture->store, "Again");
  wait_until_idle (fixture);
  g_assert_cmpint (fixture->n_submitted, ==, 1);
  g_assert_true (ff_score_store_has_new_entry (fixture->store));
  g_assert_cmpstr (fixture->best.name, ==, "Ann");

  ff_player_set_name (fixture->best.name, "Bo");
  ff_score_store_edit (fixture->store, FF_SCORE_EDIT (ff_scores_rename, &fixture->best), NULL);
  ff_score_store_read (fixture->store);
  wait_until_idle (fixture);
  g_assert_cmpstr (fixture->best.name, ==, "Bo");
}

static void
test_a_replaced_game_is_saved_but_is_not_the_new_entry (Fixture *fixture, gconstpointer contents)
{
  finish_and_submit (fixture);
  deal (fixture, 2);
  wait_until_idle (fixture);
  g_assert_cmpstr (fixture->best.name, ==, "Ann");
  g_assert_cmpint (fixture->n_submitted, ==, 0);
  g_assert_false (ff_score_store_has_new_entry (fixture->store));
}

static void
test_a_shown_deal_is_helped_when_dealt_again (Fixture *fixture, gconstpointer contents)
{
  ff_board_game_set_deal_shown (fixture->game);
  deal (fixture, 1);
  wait_until_idle (fixture);
  g_assert_true (ff_board_game_get_record (fixture->game)->helped);
}

static void
test_a_failed_submission_can_be_retried (Fixture *fixture, gconstpointer contents)
{
  finish_and_submit (fixture);
  wait_until_idle (fixture);
  g_assert_cmpint (fixture->n_failed, ==, 1);
  g_assert_true (ff_board_game_should_submit (fixture->game));
}

/* A plain board is no deal, so a hint on it says nothing about the next game. */
static void
test_grids_remembers_shown_deals_too (void)
{
  Fixture fixture = { ff_score_store_new (&FF_TALLY_FORMAT) };
  const FfOptions rule_sets[] = {
    { { 8, 8, 1 } }, ff_board_game_type_get_rules (FF_TYPE_GRIDS_GAME)->daily_options
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (rule_sets); i++)
    {
      g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_GRIDS_GAME, rule_sets[i / 2], 1);

      ff_score_store_set_game (fixture.store, game);
      wait_until_idle (&fixture);
      g_assert_cmpint (ff_board_game_get_record (game)->helped, ==, i == 3);
      ff_board_game_set_deal_shown (game);
    }

  wait_until_idle (&fixture);
  g_assert_finalize_object (fixture.store);
}

#define ADD(name, contents)                                                                        \
  g_test_add ("/" #name, Fixture, contents, set_up, test_##name, tear_down)
#define EMPTY_FILE "Fivefold,samegame-scores,2\nend\n"

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ADD (a_game_is_submitted_once_and_can_be_renamed, EMPTY_FILE);
  ADD (a_replaced_game_is_saved_but_is_not_the_new_entry, EMPTY_FILE);
  ADD (a_shown_deal_is_helped_when_dealt_again, EMPTY_FILE);
  ADD (a_failed_submission_can_be_retried, "Fivefold,samegame-scores,99\n");
  ff_test_add (grids_remembers_shown_deals_too);
  return g_test_run ();
}
