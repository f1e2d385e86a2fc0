#include "base/io/ff-file.h"
#include "ff-test-chaser.h"
#include "ff-test.h"
#include "games/pacman/chase/ff-arena-list.h"

static void
test_each_loads_clean_and_is_found_again (void)
{
  for (int i = 0; i < FF_N_ARENAS; i++)
    {
      g_autoptr (FfPacmanGame) game = ff_arena_list_load (i);
      g_autofree char *text = ff_test_write (game);
      g_autoptr (FfPacmanGame) saved = ff_test_load (text);
      g_autoptr (FfArena) arena = ff_arena_new (ff_pacman_game_get_scene (saved), NULL);

      g_assert_null (ff_game_get_warnings (FF_GAME (game)));
      g_assert_true (ff_file_is_resource (ff_game_get_file (FF_GAME (game))));
      g_assert_false (ff_game_is_modified (FF_GAME (game)));
      g_assert_cmpint (ff_arena_list_find (arena), ==, i);
    }
}

/* Scores are stored under an arena's id, so editing a released arena would lose them. */
static void
test_the_ids_never_change (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA1);

  for (int i = 0; i < FF_N_ARENAS; i++)
    g_checksum_update (sum, (const guchar *) ff_arena_get_id (ff_arena_list_get (i)), -1);
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "d926a737eefd1638f402723a6da02fa46148ace1");
}

static void
test_an_edited_arena_is_not_built_in (void)
{
  g_autoptr (FfPacmanGame) game = ff_arena_list_load (0);
  g_autoptr (FfArena) arena = NULL;

  ff_pacman_game_remove (game, &(FfSlot){ FF_KIND_FRUIT, 3 }, 1);
  arena = ff_arena_new (ff_pacman_game_get_scene (game), NULL);
  g_assert_cmpint (ff_arena_list_find (arena), ==, -1);
}

static void
test_the_first_is_safe_and_has_fruit_ahead (void)
{
  FfArena *arena = ff_arena_list_get (0);
  g_autoptr (FfChase) chase = ff_chase_new (arena, ff_arena_get_offered_start (arena));

  g_assert_cmpuint (ff_scene_count (ff_arena_get_scene (arena), FF_KIND_GHOST), ==, 0);
  g_assert_cmpuint (ff_scene_count (ff_arena_get_scene (arena), FF_KIND_BOX), ==, 0);
  while (chase->tick < 50)
    ff_chase_tick (chase, 90);
  g_assert_cmpuint (chase->score.n_fruit, >=, 8);
}

static void
test_each_can_be_finished_by_keys (void)
{
  for (int i = 0; i < FF_N_ARENAS; i++)
    {
      g_autoptr (FfChase) chase = ff_test_play_chase (ff_arena_list_get (i), 1);

      g_test_message ("%s", ff_arena_list_get_name (i));
      g_assert_true (ff_test_can_reach_all_fruit (chase->arena, 14));
      g_assert_cmpuint (chase->n_fruit_left, ==, 0);
      g_assert_cmpint (chase->tick, >=, 300);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (each_loads_clean_and_is_found_again);
  ff_test_add (the_ids_never_change);
  ff_test_add (an_edited_arena_is_not_built_in);
  ff_test_add (the_first_is_safe_and_has_fruit_ahead);
  ff_test_add (each_can_be_finished_by_keys);
  return g_test_run ();
}
