/* FfBackgroundWindow: the dialog for choosing the map's background. It changes the settings, which
 * FfBackground follows. GTK owns it until it is closed. Main thread only. */
#pragma once

#include "pages/pacman/background/ff-background.h"
#include "widgets/ff-modal-window.h"

#include <adwaita.h>

#define FF_TYPE_BACKGROUND_WINDOW (ff_background_window_get_type ())
G_DECLARE_FINAL_TYPE (
    FfBackgroundWindow, ff_background_window, FF, BACKGROUND_WINDOW, FfModalWindow)

GtkWindow *ff_background_window_present (GtkWindow *parent, FfBackground *background);
