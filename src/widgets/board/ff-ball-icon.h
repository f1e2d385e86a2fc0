/* A widget that shows one ball, for a side panel. The style sheet sets its size. Its parent owns
 * it. Main thread only. */
#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_BALL_ICON (ff_ball_icon_get_type ())
G_DECLARE_FINAL_TYPE (FfBallIcon, ff_ball_icon, FF, BALL_ICON, GtkWidget)

GtkWidget *ff_ball_icon_new (int color);
void ff_ball_icon_set_color (FfBallIcon *self, int color);
