#include "app/ff-pages.h"

#include "base/io/ff-file.h"
#include "pages/grids/ff-grids-page.h"
#include "pages/lines/ff-lines-page.h"
#include "pages/pacman/ff-pacman-page.h"
#include "pages/pipes/ff-pipes-page.h"
#include "pages/samegame/ff-same-page.h"

#include <glib/gi18n.h>

const FfPageInfo FF_PAGES[] = {
  { "pacman", N_ ("Pacman"), N_ ("Untitled"), "ff-pacman-symbolic", ff_pacman_page_get_type,
    "orchard.csv" },
  { "samegame", N_ ("SameGame"), N_ ("SameGame"), "ff-samegame-symbolic", ff_same_page_get_type },
  { "lines", N_ ("Lines"), N_ ("Lines"), "ff-lines-symbolic", ff_lines_page_get_type },
  { "grids", N_ ("Grids"), N_ ("Grids"), "ff-grids-symbolic", ff_grids_page_get_type },
  { "pipes", N_ ("Pipes"), N_ ("Pipes"), "ff-pipes-symbolic", ff_pipes_page_get_type },
};

const guint FF_N_PAGES = G_N_ELEMENTS (FF_PAGES);

int
ff_pages_find (const char *name)
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    if (g_str_equal (FF_PAGES[i].name, name))
      return (int) i;

  return -1;
}

guint
ff_pages_find_for (GType game_type)
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      g_autoptr (GTypeClass) klass = g_type_class_ref (FF_PAGES[i].get_type ());

      if (FF_PAGE_CLASS (klass)->game_type == game_type)
        return i;
    }

  g_assert_not_reached ();
}

char *
ff_game_get_title (FfGame *game)
{
  if (ff_game_get_file (game) != NULL)
    return ff_file_get_display_name (ff_game_get_file (game));

  return g_strdup (_ (FF_PAGES[ff_pages_find_for (G_OBJECT_TYPE (game))].untitled));
}
