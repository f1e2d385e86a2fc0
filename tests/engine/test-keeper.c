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

static FfBoardGame *
fetch (FfKeeper *keeper, guint index)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_keeper_fetch_async (keeper, g_array_index (ff_keeper_get_shelf (keeper), gint64, index),
                         ff_test_store_result, &result);
  ff_test_wait (&result);
  return FF_BOARD_GAME (ff_keeper_fetch_finish (keeper, result, NULL));
}

/* As the next run would find it. */
static void
assert_shelf (const guint32 *seeds, guint n_seeds)
{
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_LINES_GAME);

  g_assert_cmpuint (ff_keeper_get_shelf (keeper)->len, ==, n_seeds);
  for (guint i = 0; i < n_seeds; i++)
    {
      g_autoptr (FfBoardGame) game = fetch (keeper, i);

      g_assert_cmpuint (ff_board_game_get_position (game)->seed, ==, seeds[i]);
      g_assert_true (ff_game_can_undo (FF_GAME (game)));
    }
}

static void
play (FfKeeper *keeper, guint32 seed, int n_passes)
{
  g_autoptr (FfBoardGame) game = deal_and_follow (keeper, seed);

  for (int i = 0; i < n_passes; i++)
    pass (game);
}

static void
test_the_shelf_has_the_last_ten_that_can_be_played_on (void)
{
  g_autoptr (GFile) file = ff_test_file (IN_PLAY);
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_LINES_GAME);

  for (guint32 seed = 1; seed <= 12; seed++)
    {
      play (keeper, seed, 1);
      play (keeper, 100, 0);
      play (keeper, 200, 1000);
      if (seed % 5 == 0)
        g_assert_true (flush (keeper, NULL));
    }

  g_assert_true (flush (keeper, NULL));
  g_assert_true (g_file_query_exists (file, NULL));
  assert_shelf ((guint32[]){ 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }, FF_KEEPER_SHELF_SIZE);
}

static void
test_a_game_leaves_the_shelf_only_once_it_is_kept_in_play (void)
{
  g_autoptr (GFile) file = ff_test_file (IN_PLAY);
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_LINES_GAME);
  g_autoptr (FfBoardGame) back = NULL;

  play (keeper, 1, 1);
  play (keeper, 2, 1);
  g_assert_true (flush (keeper, NULL));
  back = fetch (keeper, 0);
  ff_keeper_follow (keeper, FF_GAME (back));

  g_file_delete (file, NULL, NULL);
  g_file_make_directory (file, NULL, NULL);
  g_assert_false (flush (keeper, NULL));
  assert_shelf ((guint32[]){ 1, 2 }, 2);

  g_file_delete (file, NULL, NULL);
  g_assert_true (flush (keeper, NULL));
  assert_shelf ((guint32[]){ 2 }, 1);
}

static void
test_a_failure_counts_once_for_each_thing_to_lose (void)
{
  g_autoptr (GFile) obstacle = ff_test_file ("fivefold");
  g_autoptr (FfKeeper) keeper = new_keeper (FF_TYPE_LINES_GAME);
  g_autoptr (FfBoardGame) game = deal_and_follow (keeper, 1);
  g_autoptr (FfBoardGame) unwritten = NULL;
  g_autoptr (GError) error = NULL;

  ff_test_write_file (obstacle, "not a folder");
  g_assert_true (flush (keeper, NULL));
  pass (game);
  g_assert_true (ff_keeper_is_behind (keeper));
  g_assert_false (flush (keeper, &error));
  ff_assert_contains (error->message, "game.resume: Not a directory");
  g_assert_true (flush (keeper, NULL));
  g_assert_false (ff_keeper_is_behind (keeper));

  play (keeper, 2, 0);
  g_assert_false (flush (keeper, NULL));
  unwritten = fetch (keeper, 0);
  g_assert_true (unwritten == game);

  g_file_delete (obstacle, NULL, NULL);
  g_assert_true (flush (keeper, NULL));
  assert_shelf ((guint32[]){ 1 }, 1);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_change_is_kept_unasked);
  ff_test_add (the_first_format_opens_whole);
  ff_test_add (what_cannot_be_resumed_is_set_aside);
  ff_test_add (the_shelf_has_the_last_ten_that_can_be_played_on);
  ff_test_add (a_game_leaves_the_shelf_only_once_it_is_kept_in_play);
  ff_test_add (a_failure_counts_once_for_each_thing_to_lose);
  return g_test_run ();
}
