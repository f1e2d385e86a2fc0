#include "ff-test-board.h"

#include "catalog/ff-catalog.h"
#include "games/pipes/ff-level-file.h"
#include "games/pipes/ff-pipes-game.h"

#define CLEAN "2 3\nBYA\nSAK\n1 2\nKB\n"
#define LOG "fivefold/log.txt"

static void
test_untidy_files_are_read_alike (void)
{
  static const char *const texts[] = {
    CLEAN,
    "\xef\xbb\xbf\r\n2 3\r\nBYA\r\n\r\nSAK\r\n\r\n\r\n1 2\r\nKB",
    "  2 \t 3 \n b y\ta\nsAk  \n01 2\n\tK\u00a0B\n\n",
    "2 3\rBYA\rSAK\r\ufeff1 2\rKB\r",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FfSource) source = ff_test_source (texts[i], -1, NULL);
      g_autoptr (GBytes) tidy = ff_catalog_tidy (source, NULL);

      g_assert_cmpmem (g_bytes_get_data (tidy, NULL), g_bytes_get_size (tidy), CLEAN,
                       strlen (CLEAN));
    }
}

static void
test_faults_are_refused_and_logged_with_level_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "BK\n", "t.csv:1: Level 1: The size line is missing." },
    { "9 2\n", "t.csv:1: Level 1: “9 2” is not a size." },
    { "1,2\nBK", "t.csv:1: Level 1: “1,2” is not a size." },
    { "1 0\n", "t.csv:1: Level 1: “1 0” is not a size." },
    { "-1 2\nBK", "t.csv:1: Level 1: “-1 2” is not a size." },
    { "1.5 2\nBK", "t.csv:1: Level 1: “1.5 2” is not a size." },
    { "4294967297 2\nBK", "t.csv:1: Level 1: “4294967297 2” is not a size." },
    { CLEAN "1 2 3\nBK", "t.csv:6: Level 3: “1 2 3” is not a size." },
    { CLEAN "\n\nBK",
      "t.csv:8: Level 3: The size line is missing, or level 2 has a row too many." },
    { CLEAN "1 3\nBK",
      "t.csv:7: Level 3: The row is too short: its length is 2, and should be 3." },
    { "1 8\nBKYYYYYYY",
      "t.csv:2: Level 1: The row is too long: its length is 9, and should be 8." },
    { "1 3\nB K x", "t.csv:2: Level 1: Unknown letter “x” in column 3." },
    { "1 3\nBKА", "t.csv:2: Level 1: Unknown letter “А” in column 3." },
    { "1 3\nBK\033", "t.csv:2: Level 1: Unknown letter “\ufffd” in column 3." },
    { "2 2", "t.csv:1: Level 1: The level is cut short: row 1 of 2 is missing." },
    { "2 2\nBK\n\n\n", "t.csv:2: Level 1: The level is cut short: row 2 of 2 is missing." },
    { "2 2\nBK\n" CLEAN, "t.csv:3: Level 1: The level is cut short: row 2 of 2 is missing." },
    { CLEAN "\n2 1\nK\nY\n", "t.csv:7: Level 3: The level has no tap (B)." },
    { "1 1\nB\n" CLEAN, "t.csv:1: Level 1: The level has no sink (K)." },
    { "1 1\nY\n", "t.csv:1: Level 1: The level has no tap (B) and no sink (K)." },
  };
  g_autoptr (GFile) file = ff_test_file (LOG);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *log = NULL;
      g_auto (GStrv) lines = NULL;

      g_assert_null (ff_test_try_load (cases[i][0], &error));
      g_assert_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_LOGGED);
      ff_assert_contains (error->message, cases[i][1]);

      log = ff_test_read_file (file);
      lines = g_strsplit (log, "\n", -1);
      g_assert_cmpuint (g_strv_length (lines), ==, i + 2);
      g_assert_true (g_regex_match_simple ("^\\d{4}-\\d\\d-\\d\\dT\\S+ t.csv", lines[i], 0, 0));
      g_assert_true (g_str_has_suffix (lines[i], error->message));
    }
}

static void
test_a_log_that_cannot_be_written_is_said_and_not_offered (void)
{
  g_autoptr (GFile) folder = ff_test_file ("fivefold");
  g_autoptr (GError) error = NULL;

  ff_test_write_file (folder, "not a folder");
  g_assert_null (ff_test_try_load ("BK", &error));
  g_assert_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED);
  ff_assert_contains (error->message, "The size line is missing.");
  ff_assert_contains (error->message, "\nThis is not in the log. ");
}

static void
test_a_file_is_limited_in_size (void)
{
  g_autoptr (GFile) log = ff_test_file (LOG);
  g_autofree char *padding = g_strnfill ((gsize) FF_LEVEL_SET_MAX_MIB * 1024 * 1024, '\n');
  g_autofree char *text = g_strconcat (CLEAN, padding, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (ff_test_try_load (text, &error));
  ff_assert_contains (error->message, "over the limit of 16 MiB");
  g_assert_true (g_file_query_exists (log, NULL));
}

static void
test_an_unsolvable_level_loads_and_its_save_stands_alone (void)
{
  g_autoptr (FfBoardGame) game = ff_test_load_board ("2 2\nBY\nYK\n" CLEAN);
  g_autofree char *save = ff_test_write (game);
  g_autoptr (FfBoardGame) loaded = ff_test_load_board (save);

  g_assert_cmpint (ff_level_set_count (ff_pipes_game_get_set (FF_PIPES_GAME (game))), ==, 3);
  g_assert_true (ff_game_is_partly_read (FF_GAME (game)));
  g_assert_null (ff_pipes_game_get_set (FF_PIPES_GAME (loaded)));
  ff_assert_same_game (game, loaded);
}

static gboolean
save (GFile *file, GFile *base)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (FfLevelSet) set = NULL;

  ff_level_file_save_async (file, base, &(FfLevel){ 2, 1, { FF_PIECE_TAP, FF_PIECE_SINK } },
                            ff_test_store_result, &result);
  ff_test_wait (&result);
  set = ff_level_file_finish (result, NULL);
  return set != NULL;
}

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *text = ff_test_read_file (file);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_level_is_saved_alone_or_added (void)
{
  g_autoptr (GFile) file = ff_test_file ("map.txt");

  g_assert_false (save (file, file));
  g_assert_true (save (file, NULL));
  assert_holds (file, "2 1\nB\nK\n");

  ff_test_write_file (file, CLEAN);
  g_assert_true (save (file, file));
  assert_holds (file, CLEAN "2 1\nB\nK\n");

  ff_test_write_file (file, CLEAN "half a thought");
  g_assert_false (save (file, file));
  assert_holds (file, CLEAN "half a thought");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (untidy_files_are_read_alike);
  ff_test_add (faults_are_refused_and_logged_with_level_line_and_cause);
  ff_test_add (a_log_that_cannot_be_written_is_said_and_not_offered);
  ff_test_add (a_file_is_limited_in_size);
  ff_test_add (an_unsolvable_level_loads_and_its_save_stands_alone);
  ff_test_add (a_level_is_saved_alone_or_added);
  return g_test_run ();
}
