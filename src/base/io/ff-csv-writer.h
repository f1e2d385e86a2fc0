/* Appends fields of CSV to a GString. Each function first appends a comma, unless it begins a row.
 * Any thread may call them. */
#pragma once

#include <glib.h>

/* Quotes only where needed, and puts an apostrophe before what a spreadsheet would run. */
void ff_csv_add_text (GString *csv, const char *text);
void ff_csv_add_count (GString *csv, guint count);
void ff_csv_add_number (GString *csv, double value);
void ff_csv_add_total (GString *csv, double value);
void ff_csv_add_fixed (GString *csv, double value, guint decimals);
void ff_csv_end_row (GString *csv);

/* Turns a field back into the text that ff_csv_add_text() was given, in place. */
void ff_csv_unescape_formulas (char *field);
