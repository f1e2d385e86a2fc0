/* The board widget of Grids. The page owns it. Main thread only. */
#pragma once

#include "pages/grids/ff-grids-names.h"
#include "widgets/board/ff-board.h"

#define FF_TYPE_GRIDS_BOARD (ff_grids_board_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsBoard, ff_grids_board, FF, GRIDS_BOARD, FfBoard)

/* Sets the names that it uses in its labels, and which sides the computer plays. */
void ff_grids_board_set_names (FfGridsBoard *self, const FfGridsNames *names);
