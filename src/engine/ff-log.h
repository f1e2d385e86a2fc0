/* The log of refused files, in the user's state folder. */
#pragma once

#include <gio/gio.h>

GFile *ff_log_get_file (void);

/* Appends the time and the message of a refusal, whose code becomes FF_INPUT_ERROR_LOGGED. If that
 * fails, the message gains a line that says why. Any other error is left alone. */
void ff_log_refusal (GError *error);
