/* Buttons for the zoom of a canvas.
 *
 * Properties:
 *   canvas: which must live as long as the buttons can be clicked.
 */
#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_ZOOM_BUTTONS (ff_zoom_buttons_get_type ())
G_DECLARE_FINAL_TYPE (FfZoomButtons, ff_zoom_buttons, FF, ZOOM_BUTTONS, GtkBox)
