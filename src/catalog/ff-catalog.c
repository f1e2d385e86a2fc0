#include "catalog/ff-catalog.h"

#include "base/ff-file.h"
#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/ff-scene-reader.h"

#include <glib/gi18n.h>

/* The first that recognises a file reads it. */
static const struct
{
  gboolean (*recognise) (const FfSource *source);
  FfGame *(*read) (FfSource *source, FfWork *work, GError **error);
} GAMES[] = {
  { ff_scene_recognise, ff_pacman_game_read },
};

static void
refuse_unknown (const FfSource *source, GError **error)
{
  const char *text = source->text->str;
  gboolean is_empty = text[strspn (text, " \t\n")] == '\0';

  ff_source_refuse (
      source, 1, error, "%s %s", is_empty ? _ ("The file is empty.") : _ ("This is not a game."),
      _ ("Fivefold opens Pacman games: CSV files with the columns Type, id, Lat and Lon."));
}

FfGame *
ff_catalog_read (FfSource *source, GFile *file, FfWork *work, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (GAMES); i++)
    if (GAMES[i].recognise (source))
      {
        FfGame *game = GAMES[i].read (source, work, error);

        if (game != NULL)
          ff_game_set_origin (game, source, file);
        return game;
      }

  refuse_unknown (source, error);
  return NULL;
}

FfGame *
ff_catalog_load (GFile *file, FfWork *work, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (file);
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, work, error);

  return source != NULL ? ff_catalog_read (source, file, work, error) : NULL;
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer file, GCancellable *work)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = ff_catalog_load (file, FF_WORK (work), &error);

  if (!g_task_set_return_on_cancel (task, FALSE))
    return;

  if (game != NULL)
    g_task_return_pointer (task, g_steal_pointer (&game), g_object_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
ff_catalog_load_async (GFile *file, FfWork *work, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = ff_work_new_task (work, NULL, callback, user_data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

FfGame *
ff_catalog_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
