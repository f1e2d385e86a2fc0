#include "ff-test-board.h"

#include "catalog/ff-catalog.h"
#include "engine/ff-keeper.h"
#include "games/lines/ff-lines-game.h"

#define IN_PLAY "fivefold/game.resume"

static FfKeeper *
new_keeper (GType type)
{
  return ff_keeper_new ("game", type, ff_catalog_read);
}

static FfGame *
resume (GType type, GError **error)
{
  g_autoptr (FfKeeper) keeper = new_keeper (type);

  return ff_keeper_resume (keeper, error);
}

static gboolean
flush (FfKeeper *keeper, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_keeper_flush_async (keeper, ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_keeper_flush_finish (keeper, result, error);
}

static FfBoardGame *
deal_and_follow (FfKeeper *keeper, guint32 seed)
{
  FfBoardGame *game = ff_board_game_deal (FF_TYPE_LINES_GAME, FF_LINES_CLASSIC, seed);

  ff_keeper_follow (keeper, FF_GAME (game));
  return game;
}

static void
pass (FfBoardGame *game)
{
  ff_board_game_play (game, (FfMove){ FF_LINES_PASS });
}

static void
test_a_change_is_kept_unasked (void)
{
  g_autoptr (GFile) file = ff_test_file (IN_PLAY);
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_LINES_GAME);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfBoardGame) game = NULL;
  g_autoptr (FfGame) resumed = ff_keeper_resume (keeper, &error);

  g_assert_true (resumed == NULL && error == NULL);
  game = deal_and_follow (keeper, 1);
  pass (game);
  pass (game);
  ff_game_undo (FF_GAME (game));
  while (!g_file_query_exists (file, NULL))
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (flush (keeper, NULL));
  resumed = resume (FF_TYPE_LINES_GAME, NULL);
  g_assert_true (ff_game_is_modified (resumed));
  g_assert_null (ff_game_get_file (resumed));
  ff_assert_same_game (game, FF_BOARD_GAME (resumed));
}

static void
test_the_first_format_opens_whole (void)
{
  g_autoptr (GFile) file = ff_test_file (IN_PLAY);
  g_autofree char *fixture = ff_test_read_fixture ("pacman-1.resume");
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_PACMAN_GAME);
  g_autoptr (FfGame) game = NULL;
  g_autofree char *written = NULL;
  FfOrigin origin;

  ff_test_write_file (file, fixture);
  game = resume (FF_TYPE_PACMAN_GAME, NULL);
  origin = ff_game_get_origin (game);
  g_assert_cmpstr (g_file_peek_path (origin.file), ==, "/games/a b.csv");
  g_assert_true (origin.modified && origin.partly_read);

  g_file_delete (file, NULL, NULL);
  ff_keeper_follow (keeper, game);
  g_assert_true (flush (keeper, NULL));
  written = ff_test_read_file (file);
  g_assert_cmpstr (written, ==, fixture);
}

static void
test_what_cannot_be_resumed_is_set_aside (void)
{
#define HEADER "[Resume]\nVersion=1\nModified=true\nPartlyRead=false\n\n"
  static const char *const cases[][2] = {
    { "", "game.resume:1: The first lines are damaged" },
    { "[Resume]\nVersion=1\n\nP,0,1,2", "game.resume:1: The first lines are damaged" },
    { "[Resume]\nVersion=2\n\n", "game.resume:1: This file has format 2" },
    { HEADER "Fivefold,lines,1\ncolours,9", "game.resume:7: Column 2" },
    { HEADER "P,0,1,2", "game.resume:1: This is another kind of game" },
  };
  g_autoptr (GFile) file = ff_test_file (IN_PLAY);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strdup_printf (IN_PLAY ".damaged-%u", i + 1);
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

static void
test_an_unsaved_game_outlasts_untouched_ones (void)
{
  g_autoptr (GFile) file = ff_test_file (IN_PLAY);
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_LINES_GAME);
  g_autoptr (FfKeeper) next_run = NULL;
  g_autoptr (FfBoardGame) played = deal_and_follow (keeper, 1);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (FfGame) back = NULL;

  pass (played);
  g_assert_false (ff_keeper_has_unsaved (keeper));
  for (guint32 seed = 2; seed < 5; seed++)
    g_object_unref (deal_and_follow (keeper, seed));
  g_assert_true (flush (keeper, NULL));
  g_assert_true (g_file_query_exists (file, NULL));

  next_run = new_keeper (FF_TYPE_LINES_GAME);
  g_assert_true (ff_keeper_has_unsaved (next_run));
  ff_keeper_load_unsaved_async (next_run, ff_test_store_result, &result);
  ff_test_wait (&result);
  back = ff_keeper_load_unsaved_finish (next_run, result, NULL);
  ff_assert_same_game (played, FF_BOARD_GAME (back));
}

static void
test_a_failure_counts_only_with_something_to_lose (void)
{
  g_autoptr (GFile) obstacle = ff_test_file ("fivefold");
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_LINES_GAME);
  g_autoptr (FfBoardGame) game = deal_and_follow (keeper, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) resumed = NULL;

  ff_test_write_file (obstacle, "not a folder");
  g_assert_true (flush (keeper, NULL));
  pass (game);
  g_assert_false (flush (keeper, &error));
  ff_assert_contains (error->message, "game.resume: Not a directory");

  g_file_delete (obstacle, NULL, NULL);
  g_assert_true (flush (keeper, NULL));
  resumed = resume (FF_TYPE_LINES_GAME, NULL);
  ff_assert_same_game (game, FF_BOARD_GAME (resumed));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_change_is_kept_unasked);
  ff_test_add (the_first_format_opens_whole);
  ff_test_add (what_cannot_be_resumed_is_set_aside);
  ff_test_add (an_unsaved_game_outlasts_untouched_ones);
  ff_test_add (a_failure_counts_only_with_something_to_lose);
  return g_test_run ();
}
