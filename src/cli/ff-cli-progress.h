/* Shows a percentage on standard error, if that is a terminal. For the main thread. */
#pragma once

#define FF_CLI_PROGRESS_INTERVAL_MS 200

/* @note may be NULL. */
void ff_cli_progress_show (double fraction, const char *note);
void ff_cli_progress_clear (void);
