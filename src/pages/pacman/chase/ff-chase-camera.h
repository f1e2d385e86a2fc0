/* FfChaseCamera moves a map's view to follow the player. It is a plain value, which starts as
 * zeros. Main thread only. */
#pragma once

#include "games/pacman/chase/ff-arena.h"
#include "widgets/canvas/ff-canvas.h"

typedef struct
{
  gboolean is_zooming_in; /* set it to zoom to a scale for playing */
  double chosen_scale;    /* of the view when the player last played, or 0 */
  FfPoint lag;            /* from where the view should be to where it is, in world units */
  FfPoint last_centre;    /* that it set; the view is elsewhere if the user has panned or zoomed */
} FfChaseCamera;

/* Moves the view to @player, easing over @seconds, which may be infinite. It keeps the zoom, and
 * leaves alone a view that the user has fitted to the whole field. */
void ff_chase_camera_follow (FfChaseCamera *self,
                             FfCanvas *canvas,
                             const FfArena *arena,
                             FfGpsLocation player,
                             double seconds);
