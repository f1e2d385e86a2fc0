#include "app/ff-names.h"

#include "config.h"

#include "app/ff-pages.h"
#include "base/io/ff-file.h"

#include <glib/gi18n.h>

GFile *
ff_example_get (const char *name)
{
  g_autoptr (GFile) folder = g_file_new_for_uri ("resource://" FF_RESOURCE_PATH "/examples");

  return g_file_get_child (folder, name);
}

gboolean
ff_example_is (GFile *file)
{
  return g_file_has_uri_scheme (file, "resource");
}

char *
ff_names_get_title (FfGame *game)
{
  if (ff_game_get_file (game) != NULL)
    return ff_file_get_display_name (ff_game_get_file (game));

  return g_strdup (_ (FF_PAGES[ff_pages_find_for (game)].untitled));
}

char *
ff_names_get_subtitle (FfGame *game)
{
  GFile *file = ff_game_get_file (game);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;

  if (folder == NULL || ff_file_is_from_portal (folder))
    return g_strdup (g_get_application_name ());

  return ff_example_is (file) ? g_strdup (_ ("Example")) : ff_file_get_display_name (folder);
}

gboolean
ff_names_is_users_own (FfGame *game)
{
  GFile *file = ff_game_get_file (game);

  return ff_game_is_modified (game) || ff_game_can_redo (game) ||
         (file != NULL && !ff_example_is (file));
}
