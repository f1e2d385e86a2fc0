/* One player in the side panel: the ball, a name that can be typed over, and the squares won. */
#pragma once

#include "pages/grids/ff-grids-names.h"

#include <gtk/gtk.h>

#define FF_TYPE_GRIDS_PLAYER_ROW (ff_grids_player_row_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsPlayerRow, ff_grids_player_row, FF, GRIDS_PLAYER_ROW, GtkBox)

void ff_grids_player_row_set_up (FfGridsPlayerRow *self, FfGridsPlayer player);

/* A name that is typed goes to the action page.red-name or page.blue-name. The seat that stands out
 * is the mover's, or at the end the winner's. */
void ff_grids_player_row_show (FfGridsPlayerRow *self,
                               FfBoardGame *game,
                               int n_squares,
                               gboolean is_highlighted);
