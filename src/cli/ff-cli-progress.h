/* A percentage on standard error, if that is a terminal. */
#pragma once

#define FF_CLI_PROGRESS_INTERVAL_MS 200

void ff_cli_progress_show (double fraction);
void ff_cli_progress_clear (void);
