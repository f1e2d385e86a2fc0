#include "ff-test.h"

#include "catalog/ff-formats.h"
#include "engine/ff-storage.h"

#include <glib/gstdio.h>
#include <locale.h>

FfSource *
ff_test_source (const char *bytes, gssize length, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new (bytes, length < 0 ? strlen (bytes) : (gsize) length);

  return ff_source_new ("t.csv", contents, error);
}

FfGame *
ff_test_try_load (const char *text, GError **error)
{
  g_autoptr (FfSource) source = ff_test_source (text, -1, error);

  return source != NULL
             ? ff_format_read (ff_format_find_by_content (FF_FORMATS, source), source, NULL, error)
             : NULL;
}

FfPacmanGame *
ff_test_load (const char *text)
{
  g_autoptr (GError) error = NULL;
  FfGame *game = ff_test_try_load (text, &error);

  g_assert_no_error (error);
  return FF_PACMAN_GAME (game);
}

void
ff_test_save_async (FfGame *game,
                    GFile *file,
                    const char *etag,
                    FfWork *work,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  ff_format_save_async (ff_format_find_by_use (FF_FORMATS, G_OBJECT_TYPE (game), FF_FORMAT_SAVE),
                        game, file, etag, work, callback, user_data);
}

FfPacmanGame *
ff_test_scatter_fruit (const char *rows, int n_fruit)
{
  g_autoptr (GString) csv = g_string_new (rows);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < n_fruit; i++)
    g_string_append_printf (csv, "F,%d,%de-6,%de-6\n", i, g_rand_int_range (random, 0, 10000),
                            g_rand_int_range (random, 0, 10000));

  return ff_test_load (csv->str);
}

char *
ff_test_write (gpointer game)
{
  g_autoptr (GBytes) bytes = ff_game_write (game, NULL, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
ff_test_store_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_set_object ((GAsyncResult **) user_data, result);
}

void
ff_test_wait (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
static char *folder;

static void
remove_tree (gpointer path)
{
  g_autoptr (GDir) files =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }

  g_remove (path);
}

GFile *
ff_test_file (const char *name)
{
  if (g_mkdir (folder, 0700) == 0)
    g_test_queue_destroy (remove_tree, folder);

  return g_file_new_build_filename (folder, name, NULL);
}

void
ff_test_write_file (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (ff_storage_write (file, bytes, NULL));
}

char *
ff_test_read_fixture (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL));

  return ff_test_read_file (file);
}

char *
ff_test_read_file (GFile *file)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_load_contents (file, NULL, &text, NULL, NULL, &error);
  g_assert_no_error (error);
  return text;
}

void
ff_test_init (int *argc, char ***argv)
{
  g_autofree char *unique = g_uuid_string_random ();

  folder = g_strconcat (g_get_tmp_dir (), "/fivefold-", unique, NULL);
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  g_setenv ("XDG_CACHE_HOME", folder, TRUE);
  g_setenv ("GIO_USE_PROXY_RESOLVER", "dummy", TRUE);
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, NULL);
}
