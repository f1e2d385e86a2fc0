/* What the solvers and planners share: the limits of a search, the budget that tracks them, and
 * running a search on several threads. FfSearchLimits and FfBudget are plain values. Threads may
 * share the limits, but each needs its own budget. */

#pragma once

#include "base/ff-random.h"
#include "base/ff-work.h"

/* A search is repeatable if it has a limit in steps and reaches that well before its time limit. */
typedef struct
{
  double seconds;
  gint64 steps; /* for each thread, or 0 for no limit */
  int n_threads;
  gint64 seed;
} FfSearchLimits;

/* The search adds to steps_taken as it goes. */
typedef struct
{
  FfWork *work; /* may be NULL */
  gint64 start_time;
  double seconds;
  double steps, steps_taken;
} FfBudget;

/* Returns a budget whose time starts now. */
FfBudget ff_budget_start (const FfSearchLimits *limits, FfWork *work);
double ff_budget_get_seconds (const FfBudget *self);

/* Returns the fraction of the budget that is spent, by time or by steps, whichever is greater,
 * and reports it to the FfWork as progress. Returns 1 if the work is cancelled. */
double ff_budget_get_spent (const FfBudget *self);

/* Returns how many threads to start, from 1 to @max_threads. */
int ff_search_count_threads (const FfSearchLimits *limits, int max_threads);

/* Calls @func in parallel with each index below @n_threads, and waits for all the calls to
 * return. */
void ff_search_run_threads (int n_threads, void (*func) (int index, gpointer data), gpointer data);

/* Returns the random generator for the thread with @index. */
FfRandom ff_search_start_random (const FfSearchLimits *limits, int index);
