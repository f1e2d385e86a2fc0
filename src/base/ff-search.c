#include "base/ff-search.h"

#include <math.h>

#define PROGRESS_STEPS 1000

/* Time counts as spent only after this fraction of the limit, so that timing jitter does not
 * affect a search that will end by its steps. */
#define GRACE_FRACTION 0.03

FfBudget
ff_budget_start (const FfSearchLimits *limits, FfWork *work)
{
  return (FfBudget){ work, g_get_monotonic_time (), limits->seconds,
                     limits->steps > 0 ? (double) limits->steps : INFINITY };
}

double
ff_budget_get_seconds (const FfBudget *self)
{
  return (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;
}

double
ff_budget_get_spent (const FfBudget *self)
{
  double time_fraction = self->seconds > 0 ? ff_budget_get_seconds (self) / self->seconds : 1;
  double spent = MAX ((time_fraction - GRACE_FRACTION) / (1 - GRACE_FRACTION),
                      self->steps_taken / self->steps);

  spent = MIN (spent, 1);
  return ff_work_step (self->work, (gsize) (spent * PROGRESS_STEPS), PROGRESS_STEPS, NULL) ? spent
                                                                                           : 1;
}

/* Under a time limit alone, more threads than cores gain nothing. Under a limit in steps, the
 * count must not depend on the machine, or the result would. */
int
ff_search_count_threads (const FfSearchLimits *limits, int max_threads)
{
  if (limits->steps == 0)
    max_threads = MIN (max_threads, (int) g_get_num_processors ());
  return CLAMP (limits->n_threads, 1, max_threads);
}

typedef struct
{
  void (*func) (int index, gpointer data);
  gpointer data;
  int index;
  GThread *thread;
} Worker;

static gpointer
run_worker (gpointer data)
{
  const Worker *worker = data;

  worker->func (worker->index, worker->data);
  return NULL;
}

/* Index 0 runs on the calling thread, as does any index for which no thread could be created. */
void
ff_search_run_threads (int n_threads, void (*func) (int index, gpointer data), gpointer data)
{
  g_autofree Worker *workers = g_new0 (Worker, n_threads);

  g_return_if_fail (n_threads > 0);

  for (int i = 0; i < n_threads; i++)
    {
      workers[i] = (Worker){ func, data, i };
      if (i > 0)
        workers[i].thread = g_thread_try_new ("search", run_worker, &workers[i], NULL);
    }

  for (int i = 0; i < n_threads; i++)
    if (workers[i].thread != NULL)
      g_thread_join (workers[i].thread);
    else
      run_worker (&workers[i]);
}

FfRandom
ff_search_start_random (const FfSearchLimits *limits, int index)
{
  return ff_random_start ((guint32) limits->seed, index);
}
