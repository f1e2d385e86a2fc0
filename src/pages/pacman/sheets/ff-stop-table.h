/* The stop list on a sheet: a row for the start, one for each meal, and one for the way back. Any
 * one thread may use a table. */
#pragma once

#include "games/pacman/ff-plan.h"
#include "pages/pacman/sheets/ff-sheet-text.h"

/* Of each row, and of the headings. */
#define FF_STOP_TABLE_ROW_HEIGHT 25

typedef struct _FfStopTable FfStopTable;

/* O(1), so that pages can be counted without making their tables. */
guint ff_stop_table_count_rows (const FfPlan *plan, guint pacman);

/* It borrows @plan. */
FfStopTable *ff_stop_table_new (const FfPlan *plan, guint pacman);
void ff_stop_table_free (FfStopTable *self);

/* Draws the headings, and below them as many rows from @first on as fit in @rect. Returns whether
 * one of those has the asterisk that marks a leg with a bend. */
gboolean
ff_stop_table_draw (const FfStopTable *self, const FfSheetPen *pen, guint first, FfRect rect);
