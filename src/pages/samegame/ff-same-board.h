/* The board widget of SameGame, which highlights the group at the target cell. The page or the
 * replay window owns it. Main thread only. */
#pragma once

#include "widgets/board/ff-board.h"

#define FF_TYPE_SAME_BOARD (ff_same_board_get_type ())
G_DECLARE_FINAL_TYPE (FfSameBoard, ff_same_board, FF, SAME_BOARD, FfBoard)
