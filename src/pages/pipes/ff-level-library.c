#include "pages/pipes/ff-level-library.h"

#include "config.h"

#include "base/ff-file.h"
#include "games/pipes/ff-level-file.h"
#include "games/pipes/ff-level-reader.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>

struct _FfLevelLibrary
{
  GObject parent_instance;

  GSettings *settings;
  FfLevelSet *own, *opened;
};

G_DEFINE_FINAL_TYPE (FfLevelLibrary, ff_level_library, G_TYPE_OBJECT)

static guint changed_signal;

static void
ff_level_library_finalize (GObject *object)
{
  FfLevelLibrary *self = FF_LEVEL_LIBRARY (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->own);
  g_clear_object (&self->opened);

  G_OBJECT_CLASS (ff_level_library_parent_class)->finalize (object);
}

static void
ff_level_library_class_init (FfLevelLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_level_library_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_LEVEL_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ff_level_library_init (FfLevelLibrary *self)
{
  g_autoptr (GFile) file = g_file_new_for_uri ("resource://" FF_RESOURCE_PATH "/map.txt");

  self->settings = ff_settings_new ("pipes");
  self->own = ff_level_set_load (file, NULL);
  g_assert (self->own != NULL);
}

/* A file that has gone is simply not at hand. The level in play does not need it. */
static void
on_reloaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfLevelLibrary) self = user_data;
  g_autoptr (FfLevelSet) set = ff_level_file_finish (result, NULL);

  if (set != NULL && self->opened == NULL)
    ff_level_library_adopt (self, set);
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
ff_level_library_get_own (FfLevelLibrary *self)
{
  return self->own;
}

FfLevelSet *
ff_level_library_get_opened (FfLevelLibrary *self)
{
  return self->opened;
}

void
ff_level_library_adopt (FfLevelLibrary *self, FfLevelSet *set)
{
  g_autofree char *uri = g_file_get_uri (ff_level_set_get_file (set));

  if (ff_level_set_is_own (set) || !g_set_object (&self->opened, set))
    return;

  g_settings_set_string (self->settings, "level-file", uri);
  g_signal_emit (self, changed_signal, 0);
}

FfLevelSet *
ff_level_library_find (FfLevelLibrary *self, int number, const FfLevel *level)
{
  if (self->opened != NULL && ff_level_set_has (self->opened, number, level))
    return self->opened;

  return ff_level_set_has (self->own, number, level) ? self->own : NULL;
}

gboolean
ff_level_set_is_own (FfLevelSet *set)
{
  return g_file_has_uri_scheme (ff_level_set_get_file (set), "resource");
}

char *
ff_level_set_get_title (FfLevelSet *set)
{
  return ff_level_set_is_own (set) ? g_strdup (_ ("Fivefold’s Levels"))
                                   : ff_file_get_display_name (ff_level_set_get_file (set));
}
