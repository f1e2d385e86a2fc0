/* FfPointRow: a row of the side panel for an item or a stop. Its list owns it. Main thread only. */
#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_POINT_ROW (ff_point_row_get_type ())
G_DECLARE_FINAL_TYPE (FfPointRow, ff_point_row, FF, POINT_ROW, GtkGrid)

/* All are plain text. @number and @time may be NULL. */
void ff_point_row_show (
    FfPointRow *self, const char *number, const char *name, const char *details, const char *time);
