/* Prepares text from users and files for display within the interface's own text, chiefly by
 * Unicode bidirectional isolation. Each function returns a new string. Main thread only. */

#pragma once

#include <glib.h>

/* Isolates @name, so that a name in the opposite writing direction does not reorder the sentence
 * around it. */
char *ff_name_isolate (const char *name);

/* Marks a CSV row so that its fields are shown from left to right, whatever their script. */
char *ff_row_isolate (const char *row);

/* Doubles the underscores in @text, so that a menu does not take them for mnemonics. */
char *ff_menu_escape (const char *text);

/* Isolates the file name at the start of a message of the form "NAME: cause". */
char *ff_message_isolate (const char *message);

/* Returns @format with its one "%s" replaced by the isolated @name. */
char *ff_name_format (const char *format, const char *name);
