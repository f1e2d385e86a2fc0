/* FfItemList: every item of the game by name, with a search entry. Activating a row selects its
 * item. A search runs on a thread.
 *
 * The side panel owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_ITEM_LIST (ff_item_list_get_type ())
G_DECLARE_FINAL_TYPE (FfItemList, ff_item_list, FF, ITEM_LIST, GtkBox)

void ff_item_list_bind (FfItemList *self, FfEditor *editor, FfPlayback *playback);
