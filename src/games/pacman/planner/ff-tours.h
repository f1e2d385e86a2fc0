/* The routes that a search works on, as linked lists, with a way back from any change.
 *
 * The time of the last meal is a poor guide, since it ignores all routes but one. So each route has
 * a cost that grows exponentially with its time, and the search lowers their sum. The softness is
 * the time over which a cost grows by e: the less it is, the more only the latest route counts. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

typedef struct
{
  FfCartesian visit_point;
  double leg; /* metres to the next */
  int previous, next;
  int route; /* FF_NO_NODE while it is taken out */
  guint saved_in;
} FfNode;

typedef struct
{
  double metres;
  double weight; /* what a further metre costs */
  int last;
  guint saved_in;
} FfTour;

typedef struct
{
  const FfProblem *problem;
  FfNode *nodes;
  FfTour *tours;

  double smoothing, reference_time; /* seconds. At par a metre costs 1 */
  double deadline; /* no change is kept that makes a route end later. At first none */

  /* What the open change has overwritten. */
  guint change;
  struct FfSavedNode *saved_nodes;
  struct FfSavedTour *saved_tours;
  int n_saved_nodes, n_saved_tours;
} FfTours;

FfTours *ff_tours_new (const FfProblem *problem);
void ff_tours_free (FfTours *self);

void ff_tours_load (FfTours *self, const FfRoutingSolution *solution);
void ff_tours_store (const FfTours *self, FfRoutingSolution *solution);

double ff_tours_get_time (const FfTours *self);

/* Also moves par to where the routes now are. */
void ff_tours_set_smoothing (FfTours *self, double seconds);

/* What it would cost to make the route that much longer. */
double ff_tours_get_extra_cost (const FfTours *self, int route, double metres);

/* Changes */

/* Takes out @first and what follows it, up to @count in all, into @removed. Returns how many. */
int ff_tours_remove_string (FfTours *self, int first, int count, int *removed);
void ff_tours_insert (FfTours *self, int node, FfCartesian visit_point, int after);
void ff_tours_move_visit_point (FfTours *self, int node, FfCartesian visit_point);

/* The route gets these nodes in place of its own, which the same change must give to another. */
void ff_tours_rebuild (FfTours *self, int route, const int *nodes, int n_nodes);

/* Ends the change: it is kept if it has cost less than @threshold, and else taken back. */
gboolean ff_tours_commit_or_undo (FfTours *self, double threshold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfTours, ff_tours_free)
