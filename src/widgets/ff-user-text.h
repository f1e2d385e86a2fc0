/* Names that users gave, made safe to show within our own words. */
#pragma once

#include <glib.h>

/* A name for use in a sentence, which it does not turn round if it is written the other way. */
char *ff_name_isolate (const char *name);

/* A row of CSV whose fields stay in order from the left, whichever way they are written. */
char *ff_row_isolate (const char *row);

/* Keeps the underscores of a user's text from marking a mnemonic. */
char *ff_menu_escape (const char *text);

/* The same for the name of the file that a message such as "NAME: cause" begins with. */
char *ff_message_isolate (const char *message);

/* A sentence with the isolated name in place of its one "%s". */
char *ff_name_format (const char *format, const char *name);
