#include "cli/ff-cli-search.h"

#include "config.h"

#include "cli/ff-cli-progress.h"
#include "cli/ff-cli.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <math.h>

void
ff_cli_search_add_options (GOptionContext *context, FfSearchOptions *options)
{
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_DOUBLE, &options->seconds, N_ ("How long to search (default: 1)"),
      N_ ("SECONDS") },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options->n_threads,
      N_ ("How many threads may search (default: all cores)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, N_ ("The seed of any random choices"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  *options = (FfSearchOptions){ .seconds = 1, .n_threads = g_get_num_processors () };
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

gboolean
ff_cli_search_check_options (const FfSearchOptions *options, GError **error)
{
  if (!isfinite (options->seconds) || options->seconds < 0)
    return ff_cli_misuse (error, _ ("--time takes a number of seconds, 0 or more."));
  if (options->n_threads < 1)
    return ff_cli_misuse (error, _ ("--threads takes a number from 1 up."));
  return TRUE;
}

void
ff_cli_search_store_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GAsyncResult **stored = user_data;

  *stored = g_object_ref (result);
}

static gboolean
show_progress (gpointer work)
{
  ff_cli_progress_show (ff_work_get_fraction (work));
  return G_SOURCE_CONTINUE;
}

/* Ctrl+C asks for the best so far, and there is none until the first result is whole. */
static gboolean
on_interrupt (gpointer user_data)
{
  guint *handler = user_data;

  ff_cli_complain ("\n%s", _ ("Finishing the first result. Press Ctrl+C again to give up."));
  *handler = 0;
  return G_SOURCE_REMOVE;
}

void
ff_cli_search_wait (FfWork *work, GAsyncResult **result)
{
  guint timer = g_timeout_add (FF_CLI_PROGRESS_INTERVAL_MS, show_progress, work);
  guint handler = 0;

  handler = g_unix_signal_add (SIGINT, on_interrupt, &handler);
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_clear_handle_id (&handler, g_source_remove);
  g_source_remove (timer);
  ff_cli_progress_clear ();
}
