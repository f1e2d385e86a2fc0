/* The page of Pipes, which leads from level to level.
 *
 * Actions: page.next-level, page.previous-level, page.choose-level, page.edit-level,
 *  page.endless (i: an FfPipesDifficulty), page.click-move (i: what a click does).
 */
#pragma once

#include "widgets/board/ff-board-page.h"

#define FF_TYPE_PIPES_PAGE (ff_pipes_page_get_type ())
G_DECLARE_FINAL_TYPE (FfPipesPage, ff_pipes_page, FF, PIPES_PAGE, FfBoardPage)
