#include "cli/ff-cli-progress.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static gboolean is_shown;

void
ff_cli_progress_show (double fraction)
{
  is_shown = isatty (STDERR_FILENO);
  if (is_shown)
    fprintf (stderr, CLEAR_LINE "%3.0f%%", 100 * fraction);
}

void
ff_cli_progress_clear (void)
{
  if (is_shown)
    fputs (CLEAR_LINE, stderr);
  is_shown = FALSE;
}
