/* The mirror strategy of Grids: answer each dot with its reflection in an axis that runs between
 * dots. The board is then symmetric after each answer, so the player who mirrors wins every open
 * square on the axis, and half of the other open squares.
 *
 * It applies only to plain boards. These functions keep no state, and take time linear in the
 * number of dots. */
#pragma once

#include "games/grids/ff-grids-search.h"

/* Finds a dot that makes the board symmetric. Its value is what the mover is sure to gain by
 * mirroring from then on. @random chooses between two axes that are equally good. */
gboolean
ff_grids_mirror_find (const FfGridsPosition *position, FfRandom *random, FfGridsChoice *choice);

/* The same for the one dot that @choice holds. */
gboolean ff_grids_mirror_evaluate (const FfGridsPosition *position, FfGridsChoice *choice);
