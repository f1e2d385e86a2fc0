/* One player in the side panel: the ball, a name that can be typed over, and the squares won. */
#pragma once

#include "pages/grids/ff-grids-names.h"

#include <gtk/gtk.h>

#define FF_TYPE_GRIDS_SEAT (ff_grids_seat_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsSeat, ff_grids_seat, FF, GRIDS_SEAT, GtkBox)

void ff_grids_seat_set_up (FfGridsSeat *self, FfGridsPlayer player);

/* A name that is typed goes to the action page.red-name or page.blue-name. The seat that stands out
 * is the mover's, or at the end the winner's. */
void ff_grids_seat_show (FfGridsSeat *self, FfBoardGame *game, int n_squares, gboolean stands_out);
