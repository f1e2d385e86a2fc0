/* The base class for a widget that shows the solver's result for a game's deal, such as its par. It
 * starts the solver only once it is mapped. Its parent owns it. Main thread only. */
#pragma once

#include "engine/board/ff-board-game.h"

#include <adwaita.h>

#define FF_TYPE_SOLVER_SUMMARY (ff_solver_summary_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfSolverSummary, ff_solver_summary, FF, SOLVER_SUMMARY, AdwBin)

struct _FfSolverSummaryClass
{
  AdwBinClass parent_class;

  /* @solution is from the start of the game, or NULL while the solver runs. */
  void (*show) (FfSolverSummary *self, FfBoardGame *game, const FfSolution *solution);
};

/* Shows @game, whose start must not be over. Call it again whenever the game changes. */
void ff_solver_summary_show (FfSolverSummary *self, FfBoardGame *game);

FfBoardGame *ff_solver_summary_get_game (FfSolverSummary *self);

/* Returns NULL while the solver runs. */
const FfSolution *ff_solver_summary_get_solution (FfSolverSummary *self);
