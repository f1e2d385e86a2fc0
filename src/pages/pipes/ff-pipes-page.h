/* The page of Pipes, which also moves between levels and opens the level chooser and the editor.
 * The window owns it. Main thread only.
 *
 * Actions:
 *   page.next-level, page.previous-level, page.choose-level, page.edit-level.
 *   page.endless (i): starts endless play at an FfPipesDifficulty.
 *   page.click-move (i): the kind of move that a click makes.
 */
#pragma once

#include "widgets/board/ff-board-page.h"

#define FF_TYPE_PIPES_PAGE (ff_pipes_page_get_type ())
G_DECLARE_FINAL_TYPE (FfPipesPage, ff_pipes_page, FF, PIPES_PAGE, FfBoardPage)
