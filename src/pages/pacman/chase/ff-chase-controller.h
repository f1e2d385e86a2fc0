/* FfChaseController: the FfMapController for the chase. It runs a round by the frame clock, steers
 * it, follows the player with the view, and pauses when the map loses the focus.
 *
 * The page owns it. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"
#include "pages/pacman/map/ff-map.h"

#define FF_TYPE_CHASE_CONTROLLER (ff_chase_controller_get_type ())
G_DECLARE_FINAL_TYPE (FfChaseController, ff_chase_controller, FF, CHASE_CONTROLLER, GObject)

/* Attach it only while @round is open. */
FfChaseController *ff_chase_controller_new (FfMap *map, FfChaseRound *round);
