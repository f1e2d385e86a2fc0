/* Says what lead Red can expect at the end of a game or match of Grids. It keeps no state, so any
 * thread may call it. */
#pragma once

#include "engine/board/ff-rules.h"

/* An FfRules.analyse. A first move must be legal, and never gets a better score than the best move.
 * The score is exact if the solution is marked optimal. The solution is incomplete only if @work
 * was cancelled. */
FfSolution *ff_grids_analyse (const FfAnalysisRequest *request, FfWork *work);
