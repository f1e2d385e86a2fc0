#include "games/pacman/planner/ff-multi-start.h"

#include "games/pacman/planner/ff-coarsening.h"

#define STEPS_PER_SECOND 200000 /* an estimate, used only to divide the budget */

#define RESTART_STEPS_PER_FRUIT 15
#define MAX_RESTARTS 60
#define MIN_RESTARTS 6
#define INITIAL_SHARE 0.08
#define RESTARTS_SHARE 0.75
#define TIE 1e-4
#define MIN_TIES 12
#define RESTARTS_PER_UNCOARSENED 4

/* Without clusters one long run beats restarts, unless it would have more steps than this. */
#define AMPLE_STEPS_PER_FRUIT 600

/* High smoothing gives short routes, but never sends a pacman far to help in another cluster. */
#define SMOOTHING_HIGH 0.5
#define SMOOTHING_MEDIUM 0.3
#define SMOOTHING_LOW 0.1
#define SMOOTHING_LOWEST 0.03

/* Phases at which a run starts. The fewer steps it has, the less it can afford to undo. */
#define PHASE_HOT 0
#define PHASE_NEARLY_HOT 0.15
#define PHASE_WARM 0.35
#define PHASE_COOL 0.6

typedef struct
{
  double steps;         /* estimated, for the whole search */
  double restart_steps; /* for each restart */
  gboolean has_restarts;
} Schedule;

/* Also caps the budget's steps at a number beyond which more search has not been seen to help. */
static Schedule
make_schedule (const FfProblem *problem, FfBudget *budget)
{
  Schedule schedule;

  budget->steps = MIN (budget->steps, 10000 + 40 * pow (problem->n_fruit, 2));
  schedule.steps = MIN (budget->steps, budget->seconds * STEPS_PER_SECOND);
  schedule.restart_steps =
      MAX (RESTART_STEPS_PER_FRUIT * problem->n_fruit, schedule.steps / MAX_RESTARTS);
  schedule.has_restarts = schedule.steps >= MIN_RESTARTS * schedule.restart_steps;
  return schedule;
}

/* Divides the fruit anew on a coarsened problem. Its solutions are not real ones, so they are
 * neither reported nor compared with the bound. */
static void
anneal_coarse_problem (const FfProblem *problem,
                       FfRoutingSolution *solution,
                       double steps,
                       FfAnnealingContext *context)
{
  g_autoptr (FfCoarsening) coarsening = ff_coarsening_new (problem, context->legs, solution);
  FfAnnealingContext silent = { context->budget, context->random, .legs = context->legs };
  const FfCoolingSchedule cooling = { PHASE_HOT, SMOOTHING_LOW, steps, .discards_start = TRUE };

  ff_annealing_run (coarsening->problem, coarsening->solution, cooling, &silent);
  ff_coarsening_uncoarsen (coarsening, solution);
  context->budget = silent.budget;
  context->random = silent.random;
}

/* Anneals a copy of @best from a high temperature, and returns it. */
static FfRoutingSolution *
run_restart (const FfProblem *problem,
             const FfRoutingSolution *best,
             int number,
             double steps,
             FfAnnealingContext *context)
{
  static const double smoothings[] = { SMOOTHING_MEDIUM, SMOOTHING_LOW, SMOOTHING_LOWEST };
  FfRoutingSolution *candidate = ff_routing_solution_copy (best, problem);
  FfCoolingSchedule cooling = { PHASE_HOT, smoothings[number % G_N_ELEMENTS (smoothings)], steps,
                                .discards_start = TRUE };

  if (number % RESTARTS_PER_UNCOARSENED != 0 && ff_coarsening_is_smaller (problem))
    {
      anneal_coarse_problem (problem, candidate, steps / 2, context);
      cooling.start_phase = PHASE_WARM;
      cooling.smoothing = SMOOTHING_LOW;
    }

  ff_annealing_run (problem, candidate, cooling, context);
  return candidate;
}

/* Restarts until their share of the budget is spent. If many restarts tie with the best time,
 * the search has converged, and the budget is cut to one more run. */
static void
run_restarts (const FfProblem *problem,
              FfRoutingSolution **best,
              double steps,
              FfAnnealingContext *context)
{
  const int enough_ties = MAX (MIN_TIES, problem->n_fruit / 2);
  int n_ties = 0;

  for (int number = 1;
       n_ties < enough_ties && ff_budget_get_spent (&context->budget) < RESTARTS_SHARE; number++)
    {
      FfRoutingSolution *candidate = run_restart (problem, *best, number, steps, context);
      const double gain = 1 - candidate->time / (*best)->time;

      n_ties = gain > TIE ? 0 : n_ties + (gain > -TIE);
      *best = ff_routing_solution_keep_better (*best, candidate);
    }

  if (n_ties == enough_ties)
    context->budget.steps = MIN (context->budget.steps, context->budget.steps_taken + steps);
}

FfRoutingSolution *
ff_multi_start_run (const FfProblem *problem,
                    const FfRoutingSolution *warm,
                    FfAnnealingContext *context)
{
  const Schedule schedule = make_schedule (problem, &context->budget);
  FfRoutingSolution *best =
      warm != NULL ? ff_routing_solution_copy (warm, problem) : ff_routing_solution_new (problem);
  FfCoolingSchedule first = { schedule.has_restarts ? PHASE_HOT : PHASE_COOL, SMOOTHING_MEDIUM,
                              CLAMP (schedule.steps * INITIAL_SHARE, 1, schedule.restart_steps) };
  FfCoolingSchedule last = { schedule.steps < 2 * schedule.restart_steps ? PHASE_WARM : PHASE_HOT };
  gboolean has_clusters;

  /* A warm start is worth keeping, unless there are the steps to find as good a solution anew. */
  if (warm != NULL)
    first = (FfCoolingSchedule){ PHASE_COOL, SMOOTHING_LOWEST, first.steps };
  if (warm != NULL && !schedule.has_restarts)
    last.start_phase = PHASE_COOL;

  /* A short first run, so that there is soon something to show or to stop at. */
  ff_annealing_run (problem, best, first, context);
  has_clusters = ff_coarsening_has_clusters (problem, context->legs, best);
  last.smoothing = has_clusters ? SMOOTHING_LOW : SMOOTHING_HIGH;

  if (schedule.has_restarts &&
      (has_clusters || schedule.steps > AMPLE_STEPS_PER_FRUIT * problem->n_fruit))
    {
      run_restarts (problem, &best, schedule.restart_steps, context);
      last = (FfCoolingSchedule){ .start_phase = PHASE_NEARLY_HOT, .smoothing = SMOOTHING_LOW };
    }

  ff_annealing_run (problem, best, last, context);
  return best;
}
