#pragma once

#include "widgets/ff-page.h"

#define FF_TYPE_PACMAN_PAGE (ff_pacman_page_get_type ())
G_DECLARE_FINAL_TYPE (FfPacmanPage, ff_pacman_page, FF, PACMAN_PAGE, FfPage)
