/* Boards with holes, and problems: how they are dealt, played and saved. */

#include "ff-test-board.h"

#include "engine/board/ff-deal-code.h"
#include "games/grids/ff-grids-game.h"
#include "games/grids/ff-tally.h"

#define RULES (ff_board_game_type_get_rules (FF_TYPE_GRIDS_GAME))

static const FfGridsPosition *
get_position (FfBoardGame *game)
{
  return FF_GRIDS_POSITION (ff_board_game_get_position (game));
}

static void
test_a_code_always_gives_the_same_deal (void)
{
  static const struct
  {
    const char *rule_set;
    guint32 seed;
    int fingerprint;
  } deals[] = {
    { "dealt", 7, 775873767 },
    { "4-4-1-board-dealt", 0, 851018427 },
    { "7-5-2-board-dealt", G_MAXUINT32, 665948267 },
    { "12-12-1-board-dealt", 1, 551259274 },
    { "problem", 7, 55711576 },
    { "problem", 20270101, 5733718 },
  };
  FfOptions options;

  for (guint i = 0; i < G_N_ELEMENTS (deals); i++)
    {
      g_autofree FfPosition *start = NULL;

      g_assert_true (ff_deal_code_parse_rule_set (RULES, deals[i].rule_set, &options));
      start = ff_rules_deal (RULES, options, deals[i].seed);
      g_assert_cmpint (ff_rules_get_fingerprint (RULES, start), ==, deals[i].fingerprint);
    }

  g_assert_false (ff_deal_code_parse_rule_set (RULES, "4-4-1-board-problem", &options));
  g_assert_false (ff_deal_code_parse_rule_set (RULES, "8-8-2-board-problem", &options));
}

static int
count_squares (const FfGridsPosition *position)
{
  int count = 0;

  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    count += ff_grids_has_square (position, ff_position_get_cell (&position->base, i));
  return count;
}

static void
test_a_match_of_any_size_is_played_twice_on_one_board (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 9 * 9; i++)
    {
      const FfOptions options = { { 4 + i % 9, 4 + i / 9, 2, FF_GRIDS_DEALT } };
      g_autofree FfPosition *start = ff_rules_deal (RULES, options, g_rand_int (random));
      FfGridsPosition position = *FF_GRIDS_POSITION (start);
      FfRandom chooser = ff_random_start (i, 0);

      g_assert_cmpint (position.n_free % 2, ==, 0);
      g_assert_cmpint (count_squares (&position), <, (start->columns - 1) * (start->rows - 1));
      while (!ff_grids_awaits_swap (&position))
        ff_grids_pick (&position, ff_grids_choose_free (&position, &chooser));
      g_assert_cmpint (position.base.score, ==, count_squares (&position));

      ff_grids_swap (&position);
      g_assert_cmpmem (position.dots, sizeof position.dots, FF_GRIDS_POSITION (start)->dots,
                       sizeof position.dots);
      g_assert_cmpint (ff_grids_get_mover (&position), ==, FF_GRIDS_BLUE);
    }
}

static void
test_saves_of_format_3_open_whole (void)
{
  static const struct
  {
    const char *name;
    int n_free, score;
  } saves[] = { { "grids-3.csv", 20, 20 }, { "grids-problem-3.csv", 7, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      g_autoptr (FfBoardGame) game = ff_test_load_fixture (saves[i].name);
      g_autofree char *text = ff_test_read_fixture (saves[i].name);
      g_autofree char *written = ff_test_write (game);
      const FfOptions table = ff_rules_find_table (RULES, ff_board_game_get_record (game)->start);

      g_assert_cmpstr (written, ==, text);
      g_assert_cmpint (get_position (game)->n_free, ==, saves[i].n_free);
      g_assert_cmpint (get_position (game)->base.score, ==, saves[i].score);
      g_assert_true (ff_rules_is_rule_set (RULES, &table)); /* it is what its seed deals */
    }
}

static void
test_an_impossible_board_is_refused (void)
{
  static const char *const cases[][4] = {
    { "grids-3.csv", "row,4,0", "row,4,5", "t.csv:10: Column 3" },
    { "grids-3.csv", "row,4,0", "row,4,1", "t.csv:11: Only a problem" },
    { "grids-3.csv", "row,3,3,0", "row,3,3,3", "t.csv:11: A square must have an owner" },
    { "grids-3.csv", ",0", ",4", "t.csv:11: The board has no free dot" },
    { "grids-3.csv", "move,1,pick,3,2", "move,1,pick,1,4", "There is no dot there" },
    { "grids-3.csv", "move,1,pick,3,2", "move,1,pick,1,5", "That dot is taken" },
    { "grids-3.csv", "dealt", "problem", "t.csv:5: A problem is a single game" },
    { "grids-problem-3.csv", "squares,8,0", "squares,8,1", "t.csv:22: A square must have" },
    { "grids-problem-3.csv", "row,1,3,2,3,2,2,2,2,3", "row,1,0,0,0,0,0,0,0,0",
      "too many free dots" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *save = ff_test_read_fixture (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_string_append (text, save);
      g_string_replace (text, cases[i][1], cases[i][2], 0);
      g_assert_null (ff_test_try_load (text->str, &error));
      ff_assert_contains (error->message, cases[i][3]);
    }
}

static void
test_each_kind_of_board_has_its_own_tally (void)
{
  static const int wins[] = { [FF_GRIDS_PLAIN] = 1, [FF_GRIDS_DEALT] = 4, [FF_GRIDS_PROBLEM] = 5 };
  FfTally *tally = ff_test_load_scores (&FF_TALLY_FORMAT, FF_TYPE_GRIDS_GAME, "grids-scores-3.csv");

  for (int board = FF_GRIDS_PLAIN; board <= FF_GRIDS_PROBLEM; board++)
    {
      FfTallyEntry entry = { { { 8, 8, 1, board } },
                             { { FF_PLAYER_PERSON, "Ann" }, { FF_GRIDS_KIND (FF_GRIDS_HARD) } } };

      ff_tally_look_up (tally, &entry);
      g_assert_cmpint (entry.wins[0], ==, wins[board]);
    }

  FF_TALLY_FORMAT.free_scores (tally);
}

static void
test_a_problem_is_a_person_against_hard (void)
{
  const FfPlayer others[] = { { FF_GRIDS_KIND (FF_GRIDS_EASY), "Ann" }, { FF_PLAYER_PERSON } };
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_GRIDS_GAME, RULES->daily_options, 7);
  g_autoptr (FfBoardGame) edited = ff_test_load_fixture ("grids-problem-3.csv");
  const FfRecord *record = ff_board_game_get_record (game);

  ff_grids_game_assign_players (game, others);
  ff_grids_game_set_player (game, 1, &others[1]);
  g_assert_cmpint (record->players[0].kind, ==, FF_PLAYER_PERSON);
  g_assert_cmpstr (record->players[0].name, ==, "Ann");
  g_assert_cmpint (record->players[1].kind, ==, FF_GRIDS_KIND (FF_GRIDS_HARD));
  g_assert_true (ff_record_is_eligible (record));

  ff_board_game_set_players (edited, others);
  ff_grids_game_assign_players (edited, others);
  g_assert_false (ff_record_is_eligible (ff_board_game_get_record (edited)));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_code_always_gives_the_same_deal);
  ff_test_add (a_match_of_any_size_is_played_twice_on_one_board);
  ff_test_add (saves_of_format_3_open_whole);
  ff_test_add (an_impossible_board_is_refused);
  ff_test_add (each_kind_of_board_has_its_own_tally);
  ff_test_add (a_problem_is_a_person_against_hard);
  return g_test_run ();
}
