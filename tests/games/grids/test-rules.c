#include "ff-test-board.h"

#include "games/grids/ff-grids-game.h"
#include "games/grids/ff-tally.h"

#define RULES (ff_board_game_type_get_rules (FF_TYPE_GRIDS_GAME))

static FfBoardGame *
new_game (int columns, int rows, int n_games)
{
  return ff_board_game_deal (FF_TYPE_GRIDS_GAME, (FfOptions){ { columns, rows, n_games } }, 0);
}

static const FfGridsPosition *
get_position (FfBoardGame *game)
{
  return FF_GRIDS_POSITION (ff_board_game_get_position (game));
}

static gboolean
pick (FfBoardGame *game, int column, int row)
{
  return ff_board_game_play (game, (FfMove){ FF_GRIDS_PICK, { { column, row } } });
}

static void
assert_count (FfGridsCount count, int red, int blue)
{
  g_assert_cmpint (count.red, ==, red);
  g_assert_cmpint (count.blue, ==, blue);
}

static void
test_a_dot_wins_up_to_four_squares (void)
{
  /* The dots that are taken around the middle one of nine. */
  static const struct
  {
    const char *ring;
    int red, blue;
  } cases[] = {
    { ".x.x.x.x.", 0, 0 }, { "xx.x.....", 0, 1 }, { "xxxx.x...", 0, 2 },
    { "xx.x.x.xx", 2, 0 }, { "xxxx.xxx.", 0, 3 }, { "xxxx.xxxx", 4, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FfBoardGame) game = new_game (8, 8, 1);
      FfGridsPlayer mover;

      for (int dot = 0; dot < 9; dot++)
        if (cases[i].ring[dot] == 'x')
          g_assert_true (pick (game, dot % 3, dot / 3));

      mover = ff_grids_get_mover (get_position (game));
      g_assert_cmpint (ff_grids_find_wins (get_position (game), (FfCell){ 1, 1 }, NULL), ==,
                       cases[i].red + cases[i].blue);
      g_assert_true (pick (game, 1, 1));
      assert_count (ff_grids_count (get_position (game)), cases[i].red, cases[i].blue);
      g_assert_cmpint (ff_grids_get_mover (get_position (game)), !=, mover); /* no extra turn */
    }
}

static void
test_a_taken_dot_does_nothing (void)
{
  g_autoptr (FfBoardGame) game = new_game (8, 8, 1);

  g_assert_true (pick (game, 3, 4));
  g_assert_false (pick (game, 3, 4));
  g_assert_cmpint (ff_grids_get_dot (get_position (game), (FfCell){ 3, 4 }), ==, FF_GRIDS_RED);
  g_assert_cmpint (ff_grids_get_mover (get_position (game)), ==, FF_GRIDS_BLUE);
  g_assert_cmpuint (ff_board_game_get_record (game)->moves->len, ==, 1);
}

static void
test_no_square_wraps_round_the_edge (void)
{
  g_autoptr (FfBoardGame) game = new_game (4, 4, 1);

  for (int row = 0; row < 4; row++)
    g_assert_true (pick (game, 3, row) && pick (game, 0, row));
  assert_count (ff_grids_count (get_position (game)), 0, 0);
}

static void
test_five_by_five_can_end_in_a_draw (void)
{
  g_autoptr (FfBoardGame) game = new_game (5, 5, 1);

  for (int dot = 0; dot < 25; dot++)
    {
      g_assert_false (ff_board_game_is_over (game));
      g_assert_true (pick (game, dot % 5, dot / 5));
    }

  g_assert_true (ff_board_game_is_over (game));
  assert_count (ff_grids_count (get_position (game)), 8, 8);
  g_assert_cmpint (ff_grids_get_leader (ff_grids_count (get_position (game))), ==, FF_GRIDS_NOBODY);
}

/* One picks at random, and the other answers from left to right. */
static void
play_mirrored (FfBoardGame *game, GRand *random)
{
  while (get_position (game)->n_picked < 64)
    {
      int column = g_rand_int_range (random, 0, 8), row = g_rand_int_range (random, 0, 8);

      if (pick (game, column, row))
        g_assert_true (pick (game, 7 - column, row));
    }
}

static void
test_mirroring_ends_28_to_21 (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FfBoardGame) game = new_game (8, 8, 1);

      play_mirrored (game, random);
      g_assert_true (ff_board_game_is_over (game));
      assert_count (ff_grids_count (get_position (game)), 21, 28);
    }
}

static void
test_a_match_swaps_sides_and_adds_up (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FfBoardGame) game = new_game (8, 8, 2);

  g_assert_false (ff_board_game_play (game, (FfMove){ FF_GRIDS_SWAP }));
  play_mirrored (game, random);
  g_assert_false (ff_board_game_is_over (game));
  g_assert_true (ff_board_game_play (game, (FfMove){ FF_GRIDS_SWAP }));
  g_assert_cmpint (ff_grids_get_mover (get_position (game)), ==, FF_GRIDS_BLUE);

  play_mirrored (game, random);
  g_assert_true (ff_board_game_is_over (game));
  assert_count (ff_grids_count (get_position (game)), 28, 21);
  assert_count (ff_grids_count_all (get_position (game)), 49, 49);
}

/* The plain rule: a square is whoever's corner came last. */
static void
assert_squares_follow_the_order (FfBoardGame *game)
{
  const FfPosition *position = ff_board_game_get_position (game);
  const GArray *moves = ff_board_game_get_record (game)->moves;
  guint turns[FF_GRIDS_MAX_SIDE][FF_GRIDS_MAX_SIDE] = { 0 };

  for (guint i = 0; i < moves->len; i++)
    turns[g_array_index (moves, FfMove, i).cells[0].row]
         [g_array_index (moves, FfMove, i).cells[0].column] = i;

  for (int r = 0; r + 1 < position->rows; r++)
    for (int c = 0; c + 1 < position->columns; c++)
      {
        guint last =
            MAX (MAX (turns[r][c], turns[r][c + 1]), MAX (turns[r + 1][c], turns[r + 1][c + 1]));

        g_assert_cmpint (ff_grids_get_square (get_position (game), (FfCell){ c, r }), ==,
                         last % 2 == 0 ? FF_GRIDS_RED : FF_GRIDS_BLUE);
      }
}

static void
test_every_size_agrees_with_the_plain_rule (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int columns = 4; columns <= 12; columns++)
    for (int rows = 4; rows <= 12; rows++)
      {
        g_autoptr (FfBoardGame) game = new_game (columns, rows, 1);

        ff_test_play (game, random, G_MAXUINT);
        assert_squares_follow_the_order (game);
        g_assert_cmpint (get_position (game)->base.score, ==, (columns - 1) * (rows - 1));
      }
}

static FfScoreReport *
enter (FfTallyEntry results)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_score_file_update_async (&FF_TALLY_FORMAT, RULES, FF_SCORE_EDIT (ff_tally_add, &results),
                              ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_score_file_update_finish (result, NULL);
}

static void
test_the_tally_follows_the_names_and_not_the_colours (void)
{
  const FfOptions single = { { 8, 8, 1 } }, match = { { 8, 8, 2 } };
  g_autoptr (GFile) file = ff_test_file ("fivefold/grids-scores.csv");
  g_autoptr (FfScoreReport) report = NULL;
  g_autofree char *text = NULL;
  FfTallyEntry found = { single, { { 0, "Bo, \"B\"" }, { 0, "=Ann" } } };

  ff_score_report_free (
      enter ((FfTallyEntry){ single, { { 0, "=Ann" }, { 0, "Bo, \"B\"" } }, { 1, 0 } }));
  ff_score_report_free (
      enter ((FfTallyEntry){ match, { { 0, "=Ann" }, { 0, "Bo, \"B\"" } }, { 0, 1 } }));
  ff_score_report_free (
      enter ((FfTallyEntry){ single, { { 0, "Bo, \"B\"" }, { 0, "=Ann" } }, { 0, 1 }, 0, 1 }));
  report = enter ((FfTallyEntry){ single, { { 0, "Bo, \"B\"" }, { 0, "=Ann" } }, { 0, 0 }, 1 });

  ff_tally_look_up (report->scores, &found);
  g_assert_cmpint (found.wins[0], ==, 0);
  g_assert_cmpint (found.wins[1], ==, 2);
  text = ff_test_read_file (file);
  g_assert_cmpstr (text, ==,
                   "Fivefold,grids-scores,2\n"
                   "tally,person,'=Ann,0,person,\"Bo, \"\"B\"\"\",1,0,0,8,8,2\n"
                   "tally,person,'=Ann,2,person,\"Bo, \"\"B\"\"\",0,1,1,8,8,1\nend\n");
}

static void
test_the_first_tally_opens_whole (void)
{
  FfTally *tally = ff_test_load_scores (&FF_TALLY_FORMAT, FF_TYPE_GRIDS_GAME, "grids-scores-1.csv");
  FfTallyEntry found = { { { 5, 7, 2 } }, { { 0, "Red" }, { 0, "Blue" } } };

  ff_tally_look_up (tally, &found);
  g_assert_cmpint (found.wins[0], ==, 4);
  g_assert_cmpint (found.wins[1], ==, 3);
  g_assert_cmpint (found.draws, ==, 2);
  g_assert_cmpint (found.n_helped, ==, 1);
  FF_TALLY_FORMAT.free_scores (tally);
}

static void
test_a_game_is_counted_once_even_if_its_tally_was_deleted (void)
{
  FfTally *tally = ff_test_load_scores (&FF_TALLY_FORMAT, FF_TYPE_GRIDS_GAME, "grids-scores-2.csv");
  const FfTallyEntry all = *(const FfTallyEntry *) ff_tally_list (tally)->data;
  FfTallyEntry game = { all.options, { all.players[1], all.players[0] }, { 1, 0 }, .game_id = 5 };

  g_assert_cmpuint (ff_tally_delete (tally, &all), ==, 1);
  g_assert_null (ff_tally_list (tally));
  g_assert_cmpuint (ff_tally_add (tally, &game), ==, 1);
  g_assert_cmpuint (ff_tally_add (tally, &game), ==, 0);
  game.game_id = 4000000123;
  g_assert_cmpuint (ff_tally_add (tally, &game), ==, 0);

  ff_tally_add (tally, &all);
  ff_tally_look_up (tally, &game);
  g_assert_cmpint (game.wins[0], ==, 3);
  g_assert_cmpint (game.wins[1], ==, 1);
  FF_TALLY_FORMAT.free_scores (tally);
}

static void
test_the_first_tally_is_joined_across_languages (void)
{
  g_autoptr (FfSource) source = ff_test_source ("Fivefold,grids-scores,1\n"
                                                "tally,Red,1,Hard Bot,2,0,0,8,8,1\n"
                                                "tally,Rot,0,Bot schwer,3,0,0,8,8,1\n"
                                                "tally,אדום,1,בוט קשה,4,0,0,8,8,1\nend\n",
                                                -1, NULL);
  FfTally *tally = ff_score_format_read (&FF_TALLY_FORMAT, RULES, source, NULL);
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (FF_TYPE_GRIDS_GAME, (FfOptions){ { 8, 8, 1 } }, 0);
  FfTallyEntry found;

  ff_grids_game_set_player (game, 1, &(FfPlayer){ FF_GRIDS_KIND (FF_GRIDS_HARD), "Bo" });
  found = ff_tally_entry_for_game (ff_board_game_get_record (game));
  ff_tally_look_up (tally, &found);
  g_assert_cmpint (found.wins[0], ==, 2);
  g_assert_cmpint (found.wins[1], ==, 9);
  FF_TALLY_FORMAT.free_scores (tally);
}

static void
test_a_side_that_has_moved_earns_nothing_if_it_changes_hands (void)
{
  const FfPlayer bot = { FF_GRIDS_KIND (FF_GRIDS_EASY) }, ann = { FF_PLAYER_PERSON, "Ann" };
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (FF_TYPE_GRIDS_GAME, (FfOptions){ { 4, 4, 1 } }, 0);

  ff_board_game_play (game, (FfMove){ FF_GRIDS_PICK });
  ff_grids_game_set_player (game, 0, &ann);
  ff_grids_game_set_player (game, 1, &bot);
  g_assert_true (ff_record_is_eligible (ff_board_game_get_record (game)));

  ff_board_game_play (game, (FfMove){ FF_GRIDS_PICK, { { 1, 1 } } });
  ff_grids_game_set_player (game, 1, &ann);
  g_assert_false (ff_record_is_eligible (ff_board_game_get_record (game)));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_dot_wins_up_to_four_squares);
  ff_test_add (a_taken_dot_does_nothing);
  ff_test_add (no_square_wraps_round_the_edge);
  ff_test_add (five_by_five_can_end_in_a_draw);
  ff_test_add (mirroring_ends_28_to_21);
  ff_test_add (a_match_swaps_sides_and_adds_up);
  ff_test_add (every_size_agrees_with_the_plain_rule);
  ff_test_add (the_tally_follows_the_names_and_not_the_colours);
  ff_test_add (the_first_tally_opens_whole);
  ff_test_add (a_game_is_counted_once_even_if_its_tally_was_deleted);
  ff_test_add (the_first_tally_is_joined_across_languages);
  ff_test_add (a_side_that_has_moved_earns_nothing_if_it_changes_hands);
  return g_test_run ();
}
