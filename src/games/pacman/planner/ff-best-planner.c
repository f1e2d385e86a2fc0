#include "games/pacman/planner/ff-best-planner.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-held-karp.h"
#include "games/pacman/planner/ff-lower-bound.h"
#include "games/pacman/planner/ff-multi-start.h"
#include "games/pacman/planner/ff-warm-start.h"

#define REPORT_SECONDS 0.08
#define REPORTS_SHARE 0.05      /* the most of the time that reports may take */
#define MAX_NODES_IN_ALL 800000 /* of all threads, at some 400 bytes each */
#define MAX_THREADS 256
#define FINISHING_SHARE 0.02
#define FINISHING_SECONDS_PER_NODE 0.5e-6

/* The lower bound is raised once, on at most this share of the budget. It waits until the search
 * has had that share, or so many steps that its solution is nearly the best. */
#define BOUND_SHARE 0.1
#define STEPS_PER_FRUIT_BEFORE_BOUND 50

#define ROUNDING 1e-10
#define BOUND_TOLERANCE 1e-7 /* a plan this close to the lower bound ends the search */

typedef struct
{
  const FfProblem *problem;
  const FfSearchLimits *limits;
  FfBudget budget;
  FfPlanBaselines baselines;
  FfPlanFound found;
  gpointer user_data;
  const GArray *visits;    /* or NULL */
  FfRoutingSolution *warm; /* those repaired, or NULL */
  FfPlan *start;           /* the plan of @warm, or else the greedy plan */

  GMutex lock;  /* guards the fields below */
  FfLegs *legs; /* for all but the search itself */
  FfPlan *reported;
  double reported_time; /* as the search measures it */
  double report_due;    /* on the budget's clock */
} Search;

static gboolean
finishes_earlier (const FfPlan *plan, const FfPlan *other)
{
  return ff_plan_get_time (plan) * (1 + ROUNDING) < ff_plan_get_time (other);
}

/* The search measures short legs along chords. If the solution turns out slower than the starting
 * plan by true distances, this returns that. */
static FfPlan *
make_plan (const Search *self, const FfRoutingSolution *solution)
{
  FfPlan *plan = ff_routing_solution_to_plan (solution, self->problem, self->legs);

  if (!(ff_plan_get_time (plan) <= ff_plan_get_time (self->start)))
    {
      ff_plan_unref (plan);
      plan = ff_plan_copy (self->start);
    }

  ff_plan_set_baselines (plan, self->baselines);
  return plan;
}

/* Passes an improved solution to the caller, but not so often that it slows the search. */
static void
report (const FfRoutingSolution *best, gpointer user_data)
{
  Search *self = user_data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (FfPlan) plan = NULL;
  const double now = ff_budget_get_seconds (&self->budget);
  double cost;

  if (!(best->time < self->reported_time) || now < self->report_due)
    return;

  plan = make_plan (self, best);
  if (finishes_earlier (plan, self->reported))
    {
      ff_plan_unref (self->reported);
      self->reported = ff_plan_ref (plan);
      self->found (plan, self->user_data);
    }

  cost = ff_budget_get_seconds (&self->budget) - now;
  self->reported_time = best->time;
  self->report_due = now + MAX (REPORT_SECONDS, cost / REPORTS_SHARE);
}

static void
cancel_other (GCancellable *cancellable, gpointer other)
{
  g_cancellable_cancel (other);
}

/* Raises the lower bound toward @time. The ascent has an FfWork of its own, so that its progress is
 * not taken for the search's. */
static void
raise_bound (Search *self, double time, FfAnnealingContext *contexts, int n_threads)
{
  GCancellable *cancellable = G_CANCELLABLE (self->budget.work);
  g_autoptr (FfWork) work = ff_work_new ();
  const gulong handler =
      cancellable != NULL
          ? g_cancellable_connect (cancellable, G_CALLBACK (cancel_other), work, NULL)
          : 0;
  FfBudget budget = contexts->budget;

  budget.work = work;
  budget.steps = budget.steps_taken + BOUND_SHARE * ff_annealing_get_end (contexts);
  self->baselines.bound = fmax (self->baselines.bound,
                                ff_lower_bound_ascend (self->problem, self->legs, time, &budget));
  g_cancellable_disconnect (cancellable, handler);

  for (int i = 0; i < n_threads; i++)
    {
      contexts[i].budget.steps_taken = budget.steps_taken;
      contexts[i].bound = self->baselines.bound * (1 + BOUND_TOLERANCE);
    }
}

static FfRoutingSolution *
run_rounds (Search *self, FfAnnealingContext *contexts, int n_threads)
{
  g_autoptr (FfMultiStart) multi_start =
      ff_multi_start_new (self->problem, self->warm, contexts, n_threads);
  double bound_due = fmin (STEPS_PER_FRUIT_BEFORE_BOUND * self->problem->n_fruit,
                           BOUND_SHARE * ff_annealing_get_end (contexts));

  while (ff_multi_start_run_round (multi_start))
    if (ff_annealing_get_clock (contexts) >= bound_due)
      {
        raise_bound (self, ff_multi_start_get_best (multi_start)->time, contexts, n_threads);
        bound_due = INFINITY;
      }

  return ff_routing_solution_copy (ff_multi_start_get_best (multi_start), self->problem);
}

static FfRoutingSolution *
search_in_parallel (Search *self)
{
  const FfProblem *problem = self->problem;
  const int max_threads = CLAMP (MAX_NODES_IN_ALL / problem->n_nodes, 1, MAX_THREADS);
  const int n_threads = ff_search_count_threads (self->limits, max_threads);
  g_autofree FfAnnealingContext *contexts = g_new (FfAnnealingContext, n_threads);
  FfRoutingSolution *best;

  for (int i = 0; i < n_threads; i++)
    contexts[i] = (FfAnnealingContext){ self->budget,
                                        ff_search_start_random (self->limits, i),
                                        self->baselines.bound * (1 + BOUND_TOLERANCE),
                                        self->found != NULL ? report : NULL,
                                        self,
                                        ff_legs_new (problem->obstacles, problem->n_nodes) };

  best = run_rounds (self, contexts, n_threads);
  for (int i = 0; i < n_threads; i++)
    g_clear_pointer (&contexts[i].legs, ff_legs_free);
  return best;
}

/* Shortens the routes that have time to spare, and turns the solution into a plan. That takes a
 * moment, so it ignores the limits, except for the time among obstacles. */
static FfPlan *
finish (const Search *self, FfRoutingSolution *best)
{
  const FfSearchLimits limits = { self->legs != NULL ? self->limits->seconds : INFINITY };
  FfAnnealingContext context = { ff_budget_start (&limits, NULL), ff_random_start (0, 0),
                                 .legs = self->legs };

  context.budget.start_time = self->budget.start_time;
  if (self->problem->n_pacmen > 1)
    ff_annealing_shorten_routes (self->problem, best, &context);
  return make_plan (self, best);
}

/* Makes the earlier visits the start of the search, if they beat the greedy plan. */
static void
start_warm (Search *self)
{
  g_autoptr (FfRoutingSolution) warm =
      ff_warm_start_repair (self->problem, self->legs, self->visits, &self->budget);
  g_autoptr (FfPlan) plan = warm != NULL ? make_plan (self, warm) : NULL;

  if (plan == NULL || !finishes_earlier (plan, self->start))
    return;

  ff_plan_unref (self->start);
  self->start = g_steal_pointer (&plan);
  self->warm = g_steal_pointer (&warm);
  if (self->found != NULL)
    self->found (self->start, self->user_data);
}

static FfPlan *
improve (Search *self)
{
  g_autoptr (FfRoutingSolution) best = NULL;
  g_autoptr (FfPlan) reported = NULL;
  g_autoptr (FfPlan) plan = NULL;

  if (ff_held_karp_can_solve (self->problem))
    {
      best = ff_held_karp_solve (self->problem, self->legs);
      self->baselines.bound = best->time;
      return finish (self, best);
    }

  self->baselines.bound = ff_lower_bound_find (self->problem, self->legs);
  if (self->visits != NULL)
    start_warm (self);
  self->reported = ff_plan_ref (self->start);
  self->reported_time = ff_plan_get_time (self->start);
  self->budget.seconds -=
      FINISHING_SHARE * self->budget.seconds + FINISHING_SECONDS_PER_NODE * self->problem->n_nodes;
  g_mutex_init (&self->lock);
  best = search_in_parallel (self);
  g_mutex_clear (&self->lock);
  reported = self->reported;
  plan = finish (self, best);

  /* Which plans were reported depends on the clock. A search that has ended by its steps must be
   * repeatable, so it ignores them. */
  if (!finishes_earlier (reported, plan) ||
      (self->limits->steps > 0 && ff_budget_get_spent (&self->budget) < 1))
    return g_steal_pointer (&plan);

  g_clear_pointer (&plan, ff_plan_unref);
  plan = ff_plan_copy (reported);
  ff_plan_set_baselines (plan, self->baselines);
  return g_steal_pointer (&plan);
}

FfPlan *
ff_best_plan_from (FfScene *scene,
                   const GArray *visits,
                   const FfSearchLimits *limits,
                   FfWork *work,
                   FfPlanFound found,
                   gpointer user_data,
                   GError **error)
{
  Search search = { .limits = limits,
                    .budget = ff_budget_start (limits, work),
                    .found = found,
                    .user_data = user_data,
                    .visits = visits };
  g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, work, error);
  g_autoptr (FfProblem) problem = NULL;
  FfPlan *plan;

  if (greedy == NULL)
    return NULL;
  if (found != NULL)
    found (greedy, user_data);

  search.baselines.greedy = ff_plan_get_time (greedy);
  if (search.baselines.greedy > 0 && ff_budget_get_spent (&search.budget) < 1)
    search.problem = problem = ff_problem_new (greedy, &search.budget);
  if (problem == NULL)
    return g_steal_pointer (&greedy);

  search.legs = ff_legs_new (problem->obstacles, problem->n_nodes);
  search.start = ff_plan_ref (greedy);
  plan = improve (&search);
  g_clear_pointer (&search.legs, ff_legs_free);
  g_clear_pointer (&search.warm, ff_routing_solution_free);
  ff_plan_unref (search.start);
  return plan;
}

FfPlan *
ff_best_plan (FfScene *scene,
              const FfSearchLimits *limits,
              FfWork *work,
              FfPlanFound found,
              gpointer user_data,
              GError **error)
{
  return ff_best_plan_from (scene, NULL, limits, work, found, user_data, error);
}
