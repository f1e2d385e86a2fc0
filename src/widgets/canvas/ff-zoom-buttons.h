/* FfZoomButtons is the group of buttons that zoom a canvas. Its parent widget owns it. Main
 * thread only.
 *
 * Properties:
 *   canvas: the FfCanvas. No reference is held, so it must live for as long as the buttons can
 *     be clicked.
 */

#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_ZOOM_BUTTONS (ff_zoom_buttons_get_type ())
G_DECLARE_FINAL_TYPE (FfZoomButtons, ff_zoom_buttons, FF, ZOOM_BUTTONS, GtkBox)
