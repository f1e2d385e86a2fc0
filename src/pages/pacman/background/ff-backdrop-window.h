/* The choice of the map's background. It only changes the settings, which the backdrop follows. */
#pragma once

#include "pages/pacman/background/ff-backdrop.h"
#include "widgets/ff-sheet.h"

#include <adwaita.h>

#define FF_TYPE_BACKDROP_WINDOW (ff_backdrop_window_get_type ())
G_DECLARE_FINAL_TYPE (FfBackdropWindow, ff_backdrop_window, FF, BACKDROP_WINDOW, FfSheet)

GtkWindow *ff_backdrop_window_present (GtkWindow *parent, FfBackdrop *backdrop);
