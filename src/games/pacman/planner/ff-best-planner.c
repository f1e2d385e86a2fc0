#include "games/pacman/planner/ff-best-planner.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-held-karp.h"
#include "games/pacman/planner/ff-lower-bound.h"
#include "games/pacman/planner/ff-multi-start.h"
#include "games/pacman/planner/ff-warm-start.h"

#define REPORT_SECONDS 0.08
#define REPORTS_SHARE 0.05       /* the most of the time that reports may take */
#define MAX_NODES_IN_ALL 1000000 /* of all threads, at some 200 bytes each */
#define MAX_THREADS 256
#define FINISHING_SHARE 0.03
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
  FfRoutingSolution *results[MAX_THREADS];

  GMutex lock;  /* guards the fields below */
  FfLegs *legs; /* for all but the search itself */
  FfPlan *reported;
  double reported_time; /* measured along chords, as the search does */
  double report_due;    /* on the budget's clock */
} Search;

static gboolean
finishes_earlier (const FfPlan *plan, const FfPlan *other)
{
  return ff_plan_get_time (plan) * (1 + ROUNDING) < ff_plan_get_time (other);
}

/* The search measures along chords, which are a little short. If the solution turns out slower
 * than the starting plan by true distances, this returns that. */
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
search_in_thread (int index, gpointer data)
{
  Search *self = data;
  g_autoptr (FfLegs) legs = ff_legs_new (self->problem->obstacles, self->problem->n_nodes);
  FfAnnealingContext context = { self->budget,
                                 ff_search_start_random (self->limits, index),
                                 self->baselines.bound * (1 + BOUND_TOLERANCE),
                                 self->found != NULL ? report : NULL,
                                 self,
                                 legs };

  self->results[index] = ff_multi_start_run (self->problem, self->warm, &context);
}

/* Runs independent searches and returns the best result. The threads share no solutions, so the
 * first finds the same as it would alone. */
static FfRoutingSolution *
search_in_parallel (Search *self)
{
  const int max_threads = CLAMP (MAX_NODES_IN_ALL / self->problem->n_nodes, 1, MAX_THREADS);
  const int n_threads = ff_search_count_threads (self->limits, max_threads);
  FfRoutingSolution **results = self->results;

  ff_search_run_threads (n_threads, search_in_thread, self);
  for (int i = 1; i < n_threads; i++)
    results[0] = ff_routing_solution_keep_better (results[0], results[i]);

  return results[0];
}

/* Shortens the routes that have time to spare, and turns the solution into a plan. */
static FfPlan *
finish (const Search *self, FfRoutingSolution *best)
{
  FfAnnealingContext context = { self->budget, ff_random_start (0, 0), .legs = self->legs };
  g_autoptr (FfPlan) plan = make_plan (self, best);
  g_autoptr (FfPlan) shorter = NULL;

  context.budget.seconds = self->limits->seconds;
  ff_annealing_shorten_routes (self->problem, best, &context);
  shorter = make_plan (self, best);
  return ff_plan_ref (finishes_earlier (plan, shorter) ? plan : shorter);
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
  self->budget.seconds *= 1 - FINISHING_SHARE;
  g_mutex_init (&self->lock);
  best = search_in_parallel (self);
  g_mutex_clear (&self->lock);
  reported = self->reported;
  plan = finish (self, best);

  /* Which plans were reported depends on the clock. A search that is limited by steps must be
   * repeatable, so it ignores them. */
  return ff_plan_ref (self->limits->steps == 0 && finishes_earlier (reported, plan) ? reported
                                                                                    : plan);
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
