/* The log of refused files, log.txt in the user's state folder. Any thread may write to it. */
#pragma once

#include <gio/gio.h>

GFile *ff_log_get_file (void);

/* If *@error is the refusal of a file, appends the time and its message to the log, and changes its
 * code to FF_INPUT_ERROR_LOGGED. If the log cannot be written, the message gains a line that says
 * why. Any other error is left alone. @error may be NULL. */
void ff_log_refusal (GError **error);
