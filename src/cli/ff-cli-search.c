#include "cli/ff-cli-search.h"

#include "config.h"

#include "cli/ff-cli.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <math.h>

#define NOT_GIVEN (-G_MAXDOUBLE)

static gboolean
check_options (const FfSearchLimits *options, GError **error)
{
  if (!isfinite (options->seconds) || options->seconds < 0)
    return ff_cli_usage_error (error, _ ("--time takes a number of seconds, 0 or more."));
  if (options->steps < 0)
    return ff_cli_usage_error (error, _ ("--steps takes a number from 1 up, or 0 for no limit."));
  if (options->n_threads < 1)
    return ff_cli_usage_error (error, _ ("--threads takes a number from 1 up."));
  return TRUE;
}

char *
ff_cli_search_parse (GOptionContext *context,
                     char **arguments,
                     FfSearchLimits *options,
                     gboolean *has_time,
                     GError **error)
{
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_DOUBLE, &options->seconds,
      has_time != NULL ? N_ ("How long to search (default: 1, or more for a large game)")
                       : N_ ("How long to search (default: 1)"),
      N_ ("SECONDS") },
    { "steps", 0, 0, G_OPTION_ARG_INT64, &options->steps,
      N_ ("End after this many steps on each thread, which repeats exactly if the time suffices"),
      "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options->n_threads,
      N_ ("How many threads may search (default: all cores)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, N_ ("The seed of any random choices"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *path = NULL;

  *options = (FfSearchLimits){ .seconds = NOT_GIVEN, .n_threads = g_get_num_processors () };
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  path = ff_cli_parse (context, arguments, error);
  if (has_time != NULL)
    *has_time = options->seconds != NOT_GIVEN;
  if (options->seconds == NOT_GIVEN)
    options->seconds = 1;
  return path != NULL && check_options (options, error) ? g_steal_pointer (&path) : NULL;
}

void
ff_cli_search_store_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GAsyncResult **stored = user_data;

  *stored = g_object_ref (result);
}

typedef struct
{
  FfWork *work;
  FfCliDescribeBest describe;
  gpointer user_data;
  gboolean is_interrupted;
} Wait;

static gboolean
follow_search (gpointer data)
{
  const Wait *wait = data;
  g_autofree char *best = wait->describe (wait->user_data);

  ff_cli_progress_show (ff_work_get_fraction (wait->work), best);
  if (wait->is_interrupted && best != NULL)
    g_cancellable_cancel (G_CANCELLABLE (wait->work));
  return G_SOURCE_CONTINUE;
}

/* Only for the first Ctrl+C, so that a second ends the process. */
static gboolean
on_interrupt (gpointer data)
{
  Wait *wait = data;
  g_autofree char *best = wait->describe (wait->user_data);

  if (best == NULL)
    ff_cli_printerr ("\n%s", _ ("Finishing the first result. Press Ctrl+C again to give up."));
  wait->is_interrupted = TRUE;
  follow_search (wait);
  return G_SOURCE_REMOVE;
}

void
ff_cli_search_wait (FfWork *work,
                    GAsyncResult **result,
                    FfCliDescribeBest describe,
                    gpointer user_data)
{
  Wait wait = { work, describe, user_data };
  guint timer = g_timeout_add (FF_CLI_PROGRESS_INTERVAL_MS, follow_search, &wait);
  guint handler = g_unix_signal_add (SIGINT, on_interrupt, &wait);

  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  if (!wait.is_interrupted)
    g_source_remove (handler);
  g_source_remove (timer);
  ff_cli_progress_clear ();
}

typedef struct
{
  void (*search) (FfWork *work, gpointer data);
  gpointer data;
} Call;

static void
call_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *work)
{
  const Call *call = data;

  call->search (FF_WORK (work), call->data);
  g_task_return_boolean (task, TRUE);
}

static char *
describe_nothing (gpointer user_data)
{
  return g_strdup ("");
}

void
ff_cli_search_run (void (*search) (FfWork *work, gpointer data), gpointer data)
{
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GTask) task = ff_work_new_task (work, NULL, ff_cli_search_store_result, &result);
  Call call = { search, data };

  g_task_set_task_data (task, &call, NULL);
  g_task_run_in_thread (task, call_in_thread);
  ff_cli_search_wait (work, &result, describe_nothing, NULL);
}
