/* A widget that tells what the solver makes of a game's deal. It asks only once it is in sight. */
#pragma once

#include "engine/board/ff-board-game.h"

#include <adwaita.h>

#define FF_TYPE_SOLVER_SUMMARY (ff_solver_summary_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfSolverSummary, ff_solver_summary, FF, SOLVER_SUMMARY, AdwBin)

struct _FfSolverSummaryClass
{
  AdwBinClass parent_class;

  /* @solution is from the start of the game, or NULL while the solver thinks. */
  void (*show) (FfSolverSummary *self, FfBoardGame *game, const FfSolution *solution);
};

/* Also for the same game, once that has changed. Its start is not over. */
void ff_solver_summary_show (FfSolverSummary *self, FfBoardGame *game);

FfBoardGame *ff_solver_summary_get_game (FfSolverSummary *self);

/* NULL while the solver thinks. */
const FfSolution *ff_solver_summary_get_solution (FfSolverSummary *self);
