#include "ff-test-board.h"

#include "catalog/ff-formats.h"
#include "engine/ff-storage.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/levels/ff-level-draft-file.h"
#include "games/pipes/levels/ff-level-file.h"

#define CLEAN "2 3\nBYA\nSAK\n1 2\nKB\n"
#define DRAFT "fivefold/pipes-draft.csv"
#define LOG "fivefold/log.txt"

/* As Open does, which logs a refusal. */
static FfGame *
try_load (const char *text, GError **error)
{
  g_autoptr (GFile) file = ff_test_file ("t.csv");

  ff_test_write_file (file, text);
  return ff_format_load (FF_FORMATS, file, NULL, NULL, error);
}

static void
test_untidy_files_are_read_alike (void)
{
  static const char *const texts[] = {
    CLEAN,
    "\xef\xbb\xbf\r\n2 3\r\nBYA\r\n\r\nSAK\r\n\r\n\r\n1 2\r\nKB",
    "  2 \t 3 \n b y\ta\nsAk  \n01 2\n\tK\u00a0B\n\n",
    "2\t3\t\nB\tY\tA\nS\tA\tK\n1\t2\t\nK\tB\t\n",
    "2 3\rBYA\rSAK\r\ufeff1 2\rKB\r",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FfSource) source = ff_test_source (texts[i], -1, NULL);
      g_autoptr (GBytes) tidy =
          ff_format_tidy (ff_format_find_by_content (FF_FORMATS, source), source, NULL);

      g_assert_cmpmem (g_bytes_get_data (tidy, NULL), g_bytes_get_size (tidy), CLEAN,
                       strlen (CLEAN));
    }
}

static void
test_faults_are_refused_and_logged_with_level_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "BK\n", "t.csv:1: Level 1: The size line is missing." },
    { "B\tY\tK\n", "t.csv:1: Level 1: The size line is missing." },
    { "1 3\nB,Y,K", "t.csv:2: Level 1: Unknown letter “,” in column 2." },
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

      g_assert_null (try_load (cases[i][0], &error));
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
  g_assert_null (try_load ("BK", &error));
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

  g_assert_null (try_load (text, &error));
  ff_assert_contains (error->message, "over the limit of 16 MiB");
  g_assert_true (g_file_query_exists (log, NULL));
}

static void
test_an_unsolvable_level_loads_and_its_save_stands_alone (void)
{
  g_autoptr (FfBoardGame) game = ff_test_load_board ("2 2\nBY\nYK\n" CLEAN);
  g_autofree char *save = ff_test_write (game);
  g_autoptr (FfBoardGame) loaded = ff_test_load_board (save);

  g_assert_cmpint (ff_level_set_count (ff_pipes_game_get_level_set (FF_PIPES_GAME (game))), ==, 3);
  g_assert_true (ff_game_is_partly_read (FF_GAME (game)));
  g_assert_null (ff_pipes_game_get_level_set (FF_PIPES_GAME (loaded)));
  ff_assert_same_game (game, loaded);
}

static gboolean
save (GFile *file, GFile *base, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (FfLevelSet) set = NULL;

  ff_level_file_save_async (file, base, &(FfLevel){ 2, 1, { FF_PIECE_TAP, FF_PIECE_SINK } },
                            ff_test_store_result, &result);
  ff_test_wait (&result);
  set = ff_level_file_finish (result, error);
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

  g_assert_false (save (file, file, NULL));
  g_assert_true (save (file, NULL, NULL));
  assert_holds (file, "2 1\nB\nK\n");

  ff_test_write_file (file, CLEAN);
  g_assert_true (save (file, file, NULL));
  assert_holds (file, CLEAN "2 1\nB\nK\n");

  ff_test_write_file (file, CLEAN "half a thought");
  g_assert_false (save (file, file, NULL));
  assert_holds (file, CLEAN "half a thought");
}

static void
assert_save_is_refused (GFile *file, GFile *base, FfLevelFileError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save (file, base, &error));
  g_assert_error (error, FF_LEVEL_FILE_ERROR, (int) code);
  ff_assert_contains (error->message, message);
}

static void
test_saving_replaces_at_most_one_level (void)
{
  static const char *const others[] = { "1 2\nKB\n2 2\n", "Mine\n1 2\nKB\n", "1 2\nKB\n\xff" };
  g_autoptr (GFile) file = ff_test_file ("map.txt");
  g_autoptr (GFile) base = ff_test_file ("base.txt");
  g_autoptr (GFile) log = ff_test_file (LOG);

  ff_test_write_file (base, "1 2\nBK\n");
  ff_test_write_file (file, CLEAN);
  assert_save_is_refused (file, NULL, FF_LEVEL_FILE_ERROR_HOLDS_SET, "holds 2 levels");
  assert_save_is_refused (file, base, FF_LEVEL_FILE_ERROR_HOLDS_SET, "holds 2 levels");
  assert_holds (file, CLEAN);

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      ff_test_write_file (file, others[i]);
      assert_save_is_refused (file, NULL, FF_LEVEL_FILE_ERROR_HOLDS_OTHER, "would be lost");
      assert_holds (file, others[i]);
    }
  g_assert_false (g_file_query_exists (log, NULL));

  g_assert_false (save (file, file, NULL));
  assert_holds (file, "1 2\nKB\n\xff");

  g_assert_true (save (base, NULL, NULL));
  assert_holds (base, "2 1\nB\nK\n");
}

static void
test_a_new_file_is_not_named_as_another_format (void)
{
  static const char *const names[] = { "a.gpx", "a.KMZ", "a.txt.kml", "a.png", "a.csv" };
  g_autoptr (GFile) bare = ff_test_file ("levels");
  g_autoptr (GFile) opened = ff_test_file ("levels.dat");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = ff_test_file (names[i]);

      assert_save_is_refused (file, NULL, FF_LEVEL_FILE_ERROR_SUFFIX, names[i]);
      g_assert_false (g_file_query_exists (file, NULL));
    }

  g_assert_true (save (bare, NULL, NULL));
  ff_test_write_file (opened, CLEAN);
  g_assert_true (save (opened, opened, NULL));
}

static FfLevelDraft *
read_draft (const char *text)
{
  g_autoptr (FfSource) source = ff_test_source (text, -1, NULL);

  return ff_level_draft_read (source, NULL);
}

static const FfPipesPosition *
get_draft_position (FfLevelDraft *draft)
{
  return FF_PIPES_POSITION (ff_board_game_get_position (FF_BOARD_GAME (draft)));
}

static void
assert_draft (FfLevelDraft *draft, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  FfLevel level = ff_level_draft_get_level (draft);

  ff_level_write (&level, text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_a_draft_loses_nothing_by_resizing_or_being_kept (void)
{
  g_autofree char *fixture = ff_test_read_fixture ("pipes-draft-1.csv");
  g_autoptr (FfLevelDraft) draft = read_draft (fixture);
  g_autoptr (FfLevelDraft) kept = NULL;
  g_autofree char *text = NULL;

  assert_draft (draft, "2 3\nBAS\nYAK\n");
  g_assert_true (
      ff_board_game_play (FF_BOARD_GAME (draft), (FfMove){ FF_LEVEL_DRAFT_DROP_COLUMN }));
  g_assert_true (ff_board_game_play (FF_BOARD_GAME (draft), (FfMove){ FF_LEVEL_DRAFT_ADD_ROW }));
  assert_draft (draft, "3 2\nBA\nYA\nYY\n");
  ff_level_draft_set_level (draft, &(FfLevel){ 1, 2, { FF_PIECE_SINK, FF_PIECE_TAP } });
  g_assert_false (ff_board_game_play (FF_BOARD_GAME (draft), (FfMove){ FF_LEVEL_DRAFT_DROP_ROW }));
  assert_draft (draft, "1 2\nKB\n");

  ff_game_undo (FF_GAME (draft));
  g_assert_true (ff_board_game_play (FF_BOARD_GAME (draft), (FfMove){ FF_LEVEL_DRAFT_DROP_ROW }));
  g_assert_true (ff_board_game_play (FF_BOARD_GAME (draft), (FfMove){ FF_LEVEL_DRAFT_ADD_COLUMN }));
  g_assert_true (ff_board_game_play (FF_BOARD_GAME (draft), (FfMove){ FF_PIPES_TURN }));
  text = ff_level_draft_to_text (draft);
  kept = read_draft (text);
  assert_draft (kept, "2 3\nBAS\nYAK\n");
  g_assert_cmpmem (get_draft_position (kept)->facings, FF_LEVEL_MAX_CELLS,
                   get_draft_position (draft)->facings, FF_LEVEL_MAX_CELLS);
}

static FfLevelDraftList *
load_drafts (const char *old_text)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_level_draft_file_load_all_async (old_text, ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_level_draft_file_load_all_finish (result);
}

static FfLevelDraft *
get_draft (FfLevelDraftList *list, guint index)
{
  return ff_level_draft_file_get_draft (g_ptr_array_index (list->files, index));
}

/* Only the end of the process waits for the write, as here. */
static void
paint (FfLevelDraft *draft, FfPiece first, FfPiece second)
{
  ff_level_draft_set_level (draft, &(FfLevel){ 1, 2, { first, second } });
  ff_storage_drain ();
}

static void
assert_only_draft (const char *old_text, const char *expected)
{
  g_autoptr (FfLevelDraftList) list = load_drafts (old_text);

  g_assert_cmpuint (list->files->len, ==, 1);
  assert_draft (get_draft (list, 0), expected);
}

static void
test_a_draft_leaves_the_settings_once (void)
{
  g_autofree char *fixture = ff_test_read_fixture ("pipes-draft-1.csv");
  g_autoptr (GFile) file = ff_test_file (DRAFT);
  g_autoptr (FfLevelDraftList) list = load_drafts (fixture);
  g_autofree char *text = NULL;

  g_assert_true (list->is_migrated);
  assert_holds (file, fixture);
  assert_draft (get_draft (list, 0), "2 3\nBAS\nYAK\n");

  paint (get_draft (list, 0), FF_PIECE_SINK, FF_PIECE_TAP);
  text = ff_level_draft_to_text (get_draft (list, 0));
  assert_holds (file, text);

  /* The settings may not have been writable. */
  assert_only_draft (fixture, "1 2\nKB\n");
}

static void
test_the_drafts_of_two_instances_survive_until_cleared (void)
{
  g_autofree char *fixture = ff_test_read_fixture ("pipes-draft-1.csv");
  g_autoptr (FfLevelDraftList) one = load_drafts (fixture);
  g_autoptr (FfLevelDraftList) other = load_drafts ("");
  g_autoptr (FfLevelDraftList) both = NULL;
  guint first;

  paint (get_draft (one, 0), FF_PIECE_TAP, FF_PIECE_CURVE);
  paint (get_draft (other, 0), FF_PIECE_SINK, FF_PIECE_CURVE);
  paint (get_draft (one, 0), FF_PIECE_TAP, FF_PIECE_SINK);
  paint (get_draft (other, 0), FF_PIECE_SINK, FF_PIECE_TAP);

  /* Their files may have the same time. */
  both = load_drafts ("");
  g_assert_cmpuint (both->files->len, ==, 2);
  first = ff_level_draft_get_level (get_draft (both, 0)).pieces[0] == FF_PIECE_TAP ? 0 : 1;
  assert_draft (get_draft (both, first), "1 2\nBK\n");
  assert_draft (get_draft (both, 1 - first), "1 2\nKB\n");

  paint (get_draft (both, first), FF_PIECE_STRAIGHT, FF_PIECE_STRAIGHT);
  assert_only_draft ("", "1 2\nKB\n");
}

static void
test_a_draft_that_cannot_be_read_is_not_overwritten (void)
{
  static const char *const cases[][3] = {
    { "Fivefold,pipes-draft,1\nseed,0\nsi", DRAFT ".damaged-1", "The file was set aside as" },
    { "Fivefold,pipes-draft,1\nseed,\xff", DRAFT ".damaged-2", "The file was set aside as" },
    { "Fivefold,pipes-draft,99\n", DRAFT, "needs a later version" },
  };
  g_autoptr (GFile) file = ff_test_file (DRAFT);

  ff_level_draft_list_free (load_drafts (""));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) kept = ff_test_file (cases[i][1]);
      g_autoptr (FfLevelDraftList) list = NULL;

      ff_test_write_file (file, cases[i][0]);
      list = load_drafts ("");
      ff_assert_contains (list->problems->str, cases[i][2]);
      paint (get_draft (list, 0), FF_PIECE_SINK, FF_PIECE_TAP);
      assert_holds (kept, cases[i][0]);
      assert_only_draft ("", "1 2\nKB\n");
    }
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
  ff_test_add (saving_replaces_at_most_one_level);
  ff_test_add (a_new_file_is_not_named_as_another_format);
  ff_test_add (a_draft_loses_nothing_by_resizing_or_being_kept);
  ff_test_add (a_draft_leaves_the_settings_once);
  ff_test_add (the_drafts_of_two_instances_survive_until_cleared);
  ff_test_add (a_draft_that_cannot_be_read_is_not_overwritten);
  return g_test_run ();
}
