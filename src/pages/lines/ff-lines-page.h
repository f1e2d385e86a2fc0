/* The page of Lines, which also shows the moves left and the coming balls. The window owns it. Main
 * thread only.
 *
 * Actions: page.pass. */
#pragma once

#include "widgets/board/ff-board-page.h"

#define FF_TYPE_LINES_PAGE (ff_lines_page_get_type ())
G_DECLARE_FINAL_TYPE (FfLinesPage, ff_lines_page, FF, LINES_PAGE, FfBoardPage)
