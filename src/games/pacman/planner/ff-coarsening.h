/* Multilevel coarsening, with one coarse level.
 *
 * Sending a pacman to another cluster pays only after several routes have changed, and a search
 * that moves single fruit rejects the steps in between. So the map is split into cells, and the
 * fruit of each becomes one fruit at its centroid, with a service cost for the walk through the
 * cell and its stays. In that small problem the same change is a single move.
 *
 * Coarsening and expanding take about linear time. An FfCoarsening borrows the fine problem. It
 * never changes, so any thread may read it. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

typedef struct
{
  FfProblem *problem;          /* the coarse problem */
  FfRoutingSolution *solution; /* of @problem, for searches to start from */

  /*< private >*/
  const FfProblem *fine;
  int *fruit;    /* of @fine, cell by cell */
  GArray *cells; /* of Cell, one for each fruit of @problem */
} FfCoarsening;

/* Makes about @n_cells. @solution only shows which pacman can reach each fruit. */
FfCoarsening *
ff_coarsening_new (const FfProblem *problem, const FfRoutingSolution *solution, int n_cells);
void ff_coarsening_free (FfCoarsening *self);

/* Returns a new solution of the fine problem, with the routes of @coarse and an infinite time.
 * Returns NULL if a pacman cannot reach all the fruit of one of its cells. */
FfRoutingSolution *ff_coarsening_uncoarsen (const FfCoarsening *self,
                                            const FfRoutingSolution *coarse);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCoarsening, ff_coarsening_free)
