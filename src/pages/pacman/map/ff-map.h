/* The map: it shows the editor and the playback, and turns the pointer and keys into edits.
 *
 * Actions: map.move (ii), map.select (b), map.select-all, map.activate, map.cancel.
 */
#pragma once

#include "pages/pacman/background/ff-background.h"
#include "pages/pacman/render/ff-map-picture.h"
#include "widgets/canvas/ff-canvas.h"

#define FF_TYPE_MAP (ff_map_get_type ())
G_DECLARE_FINAL_TYPE (FfMap, ff_map, FF, MAP, FfCanvas)

void ff_map_bind (FfMap *self, FfEditor *editor, FfPlayback *playback);

FfBackground *ff_map_get_background (FfMap *self);

/* Fits the view to the game at once. An empty game leaves it where it is. */
void ff_map_show_all (FfMap *self);

/* Pans, if it must, to the marker or else the selection. */
void ff_map_reveal_focus (FfMap *self);

/* Shows the user's picture, if that is the background and is out of view. */
void ff_map_reveal_background (FfMap *self);

/* Centres the view there, and marks the place. */
void ff_map_go_to (FfMap *self, FfGpsLocation location);

/* Adds fruit all over the view, in one step of undo. The game has room for them. */
void ff_map_scatter (FfMap *self, guint count, guint32 seed);

/* The position under the pointer, or else of the marker, the selection or the centre. */
char *ff_map_describe_position (FfMap *self);
