/* One ball beside a board. Its size comes from the style sheet. */
#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_BALL_ICON (ff_ball_icon_get_type ())
G_DECLARE_FINAL_TYPE (FfBallIcon, ff_ball_icon, FF, BALL_ICON, GtkWidget)

GtkWidget *ff_ball_icon_new (int color);
void ff_ball_icon_set_color (FfBallIcon *self, int color);
