/* Checks that obstacles leave a scene possible to plan. Any thread may call it. */
#pragma once

#include "base/ff-work.h"
#include "games/pacman/planner/ff-obstacles.h"

/* Fails with FF_PLAN_ERROR_OUT_OF_REACH, naming the first pacman that starts inside a box or the
 * first fruit that no pacman can reach. It also fails if @work is cancelled. */
gboolean ff_reachability_check (const FfScene *scene,
                                const FfObstacles *obstacles,
                                FfWork *work,
                                GError **error);
