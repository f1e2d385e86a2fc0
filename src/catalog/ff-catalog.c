#include "catalog/ff-catalog.h"

#include "base/ff-text.h"
#include "base/io/ff-file.h"
#include "games/grids/ff-grids-game.h"
#include "games/lines/ff-lines-game.h"
#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-scene-reader.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/levels/ff-level-reader.h"
#include "games/samegame/ff-same-game.h"
#include "games/samegame/ff-same-text.h"

#include <glib/gi18n.h>

typedef struct
{
  GType (*get_type) (void);

  /* Its own kind of file, if it has one besides the saves that all board games share. */
  gboolean (*recognise) (const FfSource *source);
  FfGameReader read;

  /* The clean form of that file, unless it is what saving the game writes. */
  GBytes *(*tidy) (const FfSource *source, GError **error);
} Entry;

/* The first that recognises a file reads it. */
static const Entry GAMES[] = {
  { ff_pacman_game_get_type, ff_scene_recognise, ff_pacman_game_read },
  { ff_pipes_game_get_type, ff_level_set_recognise, ff_pipes_game_read, ff_level_set_tidy },
  { ff_same_game_get_type, ff_same_text_recognise, ff_same_text_read, ff_same_text_tidy },
  { ff_lines_game_get_type },
  { ff_grids_game_get_type },
};

GType
ff_catalog_get_board_game (guint n)
{
  for (guint i = 0; i < G_N_ELEMENTS (GAMES); i++)
    if (g_type_is_a (GAMES[i].get_type (), FF_TYPE_BOARD_GAME) && n-- == 0)
      return GAMES[i].get_type ();

  return G_TYPE_INVALID;
}

static FfGame *
read_save (FfSource *source, FfWork *work, GError **error)
{
  g_autoptr (FfSaveReader) reader = ff_save_reader_new (source, work);
  g_autofree char *name = ff_text_excerpt (ff_save_reader_get_name (reader));
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    if (g_str_equal (name, ff_board_game_type_get_rules (type)->name))
      return (FfGame *) ff_board_game_read (type, reader, error);

  ff_save_reader_refuse (reader, _ ("“%s” is not a game that this version of Fivefold can open."),
                         name);
  ff_save_reader_finish (reader, error);
  return NULL;
}

static FfGame *
refuse_unknown (FfSource *source, FfWork *work, GError **error)
{
  const char *text = source->text->str;
  gboolean is_empty = text[strspn (text, " \t\n")] == '\0';

  ff_source_refuse (
      source, 1, error, "%s %s", is_empty ? _ ("The file is empty.") : _ ("This is not a game."),
      _ ("Fivefold opens its own saved games, Pacman games (CSV with the columns "
         "Type, id, Lat and Lon), Pipes levels (map.txt) and SameGame positions (lines of digits)."));
  return NULL;
}

static const Entry *
recognise (const FfSource *source)
{
  static const Entry save = { .read = read_save };
  static const Entry unknown = { .read = refuse_unknown };

  if (ff_save_reader_recognise (source))
    return &save;

  for (guint i = 0; i < G_N_ELEMENTS (GAMES); i++)
    if (GAMES[i].recognise != NULL && GAMES[i].recognise (source))
      return &GAMES[i];

  return &unknown;
}

FfGame *
ff_catalog_read (FfSource *source, FfWork *work, GError **error)
{
  FfGame *game = recognise (source)->read (source, work, error);

  if (game != NULL)
    {
      ff_game_set_warnings (game, source);
      ff_game_set_file_state (game, (FfFileState){ .partly_read = source->partly_read });
    }

  return game;
}

GBytes *
ff_catalog_tidy (FfSource *source, GError **error)
{
  const Entry *entry = recognise (source);
  g_autoptr (FfGame) game = NULL;

  if (entry->tidy != NULL)
    return entry->tidy (source, error);

  game = entry->read (source, NULL, error);
  return game != NULL ? ff_game_write (game, NULL, error) : NULL;
}

FfGame *
ff_catalog_load (GFile *file, const char *encoding, FfWork *work, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (file);
  g_autofree char *etag = ff_file_query_etag (file);
  g_autoptr (FfSource) source =
      ff_source_new_from_file_with_encoding (name, file, encoding, work, error);
  FfGame *game = source != NULL ? ff_catalog_read (source, work, error) : NULL;

  if (game != NULL)
    ff_game_set_file_state (game, (FfFileState){ file, etag, source->partly_read });
  return game;
}

static void
load_in_thread (GTask *task, gpointer file, gpointer encoding, GCancellable *work)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = ff_catalog_load (file, encoding, FF_WORK (work), &error);

  if (!g_task_set_return_on_cancel (task, FALSE))
    return;

  if (game != NULL)
    g_task_return_pointer (task, g_steal_pointer (&game), g_object_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
ff_catalog_load_async (GFile *file,
                       const char *encoding,
                       FfWork *work,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = ff_work_new_task (work, file, callback, user_data);

  g_task_set_task_data (task, g_strdup (encoding), g_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

FfGame *
ff_catalog_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
