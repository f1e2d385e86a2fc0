/* Numbers as files hold them: the same in every locale. */
#pragma once

#include <glib.h>

/* Accepts a finite decimal number, with a point or a comma, and nothing else. */
gboolean ff_number_parse (const char *text, double *value);

/* Whether @text has the shape of 1,234 or 1.234, whose mark may only group the thousands. */
gboolean ff_number_may_be_grouped (const char *text);

/* Appends the fewest digits that read back as @value. */
void ff_number_append (GString *out, double value);
/* The same for a sum, less the noise of adding: 0.3 and not 0.30000000000000004. */
void ff_number_append_total (GString *out, double value);

void ff_number_append_fixed (GString *out, double value, guint decimals);

char *ff_number_to_string (double value);
