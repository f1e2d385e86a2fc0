/* The exact search for the goal of a Lines challenge. It keeps no state, so any thread may call
 * it. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/lines/ff-lines-position.h"

/* Returns a shortest line that reaches the goal in the moves that are left. Otherwise the line is
 * empty: it is marked optimal if there is none, and not if @budget ran out. A step is one move
 * played or one pattern examined. */
FfSolution *ff_lines_search_goal (const FfLinesPosition *position, FfBudget *budget);
