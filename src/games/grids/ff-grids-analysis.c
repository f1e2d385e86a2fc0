/* Each dot gets a value from a search to a fixed depth, which is then held within what the mirror
 * strategy guarantees to either player. The depth depends only on the number of free dots and the
 * effort, so the values of all dots in a position are comparable, and the same on every machine. */

#include "games/grids/ff-grids-analysis.h"

#include "games/grids/ff-grids-mirror.h"

#define EXACT_DOTS 18
#define EXACT_DOTS_AT_FULL_EFFORT 21
#define DEEP_DOTS 28
#define SHALLOW_DEPTH 3
#define DEEP_DEPTH 5

typedef struct
{
  FfCell dot;
  int gain; /* Red's, in the rest of the current game */
  gboolean is_exact;
} Estimate;

/* An aligned depth keeps the estimates from swinging between one move and the next. */
static int
choose_depth (const FfGridsPosition *position, int effort)
{
  const int exact_dots =
      EXACT_DOTS + (EXACT_DOTS_AT_FULL_EFFORT - EXACT_DOTS) * effort / FF_FULL_EFFORT;

  if (position->n_free <= exact_dots)
    return position->n_free;
  return ff_grids_search_align_depth (position,
                                      position->n_free <= DEEP_DOTS ? DEEP_DEPTH : SHALLOW_DEPTH);
}

/* Raises the value of a dot that mirrors, and lowers that of one that the opponent can mirror. */
static void
apply_mirror_bounds (const FfGridsPosition *position, FfGridsChoice *choice)
{
  FfGridsPosition after = *position;
  FfGridsChoice mirror = *choice;

  ff_grids_pick (&after, choice->dot);
  if (ff_grids_mirror_evaluate (position, &mirror))
    choice->value = MAX (choice->value, mirror.value);
  else if (ff_grids_mirror_find (&after, &(FfRandom){ 0 }, &mirror))
    choice->value = MIN (choice->value, after.base.score - position->base.score - mirror.value);
}

/* Finds the best of all dots, or the value of @only if that is not NULL. */
static gboolean
find_best (const FfGridsPosition *position,
           FfGridsSearch *search,
           int depth,
           const FfCell *only,
           FfGridsChoice *best)
{
  if (only == NULL && depth == position->n_free)
    return ff_grids_search_run (search, depth, best);

  best->value = G_MININT;
  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    {
      FfGridsChoice choice = { ff_position_get_cell (&position->base, i) };

      if (position->dots[i] != FF_GRIDS_NOBODY ||
          (only != NULL && !ff_cell_equal (choice.dot, *only)))
        continue;
      if (!ff_grids_search_evaluate (search, depth, &choice))
        return FALSE;
      apply_mirror_bounds (position, &choice);
      if (choice.value > best->value)
        *best = choice;
    }

  return TRUE;
}

static gboolean
estimate_game (const FfGridsPosition *position,
               const FfCell *only,
               int effort,
               FfWork *work,
               Estimate *estimate)
{
  FfBudget budget = ff_budget_start (&(FfSearchLimits){ .seconds = INFINITY }, work);
  g_autoptr (FfGridsSearch) search = ff_grids_search_new (position, &budget, &(FfRandom){ 0 });
  const int depth = choose_depth (position, effort);
  FfGridsChoice best = { 0 };

  if (!find_best (position, search, depth, only, &best))
    return FALSE;

  *estimate = (Estimate){ best.dot,
                          ff_grids_get_mover (position) == FF_GRIDS_RED ? best.value : -best.value,
                          depth == position->n_free };
  return TRUE;
}

FfSolution *
ff_grids_analyse (const FfAnalysisRequest *request, FfWork *work)
{
  const FfGridsPosition *position = FF_GRIDS_POSITION (request->position);
  const FfCell *only = request->first_move != NULL ? request->first_move->cells : NULL;
  const gboolean awaits_swap = ff_grids_awaits_swap (position);
  Estimate current = { .is_exact = TRUE }, next = current;
  FfSolution *solution;

  if (!awaits_swap && !estimate_game (position, only, request->effort, work, &current))
    return ff_solution_new ();

  if (position->game < position->base.options.values[FF_GRIDS_GAMES])
    {
      FfGridsPosition second = *position;

      ff_grids_swap (&second);
      if (!estimate_game (&second, NULL, request->effort, work, &next))
        return ff_solution_new ();
    }

  solution = ff_solution_new_move (
      (FfMove){ awaits_swap ? FF_GRIDS_SWAP : FF_GRIDS_PICK, { current.dot } });
  solution->is_complete = TRUE;
  solution->is_optimal = current.is_exact && next.is_exact;
  solution->score = ff_grids_get_lead (position) + current.gain + next.gain;
  return solution;
}
