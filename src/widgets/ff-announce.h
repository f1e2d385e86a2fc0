/* Has a screen reader speak. Main thread only. */

#pragma once

#include <gtk/gtk.h>

/* Speaks the short, plain @text, if @widget is on screen. It replaces whatever an earlier input
 * event announced and has not been said yet. */
void ff_announce (gpointer widget, const char *text);
