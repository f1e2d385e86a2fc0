#include "games/pacman/planner/ff-annealing.h"

#include "games/pacman/planner/ff-k-opt.h"
#include "games/pacman/planner/ff-ruin-recreate.h"
#include "games/pacman/planner/ff-visit-points.h"

/* Temperatures are multiples of the mean leg. The smoothing ends at a share of the solution's
 * time or a multiple of the time for one leg, whichever is less. */
#define INITIAL_TEMPERATURE 1
#define FINAL_TEMPERATURE 0.1
#define FINAL_SMOOTHING 0.005
#define FINAL_SMOOTHING_IN_LEGS 0.7

/* Near the end, temperature and smoothing both fall by this further factor. Searching for long
 * at those values does not pay. */
#define QUENCH 0.3

/* A sweep is a batch of ruin-and-recreate moves and then a batch of k-opt moves. They are
 * batched because k-opt must first reindex all routes. */
#define NODES_PER_STEP 8
#define MIN_SWEEP_STEPS 16
#define MAX_SWEEP_STEPS 4000
#define K_OPT_MOVES_PER_STEP 8
#define RELINKS_PER_K_OPT_MOVE 20.0 /* relinked nodes that cost as much as a rejected move */

#define SWEEPS_PER_VISIT_POINT_PASS 50
#define VISIT_POINT_ROUNDS 30
#define FINAL_VISIT_POINT_WORK 30000 /* nodes times rounds; ten times that in the last run */

#define SHORTENING_STEPS_PER_NODE 4
#define MIN_SHORTENING_STEPS 1000
#define MAX_SHORTENING_STEPS 4000

/* Copying the best solution takes linear time, so a large game does it only now and then. */
#define NODES_PER_STEP_BETWEEN_COPIES 125.0

typedef struct
{
  const FfProblem *problem;
  FfAnnealingContext *context;
  FfTours *tours;
  FfKOpt *k_opt;
  FfRoutingSolution *best;
  double copy_due; /* in steps */
  double temperature;
} Annealing;

/* Draws the most that the next move may cost. Its exponential distribution gives the Metropolis
 * rule. */
static double
draw_threshold (Annealing *self)
{
  return -self->temperature * log (1 - ff_random_fraction (&self->context->random));
}

static void
keep_if_best (Annealing *self)
{
  const double now = self->context->budget.steps_taken;

  if (now < self->copy_due || !(ff_tours_get_time (self->tours) < self->best->time * (1 - 1e-9)))
    return;

  ff_tours_store (self->tours, self->best);
  self->copy_due = now + floor (self->problem->n_nodes / NODES_PER_STEP_BETWEEN_COPIES);
}

/* Among many obstacles a move can take a millisecond, so a sweep has to watch the clock. */
static gboolean
is_overdue (const Annealing *self)
{
  const FfBudget *budget = &self->context->budget;

  return self->context->legs != NULL && (ff_budget_get_seconds (budget) > budget->seconds ||
                                         g_cancellable_is_cancelled (G_CANCELLABLE (budget->work)));
}

static void
run_sweep (Annealing *self)
{
  const int n_steps =
      CLAMP (self->problem->n_nodes / NODES_PER_STEP, MIN_SWEEP_STEPS, MAX_SWEEP_STEPS);
  double moves_left = n_steps * K_OPT_MOVES_PER_STEP;

  for (int i = 0; i < n_steps && !is_overdue (self); i++)
    {
      ff_ruin_recreate (self->tours, &self->context->random);
      self->context->budget.steps_taken++;
      if (ff_tours_commit_or_undo (self->tours, draw_threshold (self)))
        keep_if_best (self);
    }

  ff_k_opt_reindex (self->k_opt);
  for (int i = 0; moves_left > 0 && (i % K_OPT_MOVES_PER_STEP != 0 || !is_overdue (self)); i++)
    {
      int n_relinked = ff_k_opt_try_move (self->k_opt, draw_threshold (self));

      moves_left -= 1 + n_relinked / RELINKS_PER_K_OPT_MOVE;
      if (n_relinked > 0)
        keep_if_best (self);
    }
}

static void
optimize_visit_points (Annealing *self, int n_rounds)
{
  for (int route = 0; route < self->problem->n_pacmen; route++)
    ff_visit_points_optimize_route (self->tours, route, n_rounds);
  self->copy_due = 0;
  keep_if_best (self);
}

/* Interpolates geometrically. */
static double
log_lerp (double from, double to, double fraction)
{
  return from * pow (to / from, fraction);
}

/* Sets the temperature and the smoothing for a @phase between 0 and 1. @initial is the smoothing at
 * phase 0, as a share of the solution's time. */
static void
set_phase (Annealing *self, double phase, double initial)
{
  const FfProblem *problem = self->problem;
  const double time = ff_tours_get_time (self->tours);
  const double leg_time =
      problem->mean_leg * problem->n_pacmen / problem->total_speed + problem->stay;
  const double final = MIN (FINAL_SMOOTHING * time, FINAL_SMOOTHING_IN_LEGS * leg_time);
  const double quench = pow (QUENCH, pow (phase, 8));

  self->temperature =
      problem->mean_leg * log_lerp (INITIAL_TEMPERATURE, FINAL_TEMPERATURE, phase) * quench;
  ff_tours_set_smoothing (self->tours, log_lerp (initial * time, final, phase) * quench);
}

/* The planner's main loop: cool a little and run a sweep, until the steps or the time are spent
 * or the lower bound is met. */
static void
run_main_loop (Annealing *self, FfCoolingSchedule cooling)
{
  FfBudget *budget = &self->context->budget;
  const double spent_before = ff_budget_get_spent (budget), first_step = budget->steps_taken;
  double progress = spent_before < 1 ? 0 : 1;

  for (int n_sweeps = 1; progress < 1; n_sweeps++)
    {
      if (cooling.discards_start && progress < 0.5)
        self->best->time = G_MAXDOUBLE;
      set_phase (self, cooling.start_phase + (1 - cooling.start_phase) * progress,
                 cooling.smoothing);
      run_sweep (self);
      if (n_sweeps % SWEEPS_PER_VISIT_POINT_PASS == 0)
        optimize_visit_points (self, VISIT_POINT_ROUNDS);
      if (self->context->report != NULL)
        self->context->report (self->best, self->context->user_data);

      if (self->best->time <= self->context->bound)
        {
          budget->seconds = 0;
          return;
        }

      progress = (ff_budget_get_spent (budget) - spent_before) / (1 - spent_before);
      if (cooling.steps > 0)
        progress = MAX (progress, (budget->steps_taken - first_step) / cooling.steps);
    }
}

void
ff_annealing_run (const FfProblem *problem,
                  FfRoutingSolution *solution,
                  FfCoolingSchedule cooling,
                  FfAnnealingContext *context)
{
  g_autoptr (FfTours) tours = ff_tours_new (problem, context->legs);
  g_autoptr (FfKOpt) k_opt = ff_k_opt_new (tours, &context->random);
  Annealing self = { problem, context, tours, k_opt, solution };
  const int n_rounds = (cooling.steps == 0 ? 10 : 1) * FINAL_VISIT_POINT_WORK / problem->n_nodes;

  g_return_if_fail (cooling.start_phase >= 0 && cooling.start_phase < 1);

  ff_tours_load (tours, solution);
  solution->time = ff_tours_get_time (tours);
  run_main_loop (&self, cooling);
  self.copy_due = 0;
  keep_if_best (&self);

  ff_tours_load (tours, solution);
  optimize_visit_points (&self, CLAMP (n_rounds, 5, 1000));
}

void
ff_annealing_shorten_routes (const FfProblem *problem,
                             FfRoutingSolution *solution,
                             FfAnnealingContext *context)
{
  g_autoptr (FfTours) tours = ff_tours_new (problem, context->legs);
  g_autoptr (FfKOpt) k_opt = ff_k_opt_new (tours, &context->random);
  Annealing self = { problem, context, tours, k_opt, solution, .temperature = 0 };
  const double end =
      context->budget.steps_taken + CLAMP (SHORTENING_STEPS_PER_NODE * problem->n_nodes,
                                           MIN_SHORTENING_STEPS, MAX_SHORTENING_STEPS);

  ff_tours_load (tours, solution);
  tours->deadline = ff_tours_get_time (tours);
  ff_tours_set_smoothing (tours, 100 * tours->deadline); /* so that every metre costs alike */
  while (context->budget.steps_taken < end && !is_overdue (&self))
    run_sweep (&self);

  optimize_visit_points (&self, CLAMP (FINAL_VISIT_POINT_WORK / problem->n_nodes, 1, 1000));
  ff_tours_store (tours, solution);
}
