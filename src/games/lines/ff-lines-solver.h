/* Finds a good move in Lines. It keeps no state, so any thread may call it. See docs/solvers.md. */
#pragma once

#include "engine/board/ff-rules.h"

/* The solver mode: which facts about the coming balls are hidden from the player. */
typedef enum
{
  FF_LINES_COLORS_HIDDEN = 1 << 0,
  FF_LINES_CELLS_HIDDEN = 1 << 1,
} FfLinesHidden;

/* An FfSolveFunc that uses only what the player can see. A step is one move evaluated. In a
 * challenge it is ff_lines_search_goal(). */
FfSolution *ff_lines_solve (const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);

/* FfRules.analyse: plays the game out by the hint, which looks less far ahead at a lower effort. In
 * a challenge it is ff_lines_search_goal(). */
FfSolution *ff_lines_analyse (const FfAnalysisRequest *request, FfWork *work);
