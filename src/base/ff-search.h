/* What every search is given, and the budget by which it spends that. */
#pragma once

#include "base/ff-random.h"
#include "base/ff-work.h"

/* With steps, and time to spare, the result is repeatable. */
typedef struct
{
  double seconds;
  gint64 steps; /* for each thread, or 0 for no limit */
  int n_threads;
  gint64 seed;
} FfSearchLimits;

/* Each thread has its own copy. */
typedef struct
{
  FfWork *work; /* may be NULL */
  gint64 start_time;
  double seconds;
  double steps, steps_taken;
} FfBudget;

/* The clock starts now. */
FfBudget ff_budget_start (const FfSearchLimits *limits, FfWork *work);
double ff_budget_get_seconds (const FfBudget *self);

/* How much is spent, from 0 to 1, which the work is told too. It is 1 once that is cancelled. */
double ff_budget_read (const FfBudget *self);

/* The threads that are worth starting. */
int ff_search_count_threads (const FfSearchLimits *limits, int max_threads);

/* Calls @func with each index below @n_threads, all at once, and waits for them. */
void ff_search_run_threads (int n_threads, void (*func) (int index, gpointer data), gpointer data);

/* The random numbers of the thread of that index. */
FfRandom ff_search_start_random (const FfSearchLimits *limits, int index);
