/* Makes text from users and files safe to display. All input must be valid UTF-8. Any thread may
 * call these functions. */

#pragma once

#include <glib.h>

/* Returns a copy on one line. Control characters, characters that XML forbids and bidirectional
 * overrides are replaced with U+FFFD. */
char *ff_text_printable (const char *text);

/* Like ff_text_printable(), but shortened with an ellipsis for quoting in a message. */
char *ff_text_excerpt (const char *text);

/* Like ff_text_printable(), for the first character only. */
char *ff_text_first_character (const char *text);

/* Whether the character at @p is white space, of any script. */
gboolean ff_text_is_space (const char *p);

/* Removes white space from both ends, in place. Returns the new start. */
char *ff_text_trim (char *text);
