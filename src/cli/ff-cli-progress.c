#include "cli/ff-cli-progress.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static gboolean is_shown;

void
ff_cli_progress_show (double fraction, const char *note)
{
  is_shown = isatty (STDERR_FILENO);
  if (is_shown)
    fprintf (stderr, CLEAR_LINE "%3.0f%%  %s", 100 * fraction, note != NULL ? note : "");
}

void
ff_cli_progress_clear (void)
{
  if (is_shown)
    fputs (CLEAR_LINE, stderr);
  is_shown = FALSE;
}
