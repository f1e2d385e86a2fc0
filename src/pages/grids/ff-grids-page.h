#pragma once

#include "widgets/board/ff-board-page.h"

#define FF_TYPE_GRIDS_PAGE (ff_grids_page_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsPage, ff_grids_page, FF, GRIDS_PAGE, FfBoardPage)
