/* Adapts a GtkDropDown to a phone. Main thread only. */

#pragma once

#include <gtk/gtk.h>

/* Lets the button of @drop_down, whose model is a GtkStringList, shorten its text while the
 * FfBreakpointBin around it is narrow. */
void ff_drop_down_ellipsize_when_narrow (GtkDropDown *drop_down);
