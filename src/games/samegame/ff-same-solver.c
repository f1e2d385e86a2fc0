/* Iterated beam search (ff-same-beam.h). A round begins with one pass from the start. Each later
 * pass keeps a longer prefix of the best line so far and searches for a better ending, so the
 * best score never falls. Memory limits the width of a pass, so a long search runs many rounds,
 * each with different hash salts. The threads search independently, and the best line wins. */

#include "games/samegame/ff-same-solver.h"

#include "games/samegame/ff-same-beam.h"

#include <math.h>

#define MAX_BYTES (900 << 20) /* of all threads */
#define MAX_THREADS 64

/* The search ends after so many rounds without improvement, or once this share of the budget is
 * spent. */
#define MAX_FAILED_ROUNDS 8
#define LAST_START 0.95

/* Estimates that only size the layers: steps in a second, and balls for each legal move. */
#define STEPS_PER_SECOND 1e7
#define BALLS_PER_MOVE 20

/* The share of the best line that each pass keeps, and of the round's time by which it ends. */
static const struct
{
  double kept, deadline;
} PASSES[] = { { 0, 0.35 },    { 0.12, 0.56 }, { 0.24, 0.73 },
               { 0.36, 0.86 }, { 0.48, 0.95 }, { 0.6, 1 } };

typedef struct
{
  const FfSamePosition *start;
  const FfSearchLimits *limits;
  FfSameWeights weights[FF_SAME_MAX_CELLS + 1];
  const FfSameNetwork *network; /* or NULL */
  FfBudget budget;
  int n_threads;
  FfSolution *results[MAX_THREADS];
} Search;

typedef struct
{
  const Search *search;
  FfBudget budget;
  FfRandom random;
} Worker;

/* A small board has too few positions to fill a wide beam. */
static int
choose_width (const Worker *self,
              const FfSamePosition *from,
              const FfSameEvaluator *evaluator,
              double share)
{
  const double n_balls = ff_same_count_balls (from, 0);
  const double steps = share * MIN (self->budget.steps, self->budget.seconds * STEPS_PER_SECOND);
  const double moves = steps / ff_same_kernel_choose (from, evaluator)->steps_per_move;
  const double for_time = moves / n_balls / (1 + n_balls / BALLS_PER_MOVE);
  const double for_memory = (double) MAX_BYTES / self->search->n_threads /
                            ff_same_beam_get_bytes_per_width (from, evaluator);

  return 1 + (int) MIN (MIN (for_time, for_memory), exp2 (n_balls / 3));
}

/* Keeps the better of @line and *@best, which may be NULL, and frees the other. Returns whether
 * @line was better. */
static gboolean
keep_better (FfSolution **best, FfSolution *line)
{
  const gboolean is_better = *best == NULL || line->score > (*best)->score;
  FfSolution *worse = is_better ? *best : line;

  if (is_better)
    *best = line;
  g_clear_pointer (&worse, ff_solution_free);
  return is_better;
}

/* Plays @moves, searches on from there, and returns the whole line. */
static FfSolution *
run_pass (Worker *self, const FfMove *moves, guint n_moves, double deadline)
{
  FfSamePosition from = *self->search->start;
  FfSamePass pass = {
    .evaluator = { &from.base.options, self->search->weights, FF_SAME_HASHED_ROWS,
                   ff_random_next (&self->random), self->search->network },
    .budget = &self->budget,
    .deadline = deadline,
  };
  const double share = deadline - ff_budget_get_spent (&self->budget);
  FfSolution *line;

  for (guint i = 0; i < n_moves; i++)
    ff_same_remove (&from, moves[i].cells[0], NULL);

  pass.width = choose_width (self, &from, &pass.evaluator, MAX (share, 0));
  line = ff_same_beam_search (&from, &pass);
  g_array_prepend_vals (line->moves, moves, n_moves);
  return line;
}

static FfSolution *
run_round (Worker *self)
{
  const double start = ff_budget_get_spent (&self->budget);
  FfSolution *best = run_pass (self, NULL, 0, start + (1 - start) * PASSES[0].deadline);

  for (guint i = 1; i < G_N_ELEMENTS (PASSES) && ff_budget_get_spent (&self->budget) < 1; i++)
    keep_better (&best, run_pass (self, (const FfMove *) best->moves->data,
                                  (guint) (best->moves->len * PASSES[i].kept),
                                  start + (1 - start) * PASSES[i].deadline));
  return best;
}

static void
search_in_thread (int index, gpointer data)
{
  Search *search = data;
  Worker self = { search, search->budget, ff_search_start_random (search->limits, index) };
  int n_failed = 0;

  do
    n_failed = keep_better (&search->results[index], run_round (&self)) ? 0 : n_failed + 1;
  while (n_failed < MAX_FAILED_ROUNDS && ff_budget_get_spent (&self.budget) < LAST_START);
}

static FfSolution *
solve (const FfSamePosition *position,
       const FfSameModel *model,
       const FfSameNetwork *network,
       const FfSearchLimits *limits,
       FfWork *work)
{
  g_autofree Search *self = g_new0 (Search, 1);

  g_return_val_if_fail (!ff_same_is_over (position), NULL);

  self->start = position;
  self->limits = limits;
  self->network = network;
  self->budget = ff_budget_start (limits, work);
  self->n_threads = ff_search_count_threads (limits, MAX_THREADS);
  for (int n = 0; n <= ff_position_count_cells (&position->base); n++)
    self->weights[n] = ff_same_model_get_weights (model, &position->base.options, n);

  ff_search_run_threads (self->n_threads, search_in_thread, self);
  for (int i = 1; i < self->n_threads; i++)
    keep_better (&self->results[0], self->results[i]);
  return self->results[0];
}

FfSolution *
ff_same_solve_with_weights (const FfSamePosition *position,
                            const FfSameModel *model,
                            const FfSearchLimits *limits,
                            FfWork *work)
{
  return solve (position, model, NULL, limits, work);
}

FfSolution *
ff_same_solve (const FfPosition *position,
               int solver_mode,
               const FfSearchLimits *limits,
               FfWork *work)
{
  return solve (FF_SAME_POSITION (position), ff_same_model_choose (&position->options),
                ff_same_network_suits (&position->options) ? &FF_SAME_NETWORK : NULL, limits, work);
}
