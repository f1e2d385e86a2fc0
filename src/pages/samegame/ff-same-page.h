/* The page of SameGame, which also counts the balls that are left and, at the end, shows the
 * solver's score. The window owns it. Main thread only. */
#pragma once

#include "widgets/board/ff-board-page.h"

#define FF_TYPE_SAME_PAGE (ff_same_page_get_type ())
G_DECLARE_FINAL_TYPE (FfSamePage, ff_same_page, FF, SAME_PAGE, FfBoardPage)
