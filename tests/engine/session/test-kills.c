/* Kills a process that saves and autosaves without pause. This program is also that process. */

#include "ff-test.h"

#include "catalog/ff-formats.h"
#include "engine/session/ff-autosaver.h"

#include <stdio.h>

#define N_KILLS 200
#define N_FRUIT 300
#define TEMPORARY_PREFIX ".fivefold-"

/* Each generation has a fruit more than the last. */
static FfGame *
make_generation (guint generation)
{
  g_autofree FfGpsLocation *places = g_new (FfGpsLocation, N_FRUIT + generation);
  FfPacmanGame *game = ff_pacman_game_new ();

  for (guint i = 0; i < N_FRUIT + generation; i++)
    places[i] = (FfGpsLocation){ 32 + i / 7e4, 35 };
  ff_pacman_game_add (game, FF_KIND_FRUIT, places, N_FRUIT + generation);
  return FF_GAME (game);
}

static FfAutosaver *
new_autosaver (void)
{
  return ff_autosaver_new ("pacman", FF_TYPE_PACMAN_GAME, FF_FORMATS);
}

static void
save_and_keep (FfGame *game, GFile *file, FfAutosaver *autosaver)
{
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) saved = NULL, kept = NULL;

  ff_test_save_async (game, file, NULL, work, ff_test_store_result, &saved);
  ff_autosaver_flush_async (autosaver, ff_test_store_result, &kept);
  ff_test_wait (&saved);
  ff_test_wait (&kept);
  g_assert_true (ff_format_save_finish (saved, NULL));
  g_assert_true (ff_autosaver_flush_finish (autosaver, kept, NULL));
}

/* Prints the number of each generation, once both files have it. */
G_NORETURN static void
be_victim (const char *path)
{
  GFile *file = g_file_new_for_path (path);
  FfAutosaver *autosaver = new_autosaver ();

  for (guint generation = 0;; generation++)
    {
      g_autoptr (FfGame) game = make_generation (generation);

      ff_autosaver_set_game (autosaver, game);
      save_and_keep (game, file, autosaver);
      g_print ("%u\n", generation);
    }
}

/* Returns the last generation that it was known to have written. */
static guint
kill_a_victim (GFile *file, double share_of_two_rounds)
{
  g_autoptr (GSubprocess) victim =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "--victim",
                        g_file_peek_path (file), NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  gint64 first_time = 0;
  guint n_lines = 0;
  char *line;

  while ((line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL)
    {
      g_free (line);
      if (++n_lines == 1)
        first_time = g_get_monotonic_time ();
      if (n_lines != 3)
        continue;

      g_usleep ((gulong) (share_of_two_rounds * (g_get_monotonic_time () - first_time)));
      g_subprocess_force_exit (victim);
    }

  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
  return n_lines - 1;
}

static void
assert_old_or_new (FfGame *found, guint generation)
{
  g_autoptr (FfGame) old = make_generation (generation), new = make_generation (generation + 1);
  g_autofree char *old_text = ff_test_write (old), *new_text = ff_test_write (new);
  g_autofree char *text = ff_test_write (found);

  g_assert_true (g_str_equal (text, old_text) || g_str_equal (text, new_text));
}

/* Deletes them too. */
static guint
count_unfinished_files (GFile *file)
{
  g_autofree char *path = g_path_get_dirname (g_file_peek_path (file));
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      count += g_str_has_prefix (name, TEMPORARY_PREFIX) && remove (child) == 0;
    }

  return count;
}

static void
test_every_file_is_the_old_one_or_the_new_one (void)
{
  g_autoptr (GFile) file = ff_test_file ("game.csv"),
                    kept = ff_test_file ("fivefold/pacman.resume");
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  guint n_cut_short = 0;

  for (int i = 0; i < N_KILLS; i++)
    {
      const guint generation = kill_a_victim (file, g_rand_double (random));
      g_autoptr (GError) error = NULL;
      g_autoptr (FfAutosaver) autosaver = new_autosaver ();
      g_autoptr (FfGame) saved = ff_format_load (FF_FORMATS, file, NULL, NULL, &error);
      g_autoptr (FfGame) resumed = error == NULL ? ff_autosaver_resume (autosaver, &error) : NULL;

      g_assert_no_error (error);
      assert_old_or_new (saved, generation);
      assert_old_or_new (resumed, generation);
      n_cut_short += count_unfinished_files (file) + count_unfinished_files (kept) > 0;
    }

  g_test_message ("%u of %d kills came in the middle of a write", n_cut_short, N_KILLS);
  g_assert_cmpuint (n_cut_short, >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--victim"))
    be_victim (argv[2]);

  ff_test_init (&argc, &argv);
  ff_test_add (every_file_is_the_old_one_or_the_new_one);
  return g_test_run ();
}
