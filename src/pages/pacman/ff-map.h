/* The map: it shows the editor and the playback, and turns the pointer and keys into edits.
 *
 * Actions: map.move (ii), map.select (b), map.activate,  map.cancel.
 */
#pragma once

#include "pages/pacman/ff-map-picture.h"
#include "widgets/ff-canvas.h"

#define FF_TYPE_MAP (ff_map_get_type ())
G_DECLARE_FINAL_TYPE (FfMap, ff_map, FF, MAP, FfCanvas)

void ff_map_bind (FfMap *self, FfEditor *editor, FfPlayback *playback);

/* Fits the view to the game at once. An empty game leaves it where it is. */
void ff_map_show_all (FfMap *self);

/* Pans, if it must, to the marker or else the selection. */
void ff_map_reveal_focus (FfMap *self);

/* The position under the pointer, or else of the marker, the selection or the centre. */
char *ff_map_describe_position (FfMap *self);
