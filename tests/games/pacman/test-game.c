#include "ff-test.h"

#include "catalog/ff-formats.h"
#include "games/pacman/planner/ff-planner-task.h"

#define GAME FF_HEADER ",1,2\nP,0,1,2,0,1,1\nF,7,1,2.001,0,1\nF,x,1.001,2,0,1\n"

static void
assert_writes (gpointer game, const char *expected)
{
  g_autofree char *text = ff_test_write (game);

  g_assert_cmpstr (text, ==, expected);
}

/* Adds up to three items, or removes or moves about a third of all. */
static void
edit_at_random (FfPacmanGame *game, GRand *random)
{
  const FfScene *scene = ff_pacman_game_get_scene (game);
  const FfGpsLocation location = { g_rand_double_range (random, -80, 80),
                                   g_rand_double_range (random, -80, 80) };
  FfSlot slots[100];
  FfItem items[G_N_ELEMENTS (slots)];
  guint n_slots = 0;
  int choice;

  for (FfSlot slot = { 0 }; slot.kind < FF_N_KINDS; slot.kind++)
    for (slot.index = 0; slot.index < ff_scene_count (scene, slot.kind); slot.index++)
      if (g_rand_int_range (random, 0, 3) == 0)
        {
          items[n_slots] = *ff_scene_get (scene, slot.kind, slot.index);
          items[n_slots].location = location;
          slots[n_slots++] = slot;
        }

  choice = n_slots > 0 ? g_rand_int_range (random, 0, 4) : 0;
  if (choice == 0)
    ff_pacman_game_add (game, g_rand_boolean (random) ? FF_KIND_PACMAN : FF_KIND_FRUIT,
                        (FfGpsLocation[]){ location, { 1, 2 }, { 3, 4 } },
                        g_rand_int_range (random, 1, 4));
  else if (choice == 1)
    ff_pacman_game_remove (game, slots, n_slots);
  else if (choice == 2)
    ff_pacman_game_swap_axes (game);
  else
    ff_pacman_game_replace (game, slots, items, n_slots);
}

static void
test_undo_and_redo_retrace_every_state (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int round = 0; round < 200; round++)
    {
      FfPacmanGame *game = ff_test_load (GAME);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

      for (g_ptr_array_add (states, ff_test_write (game)); states->len <= 30;
           g_ptr_array_add (states, ff_test_write (game)))
        edit_at_random (game, random);

      for (guint i = states->len - 1; i > 0; i--)
        {
          ff_game_undo (FF_GAME (game));
          assert_writes (game, states->pdata[i - 1]);
        }
      g_assert_false (ff_game_can_undo (FF_GAME (game)) || ff_game_is_modified (FF_GAME (game)));

      for (guint i = 1; i < states->len; i++)
        {
          ff_game_redo (FF_GAME (game));
          assert_writes (game, states->pdata[i]);
        }
      g_assert_false (ff_game_can_redo (FF_GAME (game)));
      g_assert_finalize_object (game);
    }
}

static void
test_a_new_item_keeps_pace_and_has_a_free_id (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load ("P,0,1,2,0,9,4\nF,7,1,2.001\nF,x,1.001,2");

  ff_pacman_game_add (game, FF_KIND_FRUIT, &(FfGpsLocation){ 3, 4 }, 1);
  ff_pacman_game_add (game, FF_KIND_PACMAN, &(FfGpsLocation){ 5, 6 }, 1);
  assert_writes (
      game, FF_HEADER
      ",2,3\nP,0,1,2,0,9,4\nP,1,5,6,0,9,1\nF,7,1,2.001,0,1\nF,x,1.001,2,0,1\nF,8,3,4,0,1\n");
}

static void
test_a_team_counts_from_one (void)
{
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new ();

  ff_pacman_game_add_team (game, 2, (FfGpsLocation){ 1, 2 }, 1.4, 1);
  ff_pacman_game_add_team (game, 1, (FfGpsLocation){ 3, 4 }, 5, 1);
  assert_writes (game, FF_HEADER ",3,0\nP,1,1,2,0,1.4,0\nP,2,1,2,0,1.4,0\nP,3,3,4,0,5,0\n");
}

static void
test_one_more_pacman_is_like_most (void)
{
  g_autoptr (FfPacmanGame) game =
      ff_test_load ("P,Ann,1,2,0,1.4,0\nP,Ben,1,2,0,1.4,0\nP,Joe,1,2,0,0.8,0\n");

  ff_pacman_game_extend_team (game);
  assert_writes (
      game,
      FF_HEADER ",4,0\nP,Ann,1,2,0,1.4,0\nP,Ben,1,2,0,1.4,0\nP,Joe,1,2,0,0.8,0\nP,4,1,2,0,1.4,0\n");
}

static void
test_cannot_grow_beyond_what_opens (void)
{
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new ();

  for (int i = 0; i < 1000; i++)
    g_assert_true (ff_pacman_game_add (game, FF_KIND_PACMAN, &(FfGpsLocation){ 0 }, 1));
  g_assert_false (ff_pacman_game_add (game, FF_KIND_PACMAN, &(FfGpsLocation){ 0 }, 1));
}

static void
test_an_edit_that_changes_nothing_is_none (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);

  ff_pacman_game_replace (game, &(FfSlot){ FF_KIND_FRUIT, 1 },
                          ff_scene_get (ff_pacman_game_get_scene (game), FF_KIND_FRUIT, 1), 1);
  g_assert_false (ff_game_can_undo (FF_GAME (game)));
}

static gboolean
plan (FfPacmanGame *game, gboolean edit_meanwhile)
{
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  ff_planner_task_run_async (game, NULL, work, ff_test_store_result, &result);
  if (edit_meanwhile)
    ff_pacman_game_remove (game, &(FfSlot){ FF_KIND_FRUIT, 0 }, 1);
  ff_test_wait (&result);
  return ff_planner_task_run_finish (game, result, NULL);
}

static void
test_a_search_that_an_edit_overtakes_gives_no_plan (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);

  g_assert_true (plan (game, FALSE));
  g_assert_nonnull (ff_pacman_game_get_plan (game));
  ff_pacman_game_swap_axes (game);
  g_assert_null (ff_pacman_game_get_plan (game));

  g_assert_false (plan (game, TRUE));
  g_assert_null (ff_pacman_game_get_plan (game));
}

static void
test_saves_the_game_as_it_was_asked (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);
  g_autoptr (GFile) file = ff_test_file ("game.csv");
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *asked = NULL;
  g_autofree char *saved = NULL;

  ff_pacman_game_swap_axes (game);
  asked = ff_test_write (game);
  ff_test_save_async (FF_GAME (game), file, NULL, work, ff_test_store_result, &result);
  ff_pacman_game_remove (game, &(FfSlot){ FF_KIND_FRUIT, 0 }, 1);
  ff_test_wait (&result);

  g_assert_true (ff_format_save_finish (result, NULL));
  saved = ff_test_read_file (file);
  g_assert_cmpstr (saved, ==, asked);
  g_assert_true (ff_game_is_modified (FF_GAME (game)));

  ff_game_undo (FF_GAME (game));
  g_assert_false (ff_game_is_modified (FF_GAME (game)));

  /* As many steps from the start as the saved state, but another one. */
  ff_game_undo (FF_GAME (game));
  ff_pacman_game_remove (game, &(FfSlot){ FF_KIND_FRUIT, 0 }, 1);
  g_assert_true (ff_game_is_modified (FF_GAME (game)));
}

static void
test_a_stopped_save_writes_nothing (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);
  g_autoptr (GFile) file = ff_test_file ("game.csv");
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  ff_pacman_game_swap_axes (game);
  g_cancellable_cancel (G_CANCELLABLE (work));
  ff_test_save_async (FF_GAME (game), file, NULL, work, ff_test_store_result, &result);
  ff_test_wait (&result);

  g_assert_false (ff_format_save_finish (result, NULL));
  g_assert_false (g_file_query_exists (file, NULL));
  g_assert_true (ff_game_is_modified (FF_GAME (game)));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (undo_and_redo_retrace_every_state);
  ff_test_add (a_new_item_keeps_pace_and_has_a_free_id);
  ff_test_add (a_team_counts_from_one);
  ff_test_add (one_more_pacman_is_like_most);
  ff_test_add (cannot_grow_beyond_what_opens);
  ff_test_add (an_edit_that_changes_nothing_is_none);
  ff_test_add (a_search_that_an_edit_overtakes_gives_no_plan);
  ff_test_add (saves_the_game_as_it_was_asked);
  ff_test_add (a_stopped_save_writes_nothing);
  return g_test_run ();
}
