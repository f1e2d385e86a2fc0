/* The board widget of Lines. The player selects a ball and then a cell for it, or drags the ball
 * there. The page owns it. Main thread only.
 *
 * Actions: board.cancel deselects the ball. */
#pragma once

#include "pages/lines/ff-lines-animation.h"

#define FF_TYPE_LINES_BOARD (ff_lines_board_get_type ())
G_DECLARE_FINAL_TYPE (FfLinesBoard, ff_lines_board, FF, LINES_BOARD, FfBoard)

void ff_lines_board_set_preview_mode (FfLinesBoard *self, FfLinesPreviewMode preview_mode);
