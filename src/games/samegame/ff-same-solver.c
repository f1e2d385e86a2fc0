/* Iterated beam search (ff-same-beam.h). A round begins with one pass from the start. Each later
 * pass keeps a longer prefix of the best line so far and searches for a better ending, so the
 * best score never falls. Memory limits the width of a pass, so a long search runs many rounds,
 * each with different hash salts. The threads search independently, and the best line wins.
 *
 * With the network, a round is also successive halving over the two colours to save: it begins with
 * a line for each of several choices, and each pass goes on with the better half of them. */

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

/* The choices of a first and a second colour to save, by their ranks in the colours' counts. The
 * likeliest come first. A round tries one more for each STEPS_PER_CHOICE of its budget. */
static const int CHOICES[][2] = { { 0, 1 }, { 1, 0 }, { 0, 2 }, { 2, 0 }, { 1, 2 }, { 2, 1 },
                                  { 0, 3 }, { 3, 0 }, { 1, 3 }, { 3, 1 }, { 2, 3 }, { 3, 2 } };

#define MAX_CHOICES ((int) G_N_ELEMENTS (CHOICES))
#define STEPS_PER_CHOICE 8e6
#define BIAS_MARGIN 3 /* the balls by which a chosen colour seems to lead */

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
  int next_choice; /* the threads take the choices in turn */
} Worker;

/* A choice of colours, and the best line that it has given. */
typedef struct
{
  FfSameColorBias bias;
  FfSolution *line;
} Candidate;

static double
estimate_steps (const Worker *self)
{
  return MIN (self->budget.steps, self->budget.seconds * STEPS_PER_SECOND);
}

/* Raises the count of the second colour above those of the others, and then that of the first. */
static FfSameColorBias
find_bias (const FfSamePosition *position, const int choice[2])
{
  int counts[FF_SAME_MAX_COLORS], by_rank[FF_SAME_MAX_COLORS], level = 0;
  FfSameColorBias bias = { 0 };

  for (int i = 0; i < FF_SAME_MAX_COLORS; i++)
    counts[i] = ff_same_count_balls (position, i + 1);
  for (int i = 0; i < FF_SAME_MAX_COLORS; i++)
    {
      int rank = 0;

      for (int j = 0; j < FF_SAME_MAX_COLORS; j++)
        rank += counts[j] + (j < i) > counts[i];
      by_rank[rank] = i;
      if (rank != choice[0] && rank != choice[1])
        level = MAX (level, counts[i]);
    }

  for (int i = 1; i >= 0; i--)
    {
      const int color = by_rank[choice[i]];

      level = MAX (counts[color], level + BIAS_MARGIN);
      bias.parts[color] = FF_SAME_BIAS_UNIT * (level - counts[color]) / MAX (counts[color], 1);
    }
  return bias;
}

/* A small board has too few positions to fill a wide beam. */
static int
choose_width (const Worker *self,
              const FfSamePosition *from,
              const FfSameEvaluator *evaluator,
              double share)
{
  const double n_balls = ff_same_count_balls (from, 0);
  const double steps = share * estimate_steps (self);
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

/* Keeps the share @kept of the candidate's line, if it has one, and searches for a better ending.
 */
static void
run_pass (Worker *self, Candidate *candidate, double kept, double deadline)
{
  const FfMove *moves =
      candidate->line != NULL ? (const FfMove *) candidate->line->moves->data : NULL;
  const guint n_moves = moves != NULL ? (guint) (candidate->line->moves->len * kept) : 0;
  FfSamePosition from = *self->search->start;
  FfSamePass pass = {
    .evaluator = { &from.base.options, self->search->weights, FF_SAME_HASHED_ROWS,
                   ff_random_next (&self->random), self->search->network, candidate->bias },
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
  keep_better (&candidate->line, line);
}

/* Returns how many there are. Each thread gets at least one, even if it is another's too. */
static int
start_candidates (Worker *self, Candidate *candidates)
{
  const int n_threads = self->search->n_threads;
  const int affordable =
      (int) MIN (1 + estimate_steps (self) / STEPS_PER_CHOICE, MAX (MAX_CHOICES / n_threads, 1));

  if (self->search->network == NULL)
    return 1;

  for (int i = 0; i < affordable; i++)
    {
      candidates[i].bias =
          find_bias (self->search->start, CHOICES[self->next_choice % MAX_CHOICES]);
      self->next_choice += n_threads;
    }
  return affordable;
}

/* A stable insertion sort, best first, so that ties fall the same way on every machine. */
static void
sort_candidates (Candidate *candidates, int n_candidates)
{
  for (int i = 1; i < n_candidates; i++)
    {
      const Candidate moved = candidates[i];
      int at = i;

      for (; at > 0 && candidates[at - 1].line->score < moved.line->score; at--)
        candidates[at] = candidates[at - 1];
      candidates[at] = moved;
    }
}

static FfSolution *
run_round (Worker *self)
{
  Candidate candidates[MAX_CHOICES] = { 0 };
  const double start = ff_budget_get_spent (&self->budget);
  int n_left = start_candidates (self, candidates);

  for (guint i = 0; i < G_N_ELEMENTS (PASSES); i++, n_left = (n_left + 1) / 2)
    {
      const double from = i > 0 ? PASSES[i - 1].deadline : 0;

      for (int n = 0; n < n_left; n++)
        {
          const double end =
              PASSES[i].deadline - (PASSES[i].deadline - from) * (n_left - 1 - n) / n_left;

          /* There must be one line, however little time there is. */
          if (candidates[0].line != NULL && ff_budget_get_spent (&self->budget) >= 1)
            n_left = i == 0 ? n : n_left;
          else
            run_pass (self, &candidates[n], PASSES[i].kept, start + (1 - start) * end);
        }
      sort_candidates (candidates, n_left);
    }

  for (int n = 1; n < MAX_CHOICES; n++)
    g_clear_pointer (&candidates[n].line, ff_solution_free);
  return candidates[0].line;
}

static void
search_in_thread (int index, gpointer data)
{
  Search *search = data;
  Worker self = { search, search->budget, ff_search_start_random (search->limits, index), index };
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
