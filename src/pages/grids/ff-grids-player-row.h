/* One player's row in the Grids scoreboard: the ball, an editable name, and the number of squares
 * won. The scoreboard owns it. Main thread only. */
#pragma once

#include "pages/grids/ff-grids-names.h"

#include <gtk/gtk.h>

#define FF_TYPE_GRIDS_PLAYER_ROW (ff_grids_player_row_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsPlayerRow, ff_grids_player_row, FF, GRIDS_PLAYER_ROW, GtkBox)

/* Call it once, before ff_grids_player_row_show(). */
void ff_grids_player_row_set_up (FfGridsPlayerRow *self, FfGridsPlayer player);

/* The highlighted row is that of the player to move or, at the end, of the winner. Typing a name
 * activates page.red-name or page.blue-name. */
void ff_grids_player_row_show (FfGridsPlayerRow *self,
                               FfBoardGame *game,
                               int n_squares,
                               gboolean is_highlighted);
