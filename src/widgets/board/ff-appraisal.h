/* A widget that tells what the solver makes of a game's deal. It asks only once it is in sight. */
#pragma once

#include "engine/board/ff-board-game.h"

#include <adwaita.h>

#define FF_TYPE_APPRAISAL (ff_appraisal_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfAppraisal, ff_appraisal, FF, APPRAISAL, AdwBin)

struct _FfAppraisalClass
{
  AdwBinClass parent_class;

  /* @solution is from the start of the game, or NULL while the solver thinks. */
  void (*show) (FfAppraisal *self, FfBoardGame *game, const FfSolution *solution);
};

/* Also for the same game, once that has changed. Its start is not over. */
void ff_appraisal_show (FfAppraisal *self, FfBoardGame *game);

FfBoardGame *ff_appraisal_get_game (FfAppraisal *self);

/* NULL while the solver thinks. */
const FfSolution *ff_appraisal_get_solution (FfAppraisal *self);
