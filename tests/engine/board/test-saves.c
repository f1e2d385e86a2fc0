/* Saved games that were cut, edited, or rewritten by a spreadsheet. */

#include "ff-test-board.h"

static const char *const FIXTURES[] = { "samegame-1.csv", "lines-1.csv",    "grids-1.csv",
                                        "pipes-1.csv",    "samegame-2.csv", "lines-2.csv",
                                        "grids-2.csv",    "pipes-2.csv" };

#define SAVE                                                                                       \
  "Fivefold,samegame,1\ncolumns,3\nrows,2\ncolours,3\nscoring,classic\nbonus,1000\n"               \
  "seed,4000000123\nrow,1,1,2,3\nrow,2,1,2,3\nhelped,yes\nscored,no\n"                             \
  "move,1,remove,1,2\nmove,2,remove,2,1\nundone,3,remove,1,1\nend,3,8\n"

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  char *result = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  g_assert_cmpstr (result, !=, text);
  return result;
}

/* Takes out what version 2 has added. */
static char *
to_version_1 (const char *text)
{
  g_autofree char *shorter = replace (text, "^(id|computer),.*\n|(?<=^scored,yes),.*", "");

  return replace (shorter, "^(Fivefold,.*),2$", "\\1,1");
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ff_test_try_load (text, &error));
  ff_assert_contains (error->message, message);
}

static void
test_every_format_opens_whole (void)
{
  static const struct
  {
    guint n_played, n_moves;
    int score;
  } expected[] = { { 10, 12, 533 }, { 39, 42, 30 }, { 30, 32, 13 }, { 10, 12, 9 } };

  for (guint i = 0; i < G_N_ELEMENTS (FIXTURES); i++)
    {
      g_autoptr (FfBoardGame) game = ff_test_load_fixture (FIXTURES[i]);
      const FfRecord *record = ff_board_game_get_record (game);
      g_autoptr (FfBoardGame) dealt =
          ff_board_game_deal (G_OBJECT_TYPE (game), record->start->options, record->start->seed);
      g_autofree char *text = ff_test_read_fixture (FIXTURES[i]);
      g_autofree char *written = ff_test_write (game);
      g_autofree char *as_version_1 = to_version_1 (written);

      g_assert_cmpuint (record->n_played, ==, expected[i % 4].n_played);
      g_assert_cmpuint (record->moves->len, ==, expected[i % 4].n_moves);
      g_assert_cmpint (ff_board_game_get_position (game)->score, ==, expected[i % 4].score);
      g_assert_cmpstr (g_str_has_suffix (FIXTURES[i], "-1.csv") ? as_version_1 : written, ==, text);
      ff_assert_position (dealt, record->start); /* its number still deals it */
    }
}

static void
test_a_save_cut_anywhere_is_refused_at_that_line (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (FIXTURES); i++)
    {
      g_autofree char *text = ff_test_read_fixture (FIXTURES[i]);
      guint line = 1;

      /* Without its last line end, it is still whole. */
      for (gsize length = 1; length < strlen (text) - 1; length++)
        {
          g_autofree char *cut = g_strndup (text, length);
          g_autofree char *place = g_strdup_printf ("t.csv:%u: ", line);

          assert_refused (cut, place);
          line += text[length - 1] == '\n';
        }
    }
}

static void
test_edits_are_refused_with_line_and_cause (void)
{
  static const char *const cases[][3] = {
    { "samegame,1", "samegame,4", "t.csv:1: This file has format 4, and needs a later version" },
    { "samegame,1", "samegame,0", "t.csv:1: Column 3: “0” should be" },
    { "samegame", "chess", "t.csv:1: “chess” is not a game that this version" },
    { "columns,3", "columns,31",
      "t.csv:2: Column 2: “31” should be a plain whole number from 1 to 30" },
    { "classic", "modern", "t.csv:5: Column 2: “modern” should be one of: classic, tournament" },
    { "^bonus.*\n", "", "t.csv:6: Column 1: “seed” should be “bonus”" },
    { "row,1,1,2,3", "row,1,1,2,4", "t.csv:8: Column 5: “4” should be" },
    { "row,1,1,2,3", "row,1,1,2,3,1", "t.csv:8: Column 6: “1” should be empty" },
    { "row,2,1,2,3", "row,2,1,0,3", "t.csv:9: The board has a gap" },
    { "row,2,1,2,3", "row,2,1,3,3", "t.csv:12: This move cannot be played. A lone ball" },
    { "remove,2,1", "remove,2,3", "t.csv:13: This move cannot be played. There is no ball there" },
    { "remove,1,1", "remove,1,2", "t.csv:14: This move cannot be played" },
    { "remove,1,2", "remove,3,2", "t.csv:12: Column 4: “3” should be" },
    { "remove,1,2", "pass", "t.csv:12: Column 3 should name a move" },
    { "^end", "undone,4,remove,2,1\nend",
      "t.csv:15: This move cannot be played. The game is over" },
    { "^move,1.*\n", "", "t.csv:12: Column 2 should be 1: a row is missing" },
    { "^undone.*\n", "", "t.csv:14: Column 2 should be 2: a row is missing" },
    { "end,3,8", "end,3,9000", "t.csv:15: Column 3 should be 8" },
    { "end,3,8", "end,3,8\nmove,4", "t.csv:16: This row does not belong here" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = replace (SAVE, cases[i][0], cases[i][1]);

      assert_refused (text, cases[i][2]);
    }
}

static void
test_a_blocked_way_is_refused (void)
{
  g_autofree char *save = ff_test_read_fixture ("lines-1.csv");
  g_autofree char *walled =
      replace (save, "^row,1,.*\nrow,2,.*", "row,1,0,1,1,0,0,0,0,0,0\nrow,2,2,0,0,0,0,0,0,0,0");
  g_autofree char *moved = replace (walled, "^move,1,.*", "move,1,travel,1,3,1,1");

  assert_refused (moved, "t.csv:18: This move cannot be played. The way is blocked.");
}

static void
test_edits_to_grids_and_pipes_are_refused (void)
{
  static const char *const cases[][4] = {
    { "grids-1.csv", "^move,26,.*", "move,26,pick,3,4",
      "t.csv:33: This move cannot be played. That dot is taken." },
    { "grids-1.csv", "^move,26,.*", "move,26,swap",
      "t.csv:33: This move cannot be played. Sides are swapped only" },
    { "grids-1.csv", "games,2", "games,1",
      "t.csv:28: This move cannot be played. The game is over." },
    { "pipes-level-1.csv", "K", "A", "t.csv:13: The level has no sink" },
    { "pipes-level-1.csv", "row,1,B", "row,1,Q",
      "t.csv:6: Column 3: “Q” should be one of: Y, A, S, B, K" },
    { "pipes-level-1.csv", "level,9", "level,0", "t.csv:4: Column 2: “0” should be" },
    { "pipes-level-1.csv", "size,4", "size,9", "t.csv:5: Column 2: “9” should be" },
    { "pipes-level-1.csv", "(?s)^size.*^helped", "size,1,2\nrow,1,B,K\nfacing,1,0,0\nhelped",
      "t.csv:7: The level is solved before" },
    { "pipes-1.csv", "^move,2,.*", "move,2,back,3,2",
      "This move cannot be played. That piece is locked." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *save = ff_test_read_fixture (cases[i][0]);
      g_autofree char *text = replace (save, cases[i][1], cases[i][2]);

      assert_refused (text, cases[i][3]);
    }
}

static void
test_what_spreadsheets_change_harmlessly_is_read_alike (void)
{
  static const char *const changes[][2] = {
    { "\n", ",,,\n" },
    { "\n", "\r\n" },
    { ",", ";" },
    { ",", "\t" },
    { "[^,\n]+", "\"\\0\"" },
    { "\\A", "\xef\xbb\xbf" },
    { "\\A", "sep=,\n" },
    { "\\A", "\n,,\n" },
    { "^end", ",,,\n\nend" },
    { "\\b[a-z]", "\\u\\0" },
    { "[0-9]+", "\\0.00" },
    { "\n\\z", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *text = replace (SAVE, changes[i][0], changes[i][1]);
      g_autoptr (FfBoardGame) game = ff_test_load_board (text);
      g_autofree char *written = ff_test_write (game);
      g_autofree char *as_version_1 = to_version_1 (written);

      g_assert_cmpstr (as_version_1, ==, SAVE);
    }
}

static void
test_what_spreadsheets_lose_is_refused (void)
{
  static const char *const cases[][3] = {
    { "4000000123", "4E+09", "t.csv:7: " },
    { "4000000123", "4.00000E+09", "t.csv:7: " },
    { "4000000123", "\"4,000,000,123\"", "t.csv:7: " },
    { "4000000123", "4,000,000,123", "t.csv:7: " },
    { "4000000123", "########", "t.csv:7: " },
    { "bonus,1000", "bonus,1.000", "t.csv:6: " },
    { "bonus,1000", "bonus,\"1,000\"", "t.csv:6: " },
    { "bonus,1000", "bonus,26-Sep", "t.csv:6: " },
    { "helped,yes", "helped,TRUE", "t.csv:10: " },
    { "(row,1.*\n)(row,2.*\n)", "\\2\\1", "t.csv:8: " },
    { "(move,1.*\n)(move,2.*\n)", "\\2\\1", "t.csv:12: " },
    { "\\A", "Column1,Column2,Column3\n", "t.csv:1: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = replace (SAVE, cases[i][0], cases[i][1]);

      assert_refused (text, cases[i][2]);
    }
}

static void
test_a_save_is_limited_in_size (void)
{
  g_autofree char *padding = g_strnfill ((gsize) FF_SAVE_MAX_MIB * 1024 * 1024, '\n');
  g_autofree char *text = g_strconcat (SAVE, padding, NULL);

  assert_refused (text, "over the limit of 16 MiB");
}

static void
test_a_save_of_version_1_is_one_game_however_often_it_is_opened (void)
{
  g_autoptr (FfBoardGame) first = ff_test_load_board (SAVE), second = ff_test_load_board (SAVE);
  g_autofree char *entered_text = replace (SAVE, "scored,no", "scored,yes");
  g_autoptr (FfBoardGame) entered = ff_test_load_board (entered_text);

  g_assert_cmpuint (ff_board_game_get_record (first)->id, ==,
                    ff_board_game_get_record (second)->id);

  /* A game that was scored uses its points as its id, as its entry in the score file does. */
  ff_game_redo (FF_GAME (entered));
  g_assert_true (ff_board_game_is_over (entered));
  g_assert_false (ff_board_game_should_submit (entered));
  g_assert_cmpuint (ff_board_game_get_record (entered)->id, ==, 1012);
}

static void
test_a_game_of_version_1_that_left_its_ending_can_enter_again (void)
{
  g_autoptr (FfBoardGame) whole = ff_test_load_board (SAVE);
  const GArray *moves = ff_board_game_get_record (whole)->moves;
  g_autofree char *entered = replace (SAVE, "scored,no", "scored,yes");
  g_autofree char *text = replace (entered, "^undone,.*\nend,3", "end,2");
  g_autoptr (FfBoardGame) game = ff_test_load_board (text);

  g_assert_true (ff_board_game_play (game, g_array_index (moves, FfMove, moves->len - 1)));
  g_assert_true (ff_board_game_should_submit (game));
}

static void
test_pipes_of_version_1_counted_every_quarter_turn (void)
{
  g_autofree char *save = ff_test_read_fixture ("pipes-level-1.csv");
  g_autofree char *text = replace (save, "^(move,[23],turn),.*", "\\1,3,1");
  g_autoptr (FfBoardGame) game = ff_test_load_board (text);

  g_assert_cmpint (ff_board_game_get_position (game)->score, ==, 2);
}

static void
test_a_save_records_who_played (void)
{
  g_autoptr (FfBoardGame) grids = ff_test_load_fixture ("grids-2.csv");
  g_autoptr (FfBoardGame) lines = ff_test_load_fixture ("lines-2.csv");
  const FfRecord *record = ff_board_game_get_record (grids);

  g_assert_cmpstr (record->players[0].name, ==, "Zoë, \"Z\"");
  g_assert_cmpstr (record->rules->player_kinds->words[record->players[1].kind], ==, "hard");
  g_assert_true (ff_record_is_eligible (record));
  g_assert_false (ff_record_is_eligible (ff_board_game_get_record (lines)));
}

static gboolean
save (FfGame *game, GFile *file, GError **error)
{
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  ff_test_save_async (game, file, ff_game_get_file_state (game).etag, work, ff_test_store_result,
                      &result);
  ff_test_wait (&result);
  return ff_format_save_finish (result, error);
}

/* A resumed game may be weeks older than its file. */
static void
test_save_does_not_replace_what_another_program_wrote (void)
{
  g_autoptr (FfGame) game = FF_GAME (ff_test_load_board (SAVE));
  g_autoptr (GFile) file = ff_test_file ("game.csv");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_assert_true (save (game, file, NULL));
  g_assert_true (save (game, file, NULL));

  ff_test_write_file (file, "precious");
  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL);
  g_assert_false (save (game, file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  text = ff_test_read_file (file);
  g_assert_cmpstr (text, ==, "precious");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (every_format_opens_whole);
  ff_test_add (a_save_cut_anywhere_is_refused_at_that_line);
  ff_test_add (edits_are_refused_with_line_and_cause);
  ff_test_add (a_blocked_way_is_refused);
  ff_test_add (edits_to_grids_and_pipes_are_refused);
  ff_test_add (what_spreadsheets_change_harmlessly_is_read_alike);
  ff_test_add (what_spreadsheets_lose_is_refused);
  ff_test_add (a_save_of_version_1_is_one_game_however_often_it_is_opened);
  ff_test_add (pipes_of_version_1_counted_every_quarter_turn);
  ff_test_add (a_save_records_who_played);
  ff_test_add (a_save_is_limited_in_size);
  ff_test_add (save_does_not_replace_what_another_program_wrote);
  ff_test_add (a_game_of_version_1_that_left_its_ending_can_enter_again);
  return g_test_run ();
}
