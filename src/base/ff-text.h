/* Users' text, made fit to show. All of it takes valid UTF-8. */
#pragma once

#include <glib.h>

/* One line without the characters that terminals obey, that XML forbids, or that would turn the
 * text around it about. */
char *ff_text_printable (const char *text);

/* The same, cut short enough to quote in a message. */
char *ff_text_excerpt (const char *text);

/* The same for only its first character. */
char *ff_text_first_character (const char *text);

/* Whether the character at @p is white space, of any script. */
gboolean ff_text_is_space (const char *p);

/* Removes white space from both ends, in place. Returns the new start. */
char *ff_text_trim (char *text);
