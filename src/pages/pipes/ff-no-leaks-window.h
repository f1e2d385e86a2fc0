/* A window in which to choose the size of a board of No Leaks, and whether it wraps. GTK owns it,
 * and it is destroyed when it is closed. Main thread only.
 *
 * Signals:
 *   chosen (size, wraps): the player wants a game with these, and the window is about to close.
 */
#pragma once

#include "widgets/ff-modal-window.h"

#define FF_TYPE_NO_LEAKS_WINDOW (ff_no_leaks_window_get_type ())
G_DECLARE_FINAL_TYPE (FfNoLeaksWindow, ff_no_leaks_window, FF, NO_LEAKS_WINDOW, FfModalWindow)

/* It begins with the last choice, which it keeps in @settings. */
FfNoLeaksWindow *ff_no_leaks_window_present (GtkWindow *parent, GSettings *settings);
