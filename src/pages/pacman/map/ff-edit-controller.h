/* FfEditController: the map controller for editing a game and watching its plan. It makes frames
 * from an FfEditor and an FfPlayback, turns the pointer and keys into edits, and advances the
 * playback on the map's frame clock.
 *
 * It is made for one map, which owns it while it is attached, and it must not be used after that
 * map is gone. Main thread only.
 *
 * Actions on the map, while it is attached:
 *   map.move (ii), map.resize (ii), map.select (b), map.select-all, map.activate, map.cancel. */
#pragma once

#include "pages/pacman/map/ff-map.h"
#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-playback.h"

#define FF_TYPE_EDIT_CONTROLLER (ff_edit_controller_get_type ())
G_DECLARE_FINAL_TYPE (FfEditController, ff_edit_controller, FF, EDIT_CONTROLLER, GObject)

/* Binds the map's keys to those actions and to some of the page's, which work only while the
 * controller is attached. Attach it with ff_map_set_controller(). */
FfEditController *ff_edit_controller_new (FfMap *map, FfEditor *editor, FfPlayback *playback);

/* Gets the pixel of the marker, or else of the primary item. Without either, it gets the middle of
 * the view and returns FALSE. */
gboolean ff_edit_controller_get_focus (FfEditController *self, FfPoint *point);

/* Pans, if necessary, to the marker or else to the one selected item. */
void ff_edit_controller_reveal_focus (FfEditController *self);

/* Centres the view on @location, and puts the marker there. */
void ff_edit_controller_go_to (FfEditController *self, FfGpsLocation location);

/* Adds fruit at random all over the view, in one undo step, if the game has room for it. */
void ff_edit_controller_scatter (FfEditController *self, guint count, guint32 seed);
