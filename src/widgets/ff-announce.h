/* Has a screen reader speak, without moving the focus or showing anything. What is waiting to be
 * said belongs to the widget's window. Main thread only. */

#pragma once

#include <gtk/gtk.h>

/* Speaks the short, plain @text, if @widget is on screen. It replaces whatever an earlier input
 * event announced and has not been said yet. The texts of one event are joined, and come after any
 * change of focus that it made. */
void ff_announce (gpointer widget, const char *text);
void ff_announce_printf (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Likewise for a result or a failure, which nothing replaces. It waits until the player pauses,
 * because a screen reader stops speaking at each key. */
void ff_announce_important (gpointer widget, const char *text);
