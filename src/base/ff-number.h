/* Parses and formats numbers for files, independently of the locale. Any thread may call these. */

#pragma once

#include <glib.h>

/* Accepts a finite decimal number, with a point or a comma, and nothing else. */
gboolean ff_number_parse (const char *text, double *value);

/* Whether @text looks like 1,234 or 1.234, where the mark could be a thousands separator. */
gboolean ff_number_may_be_grouped (const char *text);

/* Appends @value with the first of 15, 16 or 17 significant digits that reads back exactly,
 * without trailing zeros. */
void ff_number_append (GString *out, double value);
/* Appends a sum without its rounding error: 0.3 and not 0.30000000000000004. A whole number is
 * written exactly. */
void ff_number_append_total (GString *out, double value);

/* Appends @value with @decimals places, at most 20, and never as a negative zero. */
void ff_number_append_fixed (GString *out, double value, guint decimals);

/* Returns a new string, formatted as by ff_number_append(). */
char *ff_number_to_string (double value);
