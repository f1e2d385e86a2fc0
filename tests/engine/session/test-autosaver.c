#include "ff-test-board.h"

#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "engine/ff-storage.h"
#include "engine/session/ff-autosaver.h"
#include "engine/session/ff-resume.h"
#include "games/lines/ff-lines-game.h"
#include "games/pacman/ff-edit-history.h"

#define RESUME_FILE "fivefold/game.resume"

static FfAutosaver *
new_autosaver (GType type)
{
  g_object_unref (ff_test_file (RESUME_FILE)); /* so that the folder goes with the test */
  return ff_autosaver_new ("game", type, FF_FORMATS);
}

static FfGame *
resume (GType type, GError **error)
{
  g_autoptr (FfAutosaver) autosaver = new_autosaver (type);

  return ff_autosaver_resume (autosaver, error);
}

static gboolean
flush (FfAutosaver *autosaver, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_autosaver_flush_async (autosaver, ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_autosaver_flush_finish (autosaver, result, error);
}

static FfBoardGame *
deal_and_set (FfAutosaver *autosaver, guint32 seed)
{
  FfBoardGame *game = ff_board_game_deal (FF_TYPE_LINES_GAME, FF_LINES_CLASSIC, seed);

  ff_autosaver_set_game (autosaver, FF_GAME (game));
  return game;
}

static void
pass (FfBoardGame *game)
{
  ff_board_game_play (game, (FfMove){ FF_LINES_PASS });
}

static void
test_a_scored_game_is_written_without_delay (void)
{
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_LINES_GAME);
  g_autoptr (FfBoardGame) game = deal_and_set (autosaver, 1);

  ff_board_game_set_scored (game, TRUE);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  ff_storage_drain ();
  g_assert_true (g_file_query_exists (file, NULL));
  g_assert_true (flush (autosaver, NULL));
}

static void
test_a_change_is_autosaved (void)
{
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_LINES_GAME);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfBoardGame) game = NULL;
  g_autoptr (FfGame) resumed = ff_autosaver_resume (autosaver, &error);

  g_assert_true (resumed == NULL && error == NULL);
  game = deal_and_set (autosaver, 1);
  pass (game);
  pass (game);
  ff_game_undo (FF_GAME (game));
  while (!g_file_query_exists (file, NULL))
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (flush (autosaver, NULL));
  resumed = resume (FF_TYPE_LINES_GAME, NULL);
  g_assert_true (ff_game_is_modified (resumed));
  g_assert_null (ff_game_get_file (resumed));
  ff_assert_same_game (game, FF_BOARD_GAME (resumed));
}

static void
test_the_first_format_opens_whole (void)
{
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);
  g_autofree char *fixture = ff_test_read_fixture ("pacman-1.resume");
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_PACMAN_GAME);
  g_autoptr (FfGame) game = NULL;
  g_autofree char *written = NULL;
  g_autoptr (GString) migrated = g_string_new (fixture);
  FfFileState file_state;

  ff_test_write_file (file, fixture);
  game = resume (FF_TYPE_PACMAN_GAME, NULL);
  file_state = ff_game_get_file_state (game);
  g_assert_cmpstr (g_file_peek_path (file_state.file), ==, "/games/a b.csv");
  g_assert_true (file_state.modified && file_state.partly_read);

  g_file_delete (file, NULL, NULL);
  ff_autosaver_set_game (autosaver, game);
  g_assert_true (flush (autosaver, NULL));
  written = ff_test_read_file (file);
  g_string_replace (migrated, "Version=1", "Version=3", 1);
  g_assert_cmpstr (written, ==, migrated->str);
}

static void
test_a_title_that_the_first_format_overlooked_is_not_saved_over (void)
{
  static const char *const files[] = { "Type,Lat,Lon\nF,1,2", "Park run\nType,Lat,Lon\nF,1,2" };
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE), own = ff_test_file ("game.csv");

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *etag = NULL, *text = NULL;
      g_autoptr (FfGame) game = NULL;

      ff_test_write_file (own, files[i]);
      etag = ff_file_query_etag (own);
      text = g_strdup_printf (
          "[Resume]\nVersion=1\nModified=true\nPartlyRead=false\nFile=file://%s\nEtag=%s\n\nF,0,1,2",
          g_file_peek_path (own), etag);
      ff_test_write_file (file, text);
      game = resume (FF_TYPE_PACMAN_GAME, NULL);
      g_assert_cmpint (ff_game_is_partly_read (game), ==, i == 1);
      g_assert_true (ff_game_is_modified (game));
    }
}

static void
assert_rows (FfGame *game, const char *rows)
{
  g_autofree char *text = ff_test_write (game);

  g_assert_cmpstr (strchr (text, '\n') + 1, ==, rows);
}

static void
test_the_second_format_opens_with_its_history (void)
{
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);
  g_autofree char *fixture = ff_test_read_fixture ("pacman-2.resume");
  g_autoptr (GString) migrated = g_string_new (fixture);
  g_autoptr (FfGame) game = NULL;
  g_autoptr (GBytes) written = NULL;

  ff_test_write_file (file, fixture);
  game = resume (FF_TYPE_PACMAN_GAME, NULL);
  written = ff_resume_write (game, NULL);
  g_string_replace (migrated, "Version=2", "Version=3", 1);
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), migrated->str,
                   migrated->len);

  ff_game_redo (game);
  assert_rows (game, "P,0,35.2,32.1,0,5,1\nF,\"a,b\",35.202,32.102,0,1\n");
  ff_game_undo (game);
  ff_game_undo (game);
  assert_rows (game, "P,0,32.1,35.2,0,5,1\nF,0,32.101,35.201,0,3\nF,\"a,b\",32.102,35.202,0,1\n");
  ff_game_undo (game);
  assert_rows (game, "P,0,32.1,35.2,0,1,1\nF,0,32.101,35.201,0,3\n");
  g_assert_false (ff_game_can_undo (game));
}

static void
test_a_damaged_history_does_not_withhold_the_game (void)
{
  static const char *const histories[] = {
    "undo,edit\\nafter,1,F,0,1,2,0,1",
    "undo,edit\\nbefore,2,F,0,1,2,0,1",
    "redo,edit\\nbefore,0,P,0,1,2,0,1,1",
    "undo,edit\\nbefore,1,F,0,1,2,0,1\\nbefore,0,F,0,1,2,0,1",
    "undo,edit\\nbefore,0,F,0,1,2,0,1\\nafter,0,P,0,1,2,0,1,1",
    "undo,edit\\nbefore,0,F,0,91,2,0,1",
    "undo,edit",
    "redo,swap\\nundo,swap",
  };
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);

  for (guint i = 0; i < G_N_ELEMENTS (histories); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "[Resume]\nVersion=2\nModified=true\nPartlyRead=false\nHistory=%s\n\nF,0,1,2",
          histories[i]);
      g_autoptr (FfGame) game = NULL;

      ff_test_write_file (file, text);
      game = resume (FF_TYPE_PACMAN_GAME, NULL);
      assert_rows (game, "F,0,1,2,0,1\n");
      g_assert_false (ff_game_can_undo (game) || ff_game_can_redo (game));
      ff_assert_contains (ff_game_get_warnings (game), "The history is damaged");
    }
}

static void
test_what_cannot_be_resumed_is_set_aside (void)
{
#define HEADER "[Resume]\nVersion=1\nModified=true\nPartlyRead=false\n\n"
  static const char *const cases[][2] = {
    { "", "game.resume:1: The first lines are damaged" },
    { "[Resume]\nVersion=1\n\nP,0,1,2", "game.resume:1: The first lines are damaged" },
    { "[Resume]\nVersion=4\n\n", "game.resume:1: This file has format 4" },
    { HEADER "Fivefold,lines,1\ncolours,9", "game.resume:7: Column 2" },
    { HEADER "P,0,1,2", "game.resume:1: This is another kind of game" },
  };
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strdup_printf (RESUME_FILE ".damaged-%u", i + 1);
      g_autoptr (GFile) aside = ff_test_file (name);
      g_autoptr (GError) error = NULL;
      g_autofree char *kept = NULL;

      ff_test_write_file (file, cases[i][0]);
      g_assert_null (resume (FF_TYPE_LINES_GAME, &error));
      ff_assert_contains (error->message, cases[i][1]);
      kept = ff_test_read_file (aside);
      g_assert_cmpstr (kept, ==, cases[i][0]);
    }
}

/* The oldest has the index 0. */
static gint64
get_draft_id (FfAutosaver *autosaver, guint index)
{
  g_autoptr (GArray) ids = ff_autosaver_list_drafts (autosaver);

  g_assert_cmpuint (index, <, ids->len);
  return g_array_index (ids, gint64, ids->len - 1 - index);
}

static guint
count_drafts (FfAutosaver *autosaver)
{
  g_autoptr (GArray) ids = ff_autosaver_list_drafts (autosaver);

  return ids->len;
}

static gpointer
fetch (FfAutosaver *autosaver, guint index)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_autosaver_load_draft_async (autosaver, get_draft_id (autosaver, index), ff_test_store_result,
                                 &result);
  ff_test_wait (&result);
  return ff_autosaver_load_draft_finish (autosaver, result, NULL);
}

/* As the next run would find it. */
static void
assert_drafts (const guint32 *seeds, guint n_seeds)
{
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_LINES_GAME);

  g_assert_cmpuint (count_drafts (autosaver), ==, n_seeds);
  for (guint i = 0; i < n_seeds; i++)
    {
      g_autoptr (FfBoardGame) game = fetch (autosaver, i);

      g_assert_cmpuint (ff_board_game_get_position (game)->seed, ==, seeds[i]);
      g_assert_true (ff_game_can_undo (FF_GAME (game)));
    }
}

static void
play (FfAutosaver *autosaver, guint32 seed, int n_passes)
{
  g_autoptr (FfBoardGame) game = deal_and_set (autosaver, seed);

  for (int i = 0; i < n_passes; i++)
    pass (game);
}

static void
test_drafts_are_kept_until_they_are_discarded (void)
{
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_LINES_GAME);

  for (guint32 seed = 1; seed <= 12; seed++)
    {
      play (autosaver, seed, 1);
      play (autosaver, 100, 0);
      play (autosaver, 200, 1000);
      if (seed % 5 == 0)
        g_assert_true (flush (autosaver, NULL));
    }

  g_assert_true (flush (autosaver, NULL));
  g_assert_true (g_file_query_exists (file, NULL));
  assert_drafts ((guint32[]){ 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }, 12);

  ff_autosaver_discard_draft (autosaver, get_draft_id (autosaver, 1));
  g_assert_cmpuint (count_drafts (autosaver), ==, 11);
  g_assert_true (flush (autosaver, NULL));
  assert_drafts ((guint32[]){ 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }, 11);
}

static void
test_a_draft_is_deleted_only_once_its_game_is_kept_in_play (void)
{
  g_autoptr (GFile) file = ff_test_file (RESUME_FILE);
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_LINES_GAME);
  g_autoptr (FfBoardGame) back = NULL;

  play (autosaver, 1, 1);
  play (autosaver, 2, 1);
  g_assert_true (flush (autosaver, NULL));
  back = fetch (autosaver, 0);
  ff_autosaver_set_game (autosaver, FF_GAME (back));

  g_file_delete (file, NULL, NULL);
  g_file_make_directory (file, NULL, NULL);
  g_assert_false (flush (autosaver, NULL));
  assert_drafts ((guint32[]){ 1, 2 }, 2);

  g_file_delete (file, NULL, NULL);
  g_assert_true (flush (autosaver, NULL));
  assert_drafts ((guint32[]){ 2 }, 1);
}

static void
test_a_failure_counts_once_for_each_thing_to_lose (void)
{
  g_autoptr (GFile) obstacle = ff_test_file ("fivefold");
  g_autoptr (FfAutosaver) autosaver = NULL;
  g_autoptr (FfBoardGame) game = NULL;
  g_autoptr (FfBoardGame) unwritten = NULL;
  g_autoptr (GError) error = NULL;

  ff_test_write_file (obstacle, "not a folder");
  autosaver = new_autosaver (FF_TYPE_LINES_GAME);
  game = deal_and_set (autosaver, 1);
  g_assert_true (flush (autosaver, NULL));
  pass (game);
  g_assert_true (ff_autosaver_has_pending_changes (autosaver));
  g_assert_false (flush (autosaver, &error));
  g_assert_true (g_pattern_match_simple ("*game.resume: *Not a directory", error->message));
  g_assert_true (flush (autosaver, NULL));
  g_assert_false (ff_autosaver_has_pending_changes (autosaver));

  play (autosaver, 2, 0);
  g_assert_false (flush (autosaver, NULL));
  unwritten = fetch (autosaver, 0);
  g_assert_true (unwritten == game);

  g_file_delete (obstacle, NULL, NULL);
  g_assert_true (flush (autosaver, NULL));
  assert_drafts ((guint32[]){ 1 }, 1);
}

static void
test_two_instances_both_keep_their_games (void)
{
  g_autoptr (FfAutosaver) first = new_autosaver (FF_TYPE_LINES_GAME),
                          second = new_autosaver (FF_TYPE_LINES_GAME);
  g_autoptr (FfBoardGame) one = deal_and_set (first, 1), two = deal_and_set (second, 2);
  g_autoptr (FfGame) resumed = NULL;
  gint64 time = 0;

  for (int i = 0; i < 3; i++)
    {
      time = g_get_real_time ();
      pass (one);
      g_assert_true (flush (first, NULL));
      pass (two);
      g_assert_true (flush (second, NULL));
    }

  resumed = resume (FF_TYPE_LINES_GAME, NULL);
  ff_assert_same_game (one, FF_BOARD_GAME (resumed));
  assert_drafts ((guint32[]){ 2 }, 1);
  g_assert_cmpuint (count_drafts (second), ==, 0);
  g_assert_cmpint (get_draft_id (first, 0), >=, time);

  play (second, 3, 0);
  g_assert_true (flush (second, NULL));
  assert_drafts ((guint32[]){ 2 }, 1);
}

static void
add_fruit (FfPacmanGame *game, guint n)
{
  g_autofree FfGpsLocation *places = g_new0 (FfGpsLocation, n);

  g_assert_true (ff_pacman_game_add (game, FF_KIND_FRUIT, places, n));
}

static guint
count_fruit (gpointer game)
{
  return ff_scene_count (ff_pacman_game_get_scene (game), FF_KIND_FRUIT);
}

static void
remove_fruit (FfPacmanGame *game, guint n)
{
  g_autofree FfSlot *slots = g_new (FfSlot, n);

  for (guint i = 0; i < n; i++)
    slots[i] = (FfSlot){ FF_KIND_FRUIT, i };
  ff_pacman_game_remove (game, slots, n);
}

static void
test_a_deletion_can_be_undone_after_a_restart (void)
{
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_PACMAN_GAME);
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new ();
  g_autoptr (FfGame) resumed = NULL;

  ff_autosaver_set_game (autosaver, FF_GAME (game));
  add_fruit (game, FF_EDIT_HISTORY_MAX_ITEMS);
  remove_fruit (game, FF_EDIT_HISTORY_MAX_ITEMS);
  g_assert_true (flush (autosaver, NULL));
  g_assert_cmpuint (count_drafts (autosaver), ==, 0);

  resumed = resume (FF_TYPE_PACMAN_GAME, NULL);
  g_assert_cmpuint (count_fruit (resumed), ==, 0);
  ff_game_undo (resumed);
  g_assert_cmpuint (count_fruit (resumed), ==, FF_EDIT_HISTORY_MAX_ITEMS);
  g_assert_false (ff_game_can_undo (resumed));
}

static void
test_a_large_deletion_beyond_the_history_leaves_a_draft (void)
{
  const guint n_many = FF_EDIT_HISTORY_MAX_ITEMS + 1;
  g_autoptr (FfAutosaver) autosaver = new_autosaver (FF_TYPE_PACMAN_GAME);
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new ();
  g_autoptr (FfGame) pushed_out = NULL, too_large = NULL;

  ff_autosaver_set_game (autosaver, FF_GAME (game));
  add_fruit (game, 9);
  remove_fruit (game, 1);
  remove_fruit (game, 8);
  g_assert_cmpuint (count_drafts (autosaver), ==, 0);

  add_fruit (game, n_many);
  remove_fruit (game, n_many);
  ff_game_undo (FF_GAME (game));
  ff_game_redo (FF_GAME (game));
  g_assert_true (flush (autosaver, NULL));

  g_assert_cmpuint (count_drafts (autosaver), ==, 2);
  pushed_out = fetch (autosaver, 0);
  too_large = fetch (autosaver, 1);
  g_assert_cmpuint (count_fruit (pushed_out), ==, 8);
  g_assert_cmpuint (count_fruit (too_large), ==, n_many);
  g_assert_true (ff_game_is_modified (too_large));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_scored_game_is_written_without_delay);
  ff_test_add (a_change_is_autosaved);
  ff_test_add (the_first_format_opens_whole);
  ff_test_add (what_cannot_be_resumed_is_set_aside);
  ff_test_add (drafts_are_kept_until_they_are_discarded);
  ff_test_add (a_draft_is_deleted_only_once_its_game_is_kept_in_play);
  ff_test_add (a_failure_counts_once_for_each_thing_to_lose);
  ff_test_add (the_second_format_opens_with_its_history);
  ff_test_add (a_damaged_history_does_not_withhold_the_game);
  ff_test_add (two_instances_both_keep_their_games);
  ff_test_add (a_deletion_can_be_undone_after_a_restart);
  ff_test_add (a_large_deletion_beyond_the_history_leaves_a_draft);
  ff_test_add (a_title_that_the_first_format_overlooked_is_not_saved_over);
  return g_test_run ();
}
