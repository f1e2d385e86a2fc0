/* FfPointList: every item of the game by name, with a search entry. Activating a row selects its
 * item. A search runs on a thread.
 *
 * The side panel's template owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_POINT_LIST (ff_point_list_get_type ())
G_DECLARE_FINAL_TYPE (FfPointList, ff_point_list, FF, POINT_LIST, GtkBox)

void ff_point_list_bind (FfPointList *self, FfEditor *editor, FfPlayback *playback);
