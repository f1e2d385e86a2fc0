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
                    FfSeeker *seeker)
{
  g_autoptr (FfCoarsening) outline = ff_coarsening_new (problem, solution);
  FfSeeker unheard = { seeker->budget, seeker->random }; /* what it meets is no real solution */

  ff_anneal (ff_coarsening_get_problem (outline), ff_coarsening_get_solution (outline),
             (FfCooling){ .coldness = HOT, .softness = FIRM, .steps = steps, .is_afresh = TRUE },
             &unheard);
  ff_coarsening_fill_in (outline, solution);
  seeker->budget = unheard.budget;
  seeker->random = unheard.random;
}

/* Returns the entrant's time. */
static double
run_heat (
    const FfProblem *problem, FfRoutingSolution *best, int number, double steps, FfSeeker *seeker)
{
  static const double softnesses[] = { MILD, FIRM, HARD };
  g_autoptr (FfRoutingSolution) entrant = ff_routing_solution_copy (best, problem);
  FfCooling cooling = { .coldness = HOT,
                        .softness = softnesses[number % G_N_ELEMENTS (softnesses)],
                        .steps = steps,
                        .is_afresh = TRUE };

  if (number % HEATS_PER_PLAIN_ONE != 0 && ff_coarsening_is_smaller (problem))
    {
      reshare_in_outline (problem, entrant, steps / 2, seeker);
      cooling.coldness = WARM;
      cooling.softness = FIRM;
    }

  ff_anneal (problem, entrant, cooling, seeker);
  if (entrant->time < best->time)
    ff_routing_solution_assign (best, entrant, problem);
  return entrant->time;
}

/* Once heats keep coming to the same best time, the budget is left with steps for just one more. */
static void
run_heats (const FfProblem *problem, FfRoutingSolution *best, double steps, FfSeeker *seeker)
{
  const int enough_ties = MAX (FEWEST_TIES, problem->n_fruit / 2);
  int n_ties = 0;

  for (int number = 1; n_ties < enough_ties && ff_budget_read (&seeker->budget) < HEATS_SHARE;
       number++)
    {
      const double record = best->time;
      const double lead = 1 - run_heat (problem, best, number, steps, seeker) / record;

      n_ties = lead > TIE ? 0 : n_ties + (lead > -TIE);
    }

  if (n_ties == enough_ties)
    seeker->budget.steps = MIN (seeker->budget.steps, seeker->budget.steps_taken + steps);
}

static void
run_opening (const FfProblem *problem, FfRoutingSolution *best, Schedule schedule, FfSeeker *seeker)
{
  ff_anneal (problem, best,
             (FfCooling){ .coldness = schedule.has_heats ? HOT : COOL,
                          .softness = MILD,
                          .steps = CLAMP (schedule.steps * OPENING_SHARE, 1, schedule.heat) },
             seeker);
}

FfRoutingSolution *
ff_multi_start_run (const FfProblem *problem, FfSeeker *seeker)
{
  const Schedule schedule = make_schedule (problem, &seeker->budget);
  FfRoutingSolution *best = ff_routing_solution_new (problem);
  FfCooling last = { .coldness = schedule.steps < 2 * schedule.heat ? WARM : HOT };
  gboolean has_clusters;

  /* So that there is soon something to show, and to stop at. */
  run_opening (problem, best, schedule, seeker);
  has_clusters = ff_coarsening_has_clusters (problem, best);
  last.softness = has_clusters ? FIRM : SOFT;

  if (schedule.has_heats &&
      (has_clusters || schedule.steps > AMPLE_STEPS_PER_FRUIT * problem->n_fruit))
    {
      run_heats (problem, best, schedule.heat, seeker);
      last = (FfCooling){ .coldness = NEARLY_HOT, .softness = FIRM };
    }

  ff_anneal (problem, best, last, seeker);
  return best;
}
