/* The board widget of the level editor, whose game is an FfLevelDraft. A click paints with the
 * brush, or turns a piece that already matches it. The middle button picks a piece as the brush.
 * The editor owns it. Main thread only.
 *
 * Properties:
 *   brush: an FfPiece.
 */
#pragma once

#include "pages/pipes/ff-pipes-board.h"

#define FF_TYPE_LEVEL_DRAFT_BOARD (ff_level_draft_board_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelDraftBoard, ff_level_draft_board, FF, LEVEL_DRAFT_BOARD, FfPipesBoard)
