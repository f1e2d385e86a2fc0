/* The pipes command: the fewest pipes that solve each level of a file. */

#include "cli/ff-cli.h"

#include "cli/ff-cli-search.h"
#include "engine/ff-log.h"
#include "games/pipes/ff-pipes-solver.h"
#include "games/pipes/levels/ff-level-reader.h"

#define MAX_THREADS 16

typedef struct
{
  FfPipesMinimum need;
  int is_ready; /* atomic */
} Answer;

/* Each thread takes one level after another, and the main thread prints the answers in order. */
typedef struct
{
  FfLevelSet *set;
  FfSearchLimits limits;
  FfWork *work;
  int n_taken; /* atomic */
  Answer *answers;
  int n_printed;
  GError *write_error;
} Job;

static void
pass_on_cancel (GCancellable *whole, GCancellable *part)
{
  g_cancellable_cancel (part);
}

/* Each level gets an FfWork of its own, because the job's shows how many levels are done. */
static FfPipesMinimum
solve_level (Job *job, int number)
{
  const FfLevel level = ff_level_set_get (job->set, number);
  g_autoptr (FfWork) work = ff_work_new ();
  FfPipesMinimum need = { FF_PIPES_NEVER };
  gulong link =
      g_cancellable_connect (G_CANCELLABLE (job->work), G_CALLBACK (pass_on_cancel), work, NULL);

  if (ff_work_step (job->work, number - 1, ff_level_set_count (job->set), NULL))
    need = ff_pipes_find_minimum (&level, &job->limits, work);
  g_cancellable_disconnect (G_CANCELLABLE (job->work), link);
  return need;
}

static void
solve_levels (int thread, gpointer data)
{
  Job *job = data;
  int index;

  while ((index = g_atomic_int_add (&job->n_taken, 1)) < ff_level_set_count (job->set))
    {
      job->answers[index].need = solve_level (job, index + 1);
      g_atomic_int_set (&job->answers[index].is_ready, TRUE);
    }
}

static void
solve (FfWork *work, gpointer data)
{
  Job *job = data;

  job->work = work;
  ff_search_run_threads (ff_search_count_threads (&job->limits, MAX_THREADS), solve_levels, job);
}

/* Scripts read these lines, so they are not translated, and even 1 is "pipes". */
static void
append_answer (GString *text, int number, FfPipesMinimum need)
{
  g_string_append_printf (text, "level %d: ", number);
  if (need.n_pipes == FF_PIPES_NEVER)
    g_string_append (text, need.is_optimal ? "unsolvable\n" : "undecided\n");
  else
    g_string_append_printf (text, "%s%d pipes\n", need.is_optimal ? "" : "at most ", need.n_pipes);
}

/* After a failed write, no further level is begun. */
static gboolean
print_ready_answers (gpointer data)
{
  Job *job = data;
  const int n_levels = ff_level_set_count (job->set);
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) output = NULL;

  for (; job->n_printed < n_levels && g_atomic_int_get (&job->answers[job->n_printed].is_ready);
       job->n_printed++)
    append_answer (text, job->n_printed + 1, job->answers[job->n_printed].need);

  output = g_string_free_to_bytes (text);
  if (g_bytes_get_size (output) > 0 && job->write_error == NULL)
    {
      ff_cli_progress_clear ();
      if (!ff_cli_write ("-", output, &job->write_error))
        g_atomic_int_set (&job->n_taken, n_levels);
    }

  return G_SOURCE_CONTINUE;
}

static FfLevelSet *
load_levels (const char *path, GError **error)
{
  g_autoptr (FfSource) source = ff_cli_read (path, error);
  FfLevelSet *set = source != NULL && ff_source_require_text (source, error)
                        ? ff_level_set_read (source, NULL, error)
                        : NULL;

  if (set != NULL)
    ff_cli_warn (source);
  else if (source != NULL)
    ff_log_refusal (error);
  return set;
}

gboolean
ff_cli_pipes (GOptionContext *context, char **arguments, GError **error)
{
  Job job = { 0 };
  g_autofree char *path = ff_cli_search_parse (context, arguments, &job.limits, NULL, error);
  g_autoptr (FfLevelSet) set = path != NULL ? load_levels (path, error) : NULL;
  guint timer;

  if (set == NULL)
    return FALSE;

  job.set = set;
  job.answers = g_new0 (Answer, ff_level_set_count (set));
  timer = g_timeout_add (FF_CLI_PROGRESS_INTERVAL_MS, print_ready_answers, &job);
  ff_cli_search_run (solve, &job);
  g_source_remove (timer);
  print_ready_answers (&job);
  g_free (job.answers);

  if (job.write_error == NULL)
    return TRUE;
  g_propagate_error (error, job.write_error);
  return FALSE;
}
