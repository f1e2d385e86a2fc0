/* What must hold of every board game, over seeded random games under all its rule sets. */

#include "ff-test-board.h"

#include "catalog/ff-catalog.h"
#include "engine/board/ff-deal-code.h"

#define N_GAMES 2000

/* Moves. Random play ends the other games sooner, but may never solve a puzzle. */
#define LONGEST_GAME 500

static guint n_plays, n_ends;

typedef void (*Property) (FfBoardGame *game, GRand *random);

static FfPosition *
copy_position (FfBoardGame *game)
{
  return ff_rules_copy (ff_board_game_get_rules (game), ff_board_game_get_position (game));
}

static guint
count_played (FfBoardGame *game)
{
  return ff_board_game_get_record (game)->n_played;
}

static void
play_to_the_end (FfBoardGame *game, GRand *random)
{
  ff_test_play (game, random, LONGEST_GAME);
  n_plays++;
  n_ends += ff_board_game_is_over (game);
}

static void
undo_some (FfBoardGame *game, GRand *random)
{
  for (int n = g_rand_int_range (random, 0, count_played (game) + 1); n > 0; n--)
    ff_game_undo (FF_GAME (game));
}

static void
a_deal_is_not_over_and_can_be_dealt_again (FfBoardGame *game, GRand *random)
{
  const FfPosition *start = ff_board_game_get_position (game);
  g_autoptr (FfBoardGame) again =
      ff_board_game_deal (G_OBJECT_TYPE (game), start->options, start->seed);

  g_assert_false (ff_board_game_is_over (game));
  g_assert_cmpint (start->score, ==, 0);
  ff_assert_position (again, start);
}

static void
undo_gives_the_start_and_redo_the_end (FfBoardGame *game, GRand *random)
{
  g_autofree FfPosition *start = copy_position (game);
  g_autofree FfPosition *end = NULL;

  play_to_the_end (game, random);
  end = copy_position (game);
  g_assert_false (ff_board_game_get_record (game)->helped);

  while (ff_game_can_undo (FF_GAME (game)))
    ff_game_undo (FF_GAME (game));
  ff_assert_position (game, start);

  while (ff_game_can_redo (FF_GAME (game)))
    ff_game_redo (FF_GAME (game));
  ff_assert_position (game, end);
  g_assert_true (ff_board_game_get_record (game)->helped);
}

static void
undo_cannot_roll_again (FfBoardGame *game, GRand *random)
{
  g_autofree FfPosition *after = NULL;
  FfMove move;

  ff_test_play (game, random, g_rand_int_range (random, 1, 20));
  after = copy_position (game);
  move = ff_board_game_get_last_transition (game).move;

  ff_game_undo (FF_GAME (game));
  ff_test_play (game, random, 1);
  ff_game_undo (FF_GAME (game));
  g_assert_true (ff_board_game_play (game, move));
  ff_assert_position (game, after);
  g_assert_false (ff_game_can_redo (FF_GAME (game)));
}

static void
a_save_has_the_position_history_and_future (FfBoardGame *game, GRand *random)
{
  g_autoptr (FfBoardGame) loaded = NULL;
  g_autoptr (GRand) twin = NULL;
  g_autofree char *text = NULL;

  for (int round = g_rand_int_range (random, 0, 3); round > 0; round--)
    {
      ff_test_play (game, random, g_rand_int_range (random, 0, 40));
      undo_some (game, random);
    }
  ff_board_game_set_scored (game, g_rand_boolean (random));

  text = ff_test_write (game);
  loaded = ff_test_load_board (text);
  g_assert_false (ff_game_is_modified (FF_GAME (loaded)));
  ff_assert_same_game (game, loaded);

  /* The random state must also be restored. */
  twin = g_rand_copy (random);
  ff_test_play (game, random, 10);
  ff_test_play (loaded, twin, 10);
  ff_assert_position (loaded, ff_board_game_get_position (game));
}

static void
count_change (guint *n_changes)
{
  (*n_changes)++;
}

static void
assert_illegal_moves_change_nothing (FfBoardGame *game, GRand *random)
{
  g_autofree FfPosition *position = copy_position (game);
  g_autofree char *before = ff_test_write (game);
  g_autofree char *after = NULL;
  guint n_changes = 0;
  gulong handler = g_signal_connect_swapped (game, "notify", G_CALLBACK (count_change), &n_changes);

  for (int n_tried = 0; n_tried < 20;)
    {
      FfMove move = ff_test_any_move (game, random);

      if (ff_board_game_is_over (game) ||
          ff_rules_check_move (ff_board_game_get_rules (game), position, move) != NULL)
        {
          g_assert_false (ff_board_game_play (game, move));
          n_tried++;
        }
    }

  after = ff_test_write (game);
  g_assert_cmpstr (before, ==, after);
  g_assert_cmpuint (n_changes, ==, 0);
  ff_assert_position (game, position);
  g_signal_handler_disconnect (game, handler);
}

static void
an_illegal_move_changes_nothing (FfBoardGame *game, GRand *random)
{
  play_to_the_end (game, random);
  assert_illegal_moves_change_nothing (game, random);
  undo_some (game, random);
  assert_illegal_moves_change_nothing (game, random);
}

static void
its_code_deals_it_again (FfBoardGame *game, GRand *random)
{
  const FfRules *rules = ff_board_game_get_rules (game);
  const FfPosition *start = ff_board_game_get_position (game);
  g_autofree char *rule_set = ff_deal_code_format_rule_set (rules, &start->options);
  g_autofree char *code = ff_deal_code_format (rule_set, start->seed);
  g_autofree char *too_long = g_strconcat (rule_set, "-1", NULL);
  g_autofree char *parsed = NULL;
  FfOptions options;
  guint32 seed;

  g_assert_true (ff_deal_code_parse (code, &parsed, &seed));
  g_assert_true (ff_deal_code_parse_rule_set (rules, parsed, &options));
  g_assert_true (ff_options_equal (&options, &start->options));
  g_assert_cmpuint (seed, ==, start->seed);
  g_assert_false (ff_deal_code_parse_rule_set (rules, too_long, &options));
  g_assert_false (ff_deal_code_parse_rule_set (rules, "", &options));
}

static void
what_the_computer_played_earns_nothing_and_its_deal_stays_helped (FfBoardGame *game, GRand *random)
{
  const FfRules *rules = ff_board_game_get_rules (game);
  const FfOptions *options = &ff_board_game_get_record (game)->start->options;
  g_autoptr (FfBoardGame) again = NULL;

  play_to_the_end (game, random);
  g_assert_cmpint (ff_board_game_should_submit (game), ==,
                   ff_board_game_is_over (game) &&
                       (ff_rules_get_puzzle (rules, options) == 0 ||
                        rules->is_won (ff_board_game_get_position (game))));
  ff_board_game_set_computer_played (game);
  g_assert_false (ff_board_game_should_submit (game));

  again = ff_board_game_restart (game);
  g_assert_true (ff_record_is_eligible (ff_board_game_get_record (again)));
  g_assert_cmpint (ff_board_game_get_record (again)->helped, ==,
                   ff_rules_has_deals (rules, options) || ff_rules_get_puzzle (rules, options) > 0);
}

typedef struct
{
  GType type;
  Property property;
} Case;

static void
run (gconstpointer data)
{
  const Case *test = data;

  n_plays = n_ends = 0;
  for (guint32 seed = 0; seed < N_GAMES; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      FfBoardGame *game = ff_test_deal (test->type, random);

      test->property (game, random);
      g_assert_finalize_object (game);
    }

  /* Some games must have ended, or the test has checked nothing about endings. */
  g_assert_cmpuint (n_ends, >=, n_plays / 500);
}

static void
add_for_every_game (const char *name, Property property)
{
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/%s/%s", ff_board_game_type_get_rules (type)->name, name);

      g_test_add_data_func_full (path, g_memdup2 (&(Case){ type, property }, sizeof (Case)), run,
                                 g_free);
    }
}

#define ADD(property) add_for_every_game (#property, property)

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ADD (a_deal_is_not_over_and_can_be_dealt_again);
  ADD (undo_gives_the_start_and_redo_the_end);
  ADD (undo_cannot_roll_again);
  ADD (a_save_has_the_position_history_and_future);
  ADD (its_code_deals_it_again);
  ADD (what_the_computer_played_earns_nothing_and_its_deal_stays_helped);
  ADD (an_illegal_move_changes_nothing);
  return g_test_run ();
}
