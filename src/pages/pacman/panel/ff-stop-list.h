/* FfStopList: one pacman's stops in order, each with its name, its arrival and the length of the
 * way there. Activating a stop takes the playback to that moment.
 *
 * The side panel owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_STOP_LIST (ff_stop_list_get_type ())
G_DECLARE_FINAL_TYPE (FfStopList, ff_stop_list, FF, STOP_LIST, GtkBox)

void ff_stop_list_bind (FfStopList *self, FfPlayback *playback);

/* Shows the route of @pacman in @plan, and marks how far the playback has come. */
void ff_stop_list_show (FfStopList *self, FfPlan *plan, guint pacman);
void ff_stop_list_clear (FfStopList *self);
