/* FfWrapBox puts its children side by side at their natural widths, and begins a new line when the
 * next one does not fit. It does the job of AdwWrapBox, which libadwaita 1.2 lacks.
 *
 * The children that expand share what is left of their line. If there are none, the property
 * "align" places the line, from 0 at the start to 1 at the end.
 *
 * Its parent owns it. Main thread only. */

#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_WRAP_BOX (ff_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (FfWrapBox, ff_wrap_box, FF, WRAP_BOX, GtkWidget)

void ff_wrap_box_append (FfWrapBox *self, GtkWidget *child);
