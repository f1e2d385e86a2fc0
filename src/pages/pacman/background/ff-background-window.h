/* The choice of the map's background. It only changes the settings, which the background follows.
 */
#pragma once

#include "pages/pacman/background/ff-background.h"
#include "widgets/ff-modal-window.h"

#include <adwaita.h>

#define FF_TYPE_BACKGROUND_WINDOW (ff_background_window_get_type ())
G_DECLARE_FINAL_TYPE (
    FfBackgroundWindow, ff_background_window, FF, BACKGROUND_WINDOW, FfModalWindow)

GtkWindow *ff_background_window_present (GtkWindow *parent, FfBackground *background);
