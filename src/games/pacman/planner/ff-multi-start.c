#include "games/pacman/planner/ff-multi-start.h"

#include "games/pacman/planner/ff-coarsening.h"

/* Each round ends at a multiple of the clock at which the last one ended. While there are few steps
 * for each fruit, more of them gain much, so the rounds follow each other more closely. */
#define EARLY_ROUND_FACTOR 2
#define ROUND_FACTOR 4
#define EARLY_STEPS_PER_FRUIT 30
#define MIN_ROUND_STEPS_PER_FRUIT 2
#define MIN_ROUND_STEPS 4000

#define MAX_RUNS 30 /* in a part of a round */
#define TIE 1e-4
#define MIN_TIES 12

#define COARSE_SHARE 0.2 /* of a restart */
#define COARSE_SMOOTHING 0.1
#define MIN_CELLS 24
#define MIN_CELLS_PER_PACMAN 5
#define STEPS_PER_CELL 80
#define FRUIT_PER_CELL 8

/* A longer run gains less than a further one with less smoothing, which suits the games in which
 * a few remote fruit decide the time. */
#define REFINING_STEPS_PER_FRUIT 300
static const double REFINING_FACTORS[] = { 1, 1.0 / 4, 1.0 / 16 };

/* The phases at which a refining run starts: see get_start_phase(). */
#define HOTTEST_PHASE 0.2
#define COLDEST_PHASE 0.85
#define PHASE_PER_DECADE 0.37
#define HOTTEST_WARM_PHASE 0.6

/* A leg of this many mean legs leads to another cluster. */
#define MAX_CLUSTER_LEG 4
#define MIN_SHARE_BETWEEN_CLUSTERS 0.06

/* High smoothing gives short routes, but never sends a pacman far to help in another cluster. And
 * with clusters, who goes where matters more than refining. */
typedef struct
{
  double restarts_share;          /* of a round */
  double restart_steps_per_fruit; /* at least */
  int restarts_per_uncoarsened;
  double restart_smoothing, refining_smoothing;
} Strategy;

static const Strategy FOR_EVEN_FRUIT = { 0.4, 60, 2, 0.5, 0.5 };
static const Strategy FOR_CLUSTERS = { 0.8, 15, 4, 0.1, 0.06 };
static const double UNCOARSENED_SMOOTHINGS[] = { 0.3, 0.1, 0.03 };

typedef struct
{
  FfRoutingSolution *best;
  int n_ties; /* restarts that have tied with the best solution, since that last improved */
} Result;

struct _FfMultiStart
{
  const FfProblem *problem;
  FfAnnealingContext *contexts;
  int n_threads;
  double end; /* of the search, on its clock */
  int n_rounds;
  gboolean is_warm;

  FfRoutingSolution *best;
  double best_restart_time; /* before it was refined */

  /* What the threads read during a part of a round. */
  const Strategy *strategy;
  FfCoarsening *coarsening; /* or NULL */
  FfRoutingSolution *start;
  double part_end;
  int n_restarts;

  /* What each leaves. */
  Result *results;
};

/* The steps beyond which more search has not been seen to help. */
static double
get_ample_steps (const FfProblem *problem)
{
  return 10000 + 40 * pow (problem->n_fruit, 2);
}

FfMultiStart *
ff_multi_start_new (const FfProblem *problem,
                    const FfRoutingSolution *warm,
                    FfAnnealingContext *contexts,
                    int n_threads)
{
  FfMultiStart *self = g_new0 (FfMultiStart, 1);

  self->problem = problem;
  self->contexts = contexts;
  self->n_threads = n_threads;
  self->results = g_new0 (Result, n_threads);
  self->is_warm = warm != NULL;
  self->best =
      warm != NULL ? ff_routing_solution_copy (warm, problem) : ff_routing_solution_new (problem);
  self->best_restart_time = self->best->time;

  self->end = ff_annealing_get_end (contexts);
  if (get_ample_steps (problem) < self->end)
    {
      self->end = get_ample_steps (problem);
      for (int i = 0; i < n_threads; i++)
        contexts[i].budget.steps = self->end;
    }
  return self;
}

void
ff_multi_start_free (FfMultiStart *self)
{
  ff_routing_solution_free (self->best);
  g_free (self->results);
  g_free (self);
}

const FfRoutingSolution *
ff_multi_start_get_best (const FfMultiStart *self)
{
  return self->best;
}

/* Whether much of the best solution's length is in long legs, between clusters. */
static gboolean
has_clusters (const FfMultiStart *self)
{
  const FfRoutingSolution *best = self->best;
  double within = 0, between = 0;

  for (int node = 0; node < self->problem->n_nodes; node++)
    if (best->next[node] != FF_NO_NODE)
      {
        const double leg =
            ff_cartesian_distance (best->visit_points[node], best->visit_points[best->next[node]]);

        *(leg < MAX_CLUSTER_LEG * self->problem->mean_leg ? &within : &between) += leg;
      }

  return between > MIN_SHARE_BETWEEN_CLUSTERS * within;
}

/* Runs a part of a round on all threads, and returns their best solution. */
static FfRoutingSolution *
run_part (FfMultiStart *self, void (*func) (int index, gpointer data), double end)
{
  FfRoutingSolution *best;

  self->part_end = end;
  ff_search_run_threads (self->n_threads, func, self);
  best = self->results[0].best;
  for (int i = 1; i < self->n_threads; i++)
    best = ff_routing_solution_keep_better (best, self->results[i].best);
  return best;
}

/* Restarts */

/* Divides the fruit anew on the coarse problem. Its solutions are not real ones, so they are
 * neither reported nor compared with the bound. Returns NULL if the result cannot be expanded. */
static FfRoutingSolution *
solve_coarse_problem (const FfCoarsening *coarsening, double end, FfAnnealingContext *context)
{
  g_autoptr (FfRoutingSolution) coarse =
      ff_routing_solution_copy (coarsening->solution, coarsening->problem);
  FfAnnealingContext silent = { context->budget, context->random, .legs = context->legs };

  ff_annealing_run (coarsening->problem, coarse, (FfCoolingSchedule){ 0, COARSE_SMOOTHING, end },
                    &silent);
  context->budget = silent.budget;
  context->random = silent.random;
  return ff_coarsening_uncoarsen (coarsening, coarse);
}

/* Starts from the coarse problem, or now and then from the best solution. */
static FfRoutingSolution *
run_restart (const FfMultiStart *self, int number, double end, FfAnnealingContext *context)
{
  const double now = ff_annealing_get_clock (context);
  FfCoolingSchedule cooling = { 0, self->strategy->restart_smoothing, end };
  FfRoutingSolution *solution = NULL;

  if (self->coarsening != NULL && (number + 1) % self->strategy->restarts_per_uncoarsened != 0)
    solution = solve_coarse_problem (self->coarsening, now + COARSE_SHARE * (end - now), context);
  if (solution == NULL)
    {
      solution = ff_routing_solution_copy (self->best, self->problem);
      cooling.smoothing = UNCOARSENED_SMOOTHINGS[number % G_N_ELEMENTS (UNCOARSENED_SMOOTHINGS)];
      cooling.discards_start = self->n_rounds > 0;
    }

  ff_annealing_run (self->problem, solution, cooling, context);
  return solution;
}

static void
restart_in_thread (int index, gpointer data)
{
  const FfMultiStart *self = data;
  FfAnnealingContext *context = &self->contexts[index];
  Result *result = &self->results[index];

  for (int i = 0; i < self->n_restarts; i++)
    {
      const double now = ff_annealing_get_clock (context);
      FfRoutingSolution *solution =
          run_restart (self, i, now + (self->part_end - now) / (self->n_restarts - i), context);
      const double gain = 1 - solution->time / self->best->time;

      result->n_ties = gain > TIE ? 0 : result->n_ties + (gain > -TIE);
      result->best = i > 0 ? ff_routing_solution_keep_better (result->best, solution) : solution;
      if (ff_budget_get_spent (&context->budget) >= 1)
        return;
    }
}

/* Returns NULL if the coarse problem would not be much smaller. */
static FfCoarsening *
coarsen (const FfMultiStart *self, double restart_steps)
{
  const FfProblem *problem = self->problem;
  const double affordable = MIN (COARSE_SHARE * restart_steps / STEPS_PER_CELL,
                                 (double) problem->n_fruit / FRUIT_PER_CELL);
  const int n_cells = MAX (MIN_CELLS + MIN_CELLS_PER_PACMAN * problem->n_pacmen, (int) affordable);

  return 2 * n_cells <= problem->n_fruit ? ff_coarsening_new (problem, self->best, n_cells) : NULL;
}

/* Returns the solution to refine. A restart cannot keep up with a refined solution, so it has only
 * to beat the restart from which that came. */
static FfRoutingSolution *
run_restarts (FfMultiStart *self, int n_restarts, double steps)
{
  const double end = ff_annealing_get_clock (self->contexts) + steps;
  g_autoptr (FfCoarsening) coarsening = coarsen (self, steps / n_restarts);
  g_autoptr (FfRoutingSolution) restart = NULL;

  self->coarsening = coarsening;
  self->n_restarts = n_restarts;
  restart = run_part (self, restart_in_thread, end);
  self->coarsening = NULL;
  if (!(restart->time < self->best_restart_time))
    return ff_routing_solution_copy (self->best, self->problem);

  self->best_restart_time = restart->time;
  return g_steal_pointer (&restart);
}

/* Refining */

/* The fewer @steps a run has for each fruit, the less of its start it can afford to undo. A warm
 * start is at first only polished. */
static double
get_start_phase (const FfMultiStart *self, double steps)
{
  const double decades = log10 (MAX (steps / self->problem->n_fruit, 1));

  return MAX (COLDEST_PHASE - PHASE_PER_DECADE * decades,
              self->is_warm && self->n_rounds == 0 ? HOTTEST_WARM_PHASE : HOTTEST_PHASE);
}

static void
refine_in_thread (int index, gpointer data)
{
  const FfMultiStart *self = data;
  FfAnnealingContext *context = &self->contexts[index];
  FfRoutingSolution *solution = ff_routing_solution_copy (self->start, self->problem);
  const double now = ff_annealing_get_clock (context), steps = self->part_end - now;
  const int n_runs =
      (int) CLAMP (steps / (REFINING_STEPS_PER_FRUIT * self->problem->n_fruit), 1, MAX_RUNS);

  for (int i = 0; i < n_runs && (i == 0 || ff_budget_get_spent (&context->budget) < 1); i++)
    {
      const FfCoolingSchedule cooling = {
        get_start_phase (self, steps / n_runs),
        self->strategy->refining_smoothing * REFINING_FACTORS[i % G_N_ELEMENTS (REFINING_FACTORS)],
        now + (i + 1) * steps / n_runs,
      };

      ff_annealing_run (self->problem, solution, cooling, context);
    }
  self->results[index].best = solution;
}

/* Rounds */

static gboolean
is_over (const FfMultiStart *self)
{
  return self->best->time <= self->contexts->bound ||
         ff_budget_get_spent (&self->contexts->budget) >= 1;
}

/* Counts back from the search's end, so that the last round is the longest. */
static double
get_round_end (const FfMultiStart *self, double now)
{
  const int n_fruit = self->problem->n_fruit;
  const double shortest = MAX (MAX (MIN_ROUND_STEPS_PER_FRUIT * n_fruit, MIN_ROUND_STEPS), now / 4);

  for (double end = self->end;;)
    {
      const double earlier =
          end / (end < EARLY_STEPS_PER_FRUIT * n_fruit ? EARLY_ROUND_FACTOR : ROUND_FACTOR);

      if (earlier - now < shortest)
        return end;
      end = earlier;
    }
}

/* Runs the restarts that a round of @steps can afford, and returns the solution to refine. One
 * pacman without a radius has nothing to divide, so it needs only the first. */
static FfRoutingSolution *
choose_start (FfMultiStart *self, double steps)
{
  const FfProblem *problem = self->problem;
  const double share = self->strategy->restarts_share * steps;
  const double n_restarts = share / (self->strategy->restart_steps_per_fruit * problem->n_fruit);

  if (self->n_rounds == 0 && self->is_warm)
    return ff_routing_solution_copy (self->best, problem);
  if (n_restarts >= 1 && (problem->n_pacmen > 1 || problem->largest_radius > 0))
    return run_restarts (self, (int) MIN (n_restarts, MAX_RUNS), share);
  if (self->n_rounds == 0)
    return run_restarts (self, 1, steps);
  return ff_routing_solution_copy (self->best, problem);
}

gboolean
ff_multi_start_run_round (FfMultiStart *self)
{
  const double now = ff_annealing_get_clock (self->contexts), end = get_round_end (self, now);
  g_autoptr (FfRoutingSolution) start = NULL;

  if (is_over (self))
    return FALSE;

  self->strategy = has_clusters (self) ? &FOR_CLUSTERS : &FOR_EVEN_FRUIT;
  self->start = start = choose_start (self, end - now);
  if (ff_annealing_get_clock (self->contexts) < end && !is_over (self))
    self->best =
        ff_routing_solution_keep_better (self->best, run_part (self, refine_in_thread, end));
  self->best = ff_routing_solution_keep_better (self->best, g_steal_pointer (&start));
  self->n_rounds++;

  return end < self->end && !is_over (self) &&
         self->results[0].n_ties < MAX (MIN_TIES, self->problem->n_fruit / 2);
}
