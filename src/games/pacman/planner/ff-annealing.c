#include "games/pacman/planner/ff-annealing.h"

#include "games/pacman/planner/ff-k-opt.h"
#include "games/pacman/planner/ff-lin-kernighan.h"
#include "games/pacman/planner/ff-ruin-recreate.h"
#include "games/pacman/planner/ff-visit-points.h"

/* Temperatures are multiples of the mean leg. Where radii overlap, a route turns only every few
 * legs, so they also grow with a power of the overlap. */
#define INITIAL_TEMPERATURE 1.2
#define FINAL_TEMPERATURE 0.1
#define INITIAL_OVERLAP_EXPONENT 0.6
#define FINAL_OVERLAP_EXPONENT 0.1

/* The smoothing ends at a share of the solution's time or a multiple of the time for one leg,
 * whichever is less. A run with few steps for each fruit cannot even out the routes so finely, and
 * would only lengthen them by trying, so it ends higher. */
#define FINAL_SMOOTHING 0.005
#define FINAL_SMOOTHING_IN_LEGS 2
#define FEW_STEPS_PER_FRUIT 100
#define MAX_FINAL_SMOOTHING 0.02

/* Near the end, temperature and smoothing both fall by this further factor. Searching for long
 * at those values does not pay. */
#define QUENCH 0.2

/* A sweep is a batch of each kind of move. They are batched because k-opt and Lin-Kernighan must
 * first index the routes. */
#define SWEEP_STEPS_PER_NODE 0.15
#define MIN_SWEEP_STEPS 16
#define MIN_SWEEPS 20
#define K_OPT_SHARE 0.05

/* Lin-Kernighan's share of the steps, on one route and on several. It saves them up over a few
 * sweeps, since its indexing costs the most. */
#define LK_SHARE_ALONE 0.9
#define LK_MAX_OVERLAP_ALONE 1.3
#define LK_SHARE 0.3
#define LK_START_PHASE 0.75
#define LK_MIN_FRUIT_PER_PACMAN 20
#define LK_BATCH_STEPS_PER_NODE 0.3
#define LK_MIN_BATCHES 5

#define SWEEPS_PER_VISIT_POINT_PASS 30
#define VISIT_POINT_STEPS_PER_NODE 0.1
#define FINAL_VISIT_POINT_SHARE 0.01
#define MAX_VISIT_POINT_ROUNDS 1000

#define SHORTENING_STEPS_PER_NODE 4
#define MIN_SHORTENING_STEPS 1000
#define MAX_SHORTENING_STEPS 4000

/* Copying the best solution takes linear time, so a large game does it only now and then. */
#define NODES_PER_STEP_BETWEEN_COPIES 125.0

typedef struct
{
  const FfProblem *problem;
  FfAnnealingContext *context;
  FfBudget *budget;
  FfTours *tours;
  FfKOpt *k_opt;
  FfLinKernighan *lin_kernighan;
  FfRoutingSolution *best;
  double copy_due; /* in steps */
  double temperature, phase;
  double lin_kernighan_steps; /* saved up for its next batch */
  double run_steps;           /* the run's length on the search's clock */
} Annealing;

static Annealing
annealing_start (const FfProblem *problem, FfRoutingSolution *solution, FfAnnealingContext *context)
{
  FfTours *tours = ff_tours_new (problem, context->legs, &context->budget);

  ff_tours_load (tours, solution);
  solution->time = ff_tours_get_time (tours);
  return (Annealing){ problem,
                      context,
                      &context->budget,
                      tours,
                      ff_k_opt_new (tours, &context->random),
                      ff_lin_kernighan_new (tours, &context->random),
                      solution };
}

static void
annealing_clear (Annealing *self)
{
  ff_lin_kernighan_free (self->lin_kernighan);
  ff_k_opt_free (self->k_opt);
  ff_tours_free (self->tours);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Annealing, annealing_clear)

double
ff_annealing_get_clock (const FfAnnealingContext *context)
{
  return isinf (context->budget.steps)
             ? ff_budget_get_seconds (&context->budget) * FF_PLANNER_STEPS_PER_SECOND
             : context->budget.steps_taken;
}

double
ff_annealing_get_end (const FfAnnealingContext *context)
{
  return isinf (context->budget.steps) ? context->budget.seconds * FF_PLANNER_STEPS_PER_SECOND
                                       : context->budget.steps;
}

/* Draws the most that the next move may cost. Its exponential distribution gives the Metropolis
 * rule. */
static double
draw_threshold (Annealing *self)
{
  return self->temperature * ff_random_exponential (&self->context->random);
}

static void
keep_if_best (Annealing *self)
{
  const double now = self->budget->steps_taken;

  if (now < self->copy_due || !ff_tours_end_before (self->tours, self->best->time * (1 - 1e-9)))
    return;

  ff_tours_store (self->tours, self->best);
  self->copy_due = now + floor (self->problem->n_nodes / NODES_PER_STEP_BETWEEN_COPIES);
}

/* Whether a batch that ends at the step @end goes on. */
static gboolean
goes_on (Annealing *self, double end)
{
  return !ff_tours_is_stopped (self->tours) && self->budget->steps_taken < end;
}

static void
run_ruin_recreate (Annealing *self, double steps)
{
  for (const double end = self->budget->steps_taken + steps; goes_on (self, end);)
    if (ff_ruin_recreate_try_move (self->tours, &self->context->random, draw_threshold (self)))
      keep_if_best (self);
}

static void
run_k_opt (Annealing *self, double steps)
{
  ff_k_opt_reindex (self->k_opt);
  for (const double end = self->budget->steps_taken + steps; goes_on (self, end);)
    if (ff_k_opt_try_move (self->k_opt, draw_threshold (self)))
      keep_if_best (self);
}

/* A route's share of the steps follows what its metres cost, so the slowest get the most. */
static void
run_lin_kernighan (Annealing *self, double steps)
{
  const FfTour *tours = self->tours->tours;
  double sum = 0;

  for (int route = 0; route < self->problem->n_pacmen; route++)
    sum += tours[route].weight * tours[route].metres;

  for (int route = 0; route < self->problem->n_pacmen && goes_on (self, INFINITY); route++)
    if (sum > 0)
      ff_lin_kernighan_improve (self->lin_kernighan, route,
                                steps * MIN (tours[route].weight * tours[route].metres / sum, 1),
                                self->temperature);
  keep_if_best (self);
}

/* One route without much overlap is a travelling salesman problem, on which Lin-Kernighan is by far
 * the best move. Otherwise it only helps once the routes have their shape. */
static double
get_lin_kernighan_share (const Annealing *self)
{
  const FfProblem *problem = self->problem;

  if (problem->n_pacmen == 1 && ff_problem_get_overlap (problem) < LK_MAX_OVERLAP_ALONE)
    return LK_SHARE_ALONE;
  if (problem->n_fruit < LK_MIN_FRUIT_PER_PACMAN * problem->n_pacmen)
    return 0;
  return self->phase >= LK_START_PHASE ? LK_SHARE : 0;
}

static void
run_sweep (Annealing *self, double steps)
{
  const double share = get_lin_kernighan_share (self);
  const double batch = MIN (LK_BATCH_STEPS_PER_NODE * self->problem->n_nodes,
                            share * self->run_steps / LK_MIN_BATCHES);

  self->lin_kernighan_steps += share * steps;
  if (share > 0 && self->lin_kernighan_steps >= batch)
    {
      run_lin_kernighan (self, self->lin_kernighan_steps);
      self->lin_kernighan_steps = 0;
    }
  run_ruin_recreate (self, (1 - share) * (1 - K_OPT_SHARE) * steps);
  run_k_opt (self, (1 - share) * K_OPT_SHARE * steps);
}

/* Takes about @steps. */
static void
optimize_visit_points (Annealing *self, double steps)
{
  const int n_rounds = (int) CLAMP (steps / (FF_VISIT_POINT_STEPS * self->problem->n_nodes), 1,
                                    MAX_VISIT_POINT_ROUNDS);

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
  const double finest = MIN (FINAL_SMOOTHING * time, FINAL_SMOOTHING_IN_LEGS * leg_time);
  const double final = MIN (finest * (1 + FEW_STEPS_PER_FRUIT * problem->n_fruit / self->run_steps),
                            MAX_FINAL_SMOOTHING * time);
  const double quench = pow (QUENCH, pow (phase, 8)), overlap = ff_problem_get_overlap (problem);

  self->phase = phase;
  self->temperature = problem->mean_leg * quench *
                      log_lerp (INITIAL_TEMPERATURE * pow (overlap, INITIAL_OVERLAP_EXPONENT),
                                FINAL_TEMPERATURE * pow (overlap, FINAL_OVERLAP_EXPONENT), phase);
  ff_tours_set_smoothing (self->tours, log_lerp (initial * time, final, phase) * quench);
}

/* The planner's main loop: cool a little and run a sweep, until the run's end, the budget's end or
 * the lower bound is met. */
static void
run_main_loop (Annealing *self, FfCoolingSchedule cooling)
{
  const double start = ff_annealing_get_clock (self->context), length = cooling.end - start;
  const double sweep_steps = MAX (
      MIN (SWEEP_STEPS_PER_NODE * self->problem->n_nodes, length / MIN_SWEEPS), MIN_SWEEP_STEPS);
  double progress = 0;

  self->run_steps = MAX (length, 1);
  for (int n_sweeps = 1; progress < 1 && goes_on (self, INFINITY); n_sweeps++)
    {
      const gboolean is_discarded = cooling.discards_start && progress < 0.5;

      if (is_discarded)
        self->best->time = G_MAXDOUBLE;
      set_phase (self, cooling.start_phase + (1 - cooling.start_phase) * progress,
                 cooling.smoothing);
      run_sweep (self, sweep_steps);
      if (n_sweeps % SWEEPS_PER_VISIT_POINT_PASS == 0)
        optimize_visit_points (self, VISIT_POINT_STEPS_PER_NODE * self->problem->n_nodes);
      if (self->context->report != NULL && !is_discarded)
        self->context->report (self->best, self->context->user_data);
      if (self->best->time <= self->context->bound)
        return;

      progress = length > 0 ? (ff_annealing_get_clock (self->context) - start) / length : 1;
    }
}

void
ff_annealing_run (const FfProblem *problem,
                  FfRoutingSolution *solution,
                  FfCoolingSchedule cooling,
                  FfAnnealingContext *context)
{
  g_auto (Annealing) self = annealing_start (problem, solution, context);
  const double first_step = context->budget.steps_taken;

  run_main_loop (&self, cooling);
  self.copy_due = 0;
  keep_if_best (&self);
  if (problem->largest_radius == 0)
    return;

  ff_tours_load (self.tours, solution);
  optimize_visit_points (&self,
                         FINAL_VISIT_POINT_SHARE * (context->budget.steps_taken - first_step));
}

void
ff_annealing_shorten_routes (const FfProblem *problem,
                             FfRoutingSolution *solution,
                             FfAnnealingContext *context)
{
  g_auto (Annealing) self = annealing_start (problem, solution, context);
  const double steps = CLAMP (SHORTENING_STEPS_PER_NODE * problem->n_nodes, MIN_SHORTENING_STEPS,
                              MAX_SHORTENING_STEPS);

  self.tours->deadline = solution->time;
  ff_tours_set_smoothing (self.tours, 100 * solution->time); /* so that every metre costs alike */
  run_k_opt (&self, steps / 4);
  run_ruin_recreate (&self, steps / 2);
  optimize_visit_points (&self, steps / 4);
  ff_tours_store (self.tours, solution);
}
