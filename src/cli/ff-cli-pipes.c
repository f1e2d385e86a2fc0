#include "cli/ff-cli.h"

#include "cli/ff-cli-search.h"
#include "games/pipes/ff-level-reader.h"
#include "games/pipes/ff-pipes-solver.h"

#define MOST_THREADS 16

/* Each thread takes one level after another. */
typedef struct
{
  FfLevelSet *set;
  FfSearchLimits limits;
  FfWork *work;
  int n_taken;
  FfPipesNeed *needs;
} Job;

static void
pass_on_cancel (GCancellable *whole, GCancellable *part)
{
  g_cancellable_cancel (part);
}

/* A level has a work of its own, since the job's tells how many levels are done. */
static FfPipesNeed
solve_level (Job *job, int number)
{
  const FfLevel level = ff_level_set_get (job->set, number);
  g_autoptr (FfWork) work = ff_work_new ();
  FfPipesNeed need = { FF_PIPES_NEVER };
  gulong link =
      g_cancellable_connect (G_CANCELLABLE (job->work), G_CALLBACK (pass_on_cancel), work, NULL);

  if (ff_work_step (job->work, number - 1, ff_level_set_count (job->set), NULL))
    need = ff_pipes_count_need (&level, &job->limits, work);
  g_cancellable_disconnect (G_CANCELLABLE (job->work), link);
  return need;
}

static void
solve_levels (int thread, gpointer data)
{
  Job *job = data;
  int index;

  while ((index = g_atomic_int_add (&job->n_taken, 1)) < ff_level_set_count (job->set))
    job->needs[index] = solve_level (job, index + 1);
}

static void
solve (FfWork *work, gpointer data)
{
  Job *job = data;

  job->work = work;
  ff_search_run_threads (ff_search_count_threads (&job->limits, MOST_THREADS), solve_levels, job);
}

/* Scripts read these lines, so they are not translated, and even 1 is "pipes". */
static GBytes *
write_needs (const FfPipesNeed *needs, int n_levels)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_levels; i++)
    {
      g_string_append_printf (text, "level %d: ", i + 1);
      if (needs[i].n_pipes == FF_PIPES_NEVER)
        g_string_append (text, needs[i].is_proven ? "unsolvable\n" : "undecided\n");
      else
        g_string_append_printf (text, "%s%d pipes\n", needs[i].is_proven ? "" : "at most ",
                                needs[i].n_pipes);
    }

  return g_string_free_to_bytes (text);
}

static FfLevelSet *
load_levels (const char *path, GError **error)
{
  g_autoptr (FfSource) source = ff_cli_read (path, error);
  FfLevelSet *set = source != NULL ? ff_level_set_read (source, NULL, error) : NULL;

  if (set != NULL)
    ff_cli_warn (source);
  return set;
}

gboolean
ff_cli_pipes (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr (FfLevelSet) set = NULL;
  g_autofree FfPipesNeed *needs = NULL;
  g_autoptr (GBytes) output = NULL;
  Job job = { 0 };

  ff_cli_search_add_options (context, &job.limits);
  path = ff_cli_parse (context, arguments, error);
  if (path != NULL && ff_cli_search_check_options (&job.limits, error))
    job.set = set = load_levels (path, error);
  if (set == NULL)
    return FALSE;

  job.needs = needs = g_new (FfPipesNeed, ff_level_set_count (set));
  ff_cli_search_run (solve, &job);
  output = write_needs (needs, ff_level_set_count (set));
  return ff_cli_write ("-", output, error);
}
