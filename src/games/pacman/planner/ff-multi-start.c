#include "games/pacman/planner/ff-multi-start.h"

#include "games/pacman/planner/ff-coarsening.h"

#define STEPS_PER_SECOND 200000 /* a guess, only for sharing the time out */

#define HEAT_STEPS_PER_FRUIT 15
#define MOST_HEATS 60
#define FEWEST_HEATS 6
#define OPENING_SHARE 0.08
#define HEATS_SHARE 0.75
#define TIE 1e-4
#define FEWEST_TIES 12
#define HEATS_PER_PLAIN_ONE 4

/* Without clusters one long annealing does better, unless it has more steps than it can use. */
#define AMPLE_STEPS_PER_FRUIT 600

/* Soft tours come out short, but spare no pacman the long way to a cluster that needs help. */
#define SOFT 0.5
#define MILD 0.3
#define FIRM 0.1
#define HARD 0.03

/* Coldnesses to begin at: the fewer the steps, the less can be undone. */
#define HOT 0
#define NEARLY_HOT 0.15
#define WARM 0.35
#define COOL 0.6

typedef struct
{
  double steps; /* in all, as far as can be told */
  double heat;  /* the steps of one */
  gboolean has_heats;
} Schedule;

/* Also caps the budget's steps, where more search has not been seen to pay. */
static Schedule
make_schedule (const FfProblem *problem, FfBudget *budget)
{
  Schedule schedule;

  budget->steps = MIN (budget->steps, 10000 + 40 * pow (problem->n_fruit, 2));
  schedule.steps = MIN (budget->steps, budget->seconds * STEPS_PER_SECOND);
  schedule.heat = MAX (HEAT_STEPS_PER_FRUIT * problem->n_fruit, schedule.steps / MOST_HEATS);
  schedule.has_heats = schedule.steps >= FEWEST_HEATS * schedule.heat;
  return schedule;
}

static void
reshare_in_outline (const FfProblem *problem,
                    FfRoutingSolution *solution,
                    double steps,
                    FfAnnealingContext *context)
{
  g_autoptr (FfCoarsening) outline = ff_coarsening_new (problem, solution);
  FfAnnealingContext unheard = { context->budget,
                                 context->random }; /* what it meets is no real solution */

  ff_annealing_run (
      ff_coarsening_get_problem (outline), ff_coarsening_get_solution (outline),
      (FfCoolingSchedule){
          .start_phase = HOT, .softness = FIRM, .steps = steps, .discards_start = TRUE },
      &unheard);
  ff_coarsening_fill_in (outline, solution);
  context->budget = unheard.budget;
  context->random = unheard.random;
}

/* Returns the entrant's time. */
static double
run_heat (const FfProblem *problem,
          FfRoutingSolution *best,
          int number,
          double steps,
          FfAnnealingContext *context)
{
  static const double softnesses[] = { MILD, FIRM, HARD };
  g_autoptr (FfRoutingSolution) entrant = ff_routing_solution_copy (best, problem);
  FfCoolingSchedule cooling = { .start_phase = HOT,
                                .softness = softnesses[number % G_N_ELEMENTS (softnesses)],
                                .steps = steps,
                                .discards_start = TRUE };

  if (number % HEATS_PER_PLAIN_ONE != 0 && ff_coarsening_is_smaller (problem))
    {
      reshare_in_outline (problem, entrant, steps / 2, context);
      cooling.start_phase = WARM;
      cooling.softness = FIRM;
    }

  ff_annealing_run (problem, entrant, cooling, context);
  if (entrant->time < best->time)
    ff_routing_solution_assign (best, entrant, problem);
  return entrant->time;
}

/* Once heats keep coming to the same best time, the budget is left with steps for just one more. */
static void
run_heats (const FfProblem *problem,
           FfRoutingSolution *best,
           double steps,
           FfAnnealingContext *context)
{
  const int enough_ties = MAX (FEWEST_TIES, problem->n_fruit / 2);
  int n_ties = 0;

  for (int number = 1; n_ties < enough_ties && ff_budget_read (&context->budget) < HEATS_SHARE;
       number++)
    {
      const double record = best->time;
      const double lead = 1 - run_heat (problem, best, number, steps, context) / record;

      n_ties = lead > TIE ? 0 : n_ties + (lead > -TIE);
    }

  if (n_ties == enough_ties)
    context->budget.steps = MIN (context->budget.steps, context->budget.steps_taken + steps);
}

static void
run_opening (const FfProblem *problem,
             FfRoutingSolution *best,
             Schedule schedule,
             FfAnnealingContext *context)
{
  ff_annealing_run (
      problem, best,
      (FfCoolingSchedule){ .start_phase = schedule.has_heats ? HOT : COOL,
                           .softness = MILD,
                           .steps = CLAMP (schedule.steps * OPENING_SHARE, 1, schedule.heat) },
      context);
}

FfRoutingSolution *
ff_multi_start_run (const FfProblem *problem, FfAnnealingContext *context)
{
  const Schedule schedule = make_schedule (problem, &context->budget);
  FfRoutingSolution *best = ff_routing_solution_new (problem);
  FfCoolingSchedule last = { .start_phase = schedule.steps < 2 * schedule.heat ? WARM : HOT };
  gboolean has_clusters;

  /* So that there is soon something to show, and to stop at. */
  run_opening (problem, best, schedule, context);
  has_clusters = ff_coarsening_has_clusters (problem, best);
  last.softness = has_clusters ? FIRM : SOFT;

  if (schedule.has_heats &&
      (has_clusters || schedule.steps > AMPLE_STEPS_PER_FRUIT * problem->n_fruit))
    {
      run_heats (problem, best, schedule.heat, context);
      last = (FfCoolingSchedule){ .start_phase = NEARLY_HOT, .softness = FIRM };
    }

  ff_annealing_run (problem, best, last, context);
  return best;
}
