#include "pages/pipes/levels/ff-level-library.h"

#include "config.h"

#include "base/ff-text.h"
#include "base/io/ff-file.h"
#include "games/pipes/levels/ff-level-file.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>

struct _FfLevelLibrary
{
  GObject parent_instance;

  GSettings *settings;
  FfLevelSet *built_in, *opened;
};

G_DEFINE_FINAL_TYPE (FfLevelLibrary, ff_level_library, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void
ff_level_library_finalize (GObject *object)
{
  FfLevelLibrary *self = FF_LEVEL_LIBRARY (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->built_in);
  g_clear_object (&self->opened);

  G_OBJECT_CLASS (ff_level_library_parent_class)->finalize (object);
}

static void
ff_level_library_class_init (FfLevelLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_level_library_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_LEVEL_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", FF_TYPE_LEVEL_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ff_level_library_init (FfLevelLibrary *self)
{
  g_autoptr (GFile) file = g_file_new_for_uri ("resource://" FF_RESOURCE_PATH "/map.txt");

  self->settings = ff_settings_new ("pipes");
  self->built_in = ff_level_file_load (file, NULL);
  g_assert (self->built_in != NULL);
}

/* A missing file is not an error, because it may be back at the next start. */
static void
on_reloaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfLevelLibrary) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfLevelSet) set = ff_level_file_finish (result, &error);

  if (self->opened != NULL)
    return;

  if (set != NULL)
    ff_level_library_set_opened (self, set);
  else if (error->domain == FF_INPUT_ERROR)
    {
      g_settings_reset (self->settings, "level-file");
      g_signal_emit (self, failed_signal, 0, error->message);
    }
}

FfLevelLibrary *
ff_level_library_new (void)
{
  FfLevelLibrary *self = g_object_new (FF_TYPE_LEVEL_LIBRARY, NULL);
  g_autofree char *uri = g_settings_get_string (self->settings, "level-file");
  g_autoptr (GFile) file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  if (file != NULL)
    ff_level_file_load_async (file, on_reloaded, g_object_ref (self));
  return self;
}

FfLevelSet *
ff_level_library_get_built_in (FfLevelLibrary *self)
{
  g_return_val_if_fail (FF_IS_LEVEL_LIBRARY (self), NULL);

  return self->built_in;
}

FfLevelSet *
ff_level_library_get_opened (FfLevelLibrary *self)
{
  g_return_val_if_fail (FF_IS_LEVEL_LIBRARY (self), NULL);

  return self->opened;
}

void
ff_level_library_set_opened (FfLevelLibrary *self, FfLevelSet *set)
{
  g_return_if_fail (FF_IS_LEVEL_LIBRARY (self));
  g_return_if_fail (ff_level_set_get_file (set) != NULL);

  g_autofree char *uri = g_file_get_uri (ff_level_set_get_file (set));

  if (ff_level_library_is_built_in (set) || !g_set_object (&self->opened, set))
    return;

  g_settings_set_string (self->settings, "level-file", uri);
  g_signal_emit (self, changed_signal, 0);
}

void
ff_level_library_open_from_game (FfLevelLibrary *self, FfPipesGame *game)
{
  g_return_if_fail (FF_IS_LEVEL_LIBRARY (self));

  FfLevelSet *set = ff_pipes_game_get_level_set (game);

  if (set == NULL || set == self->opened)
    return;

  /* A set that was just read has no file yet, and takes the game's. */
  if (ff_level_set_get_file (set) == NULL)
    ff_level_set_set_file (set, ff_game_get_file (FF_GAME (game)));
  else if (self->opened != NULL &&
           g_file_equal (ff_level_set_get_file (set), ff_level_set_get_file (self->opened)))
    {
      ff_pipes_game_set_level_set (game, NULL);
      return;
    }

  ff_level_library_set_opened (self, set);
}

FfLevelSet *
ff_level_library_find (FfLevelLibrary *self, FfPipesGame *game)
{
  g_return_val_if_fail (FF_IS_LEVEL_LIBRARY (self), NULL);

  const FfPipesPosition *position =
      FF_PIPES_POSITION (ff_board_game_get_position (FF_BOARD_GAME (game)));
  FfLevel level;
  gboolean is_built_in;

  if (ff_pipes_game_get_level_set (game) != NULL)
    return ff_pipes_game_get_level_set (game);
  if (position->number == 0)
    return NULL;

  level = ff_pipes_get_level (position);
  is_built_in = ff_level_set_has (self->built_in, position->number, &level);

  /* The opened set may be a copy of the built-in one. A game without a file came from the built-in
   * set. */
  if (is_built_in && ff_game_get_file (FF_GAME (game)) == NULL)
    return self->built_in;
  if (self->opened != NULL && ff_level_set_has (self->opened, position->number, &level))
    return self->opened;
  return is_built_in ? self->built_in : NULL;
}

gboolean
ff_level_library_is_built_in (FfLevelSet *set)
{
  return g_file_has_uri_scheme (ff_level_set_get_file (set), "resource");
}

char *
ff_level_library_get_title (FfLevelSet *set)
{
  g_autofree char *name = NULL;
  g_autofree char *excerpt = NULL;

  if (ff_level_library_is_built_in (set))
    return g_strdup (_ ("Fivefold’s Levels"));

  name = ff_file_get_display_name (ff_level_set_get_file (set));
  excerpt = ff_text_excerpt (name);
  return ff_name_isolate (excerpt);
}
