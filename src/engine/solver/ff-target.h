/* A deal's target: the solver's result from its start, at full effort. Par, stars and statistics
 * all compare with it. The search begins when the target is made, and stops if it is freed.
 *
 * An FfBoardGame owns its target, and others may keep a reference. Main thread only.
 *
 * Signals:
 *   found: the solution is ready.
 */
#pragma once

#include "engine/board/ff-rules.h"

#define FF_TYPE_TARGET (ff_target_get_type ())
G_DECLARE_FINAL_TYPE (FfTarget, ff_target, FF, TARGET, GObject)

/* @start must not be over. See FfAnalysisRequest for @horizon. */
FfTarget *ff_target_new (const FfRules *rules, const FfPosition *start, int horizon);

int ff_target_get_horizon (FfTarget *self);

/* Returns NULL until "found" is emitted. See FfRules.analyse for what it holds. */
const FfSolution *ff_target_get_solution (FfTarget *self);
