/* The page of Grids, which also chooses the players and runs a match of two games. The window owns
 * it. Main thread only.
 *
 * Actions:
 *   page.swap: starts the second game of a match.
 *   page.board (s): the kind of board for the next game.
 *   page.two-people (boolean state): makes both sides people, or brings back the last bots.
 *   page.red-player, page.blue-player (s): who plays that side.
 *   page.red-name, page.blue-name (s): the name of that side's player.
 */
#pragma once

#include "widgets/board/ff-board-page.h"

#define FF_TYPE_GRIDS_PAGE (ff_grids_page_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsPage, ff_grids_page, FF, GRIDS_PAGE, FfBoardPage)
