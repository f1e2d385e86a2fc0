#include "app/ff-pages.h"

#include "pages/pacman/ff-pacman-page.h"

#include <glib/gi18n.h>

const FfPageInfo FF_PAGES[] = {
  { "pacman", N_ ("Pacman"), "ff-pacman-symbolic", ff_pacman_page_get_type, "orchard.csv" },
};

const guint FF_N_PAGES = G_N_ELEMENTS (FF_PAGES);
