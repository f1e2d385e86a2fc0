#include "games/grids/ff-grids-solver.h"

#include "games/grids/ff-grids-mirror.h"

#define EASY_RANDOM_SHARE 0.3 /* the share of Easy's moves that are random */
#define MEDIUM_DEPTH 2
#define ENDGAME_DOTS 20
#define DEEP_DOTS 56
#define SHALLOW_DEPTH 3
#define DEEP_DEPTH 5

/* Whether the mirror strategy is sure to win the current game. If so, sets @choice. */
static gboolean
find_winning_mirror (const FfGridsPosition *position, FfRandom *random, FfGridsChoice *choice)
{
  const FfGridsCount count = ff_grids_count (position);
  const int lead = ff_grids_get_mover (position) == FF_GRIDS_RED ? count.red - count.blue
                                                                 : count.blue - count.red;

  return ff_grids_mirror_find (position, random, choice) && lead + choice->value > 0;
}

/* Each deeper search replaces the last answer if it finishes. Returns whether @choice is optimal.
 */
static gboolean
play_hard (const FfGridsPosition *position,
           FfGridsSearch *search,
           FfRandom *random,
           FfGridsChoice *choice)
{
  const int depth = ff_grids_search_align_depth (
      position, position->n_free <= DEEP_DOTS ? DEEP_DEPTH : SHALLOW_DEPTH);
  const gboolean mirrors = find_winning_mirror (position, random, choice);

  if (!mirrors)
    {
      ff_grids_search_run (search, MEDIUM_DEPTH, choice);
      ff_grids_search_run (search, MAX (depth - 2, MEDIUM_DEPTH), choice);
      if (!ff_grids_search_run (search, depth, choice))
        return FALSE;
    }

  if (position->n_free <= ENDGAME_DOTS && ff_grids_search_run (search, position->n_free, choice))
    {
      ff_grids_search_break_tie (search, position->n_free, random, choice);
      return TRUE;
    }

  if (!mirrors)
    ff_grids_search_break_tie (search, depth, random, choice);
  return FALSE;
}

FfSolution *
ff_grids_solve (const FfPosition *position,
                int solver_mode,
                const FfSearchLimits *limits,
                FfWork *work)
{
  const FfGridsPosition *grids = FF_GRIDS_POSITION (position);
  FfRandom random = ff_search_start_random (limits, grids->n_picked);
  FfBudget budget = ff_budget_start (limits, work);
  g_autoptr (FfGridsSearch) search = NULL;
  FfGridsChoice choice = { 0 };
  gboolean is_optimal = FALSE;
  FfSolution *solution;

  g_return_val_if_fail (!ff_grids_is_over (grids), NULL);

  if (ff_grids_awaits_swap (grids))
    return ff_solution_new_move ((FfMove){ FF_GRIDS_SWAP });
  if (solver_mode == FF_GRIDS_EASY && ff_random_fraction (&random) < EASY_RANDOM_SHARE)
    return ff_solution_new_move (
        (FfMove){ FF_GRIDS_PICK, { ff_grids_choose_free (grids, &random) } });

  search = ff_grids_search_new (grids, &budget, &random);
  if (solver_mode == FF_GRIDS_HARD)
    is_optimal = play_hard (grids, search, &random, &choice);
  else
    ff_grids_search_run (search, solver_mode == FF_GRIDS_MEDIUM ? MEDIUM_DEPTH : 1, &choice);

  solution = ff_solution_new_move ((FfMove){ FF_GRIDS_PICK, { choice.dot } });
  solution->is_optimal = is_optimal;
  return solution;
}
