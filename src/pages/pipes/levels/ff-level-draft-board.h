/* The editor's board, whose game is an FfLevelDraft. A click paints, or turns a piece that is
 * already the brush's; the middle button takes a piece as the brush.
 *
 * Properties:
 *   brush: an FfPiece.
 */
#pragma once

#include "pages/pipes/ff-pipes-board.h"

#define FF_TYPE_LEVEL_DRAFT_BOARD (ff_level_draft_board_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelDraftBoard, ff_level_draft_board, FF, LEVEL_DRAFT_BOARD, FfPipesBoard)
