/* The board widget of Pipes, for any game whose position begins with an FfPipesPosition. The page
 * or the level editor owns it. Main thread only.
 *
 * Properties:
 *   click-move: the kind of move that a click or a tap makes, so that a touch screen can make all
 *     kinds.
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
