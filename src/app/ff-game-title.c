#include "app/ff-game-title.h"

#include "app/ff-pages.h"
#include "base/io/ff-file.h"

#include <glib/gi18n.h>

char *
ff_game_get_title (FfGame *game)
{
  if (ff_game_get_file (game) != NULL)
    return ff_file_get_display_name (ff_game_get_file (game));

  return g_strdup (_ (FF_PAGES[ff_pages_find_for (G_OBJECT_TYPE (game))].untitled));
}

char *
ff_game_get_subtitle (FfGame *game)
{
  GFile *file = ff_game_get_file (game);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;

  if (folder == NULL || ff_file_is_from_portal (folder))
    return g_strdup (g_get_application_name ());

  return ff_file_is_resource (file) ? g_strdup (_ ("Example")) : ff_file_get_display_name (folder);
}
