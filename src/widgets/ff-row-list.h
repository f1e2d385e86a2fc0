/* FfRowList: a scrolling list whose rows are known only by their number. Its owner keeps the data,
 * and fills in the few rows that are on screen, so a list of any length costs nothing to set up.
 * The list is one stop for Tab, and arrows move within it. A screen reader hears a row's labels in
 * their order. Its parent widget owns it. Main thread only.
 *
 * Properties, both write-only:
 *   label: its accessible name.
 *   row-type: the type of widget that shows a row.
 *
 * Signals:
 *   update-row (widget, position): the handler makes the widget show that row.
 *   activate-row (position): a row was clicked, or Enter was pressed on it.
 */
#pragma once

#include <adwaita.h>

#define FF_TYPE_ROW_LIST (ff_row_list_get_type ())
G_DECLARE_FINAL_TYPE (FfRowList, ff_row_list, FF, ROW_LIST, AdwBin)

/* Sets the number of rows, and updates those on screen. */
void ff_row_list_update (FfRowList *self, guint n_rows);

/* For figures that change several times a second. It updates every @step-th row from @first, so
 * that the work can be spread over frames. It skips the up to 200 rows that GTK keeps ready outside
 * the view, so call ff_row_list_update() once the figures rest. */
void ff_row_list_update_in_view (FfRowList *self, guint first, guint step);

/* Scrolls to the row once the next layout is done, if it is still there. */
void ff_row_list_scroll_to (FfRowList *self, guint position);

/* For "update-row": whether the row of that widget is shown as selected. */
void ff_row_list_set_selected (GtkWidget *row, gboolean is_selected);
