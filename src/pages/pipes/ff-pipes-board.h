/* The board of Pipes, for any game whose position is an FfPipesPosition.
 *
 * Properties:
 *   kind: the move that a click or a tap makes, so that all of them can be made by touch.
 */
#pragma once

#include "games/pipes/ff-pipes-position.h"
#include "widgets/board/ff-board.h"

#define FF_TYPE_PIPES_BOARD (ff_pipes_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfPipesBoard, ff_pipes_board, FF, PIPES_BOARD, FfBoard)

struct _FfPipesBoardClass
{
  FfBoardClass parent_class;
};
