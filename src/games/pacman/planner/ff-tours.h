/* The routes that a search edits, as doubly linked lists with an undo log, and their cost. Edits
 * accumulate in an open change, which ff_tours_commit_or_undo() ends.
 *
 * The time of the slowest route is a poor objective, since it ignores all the other routes. So
 * the search minimises a smooth maximum: the sum of costs that grow exponentially with each
 * route's time. The smoothing is the time over which a cost grows by a factor of e. The smaller
 * it is, the more the slowest route dominates.
 *
 * An FfTours belongs to one thread, and borrows its problem, its legs and its budget. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

typedef struct
{
  FfCartesian visit_point;
  double leg; /* metres to the next, or from the last back to the start */
  int previous, next;
  int route; /* FF_NO_NODE while it is removed */
  guint saved_in;
} FfNode;

typedef struct
{
  double metres; /* with ff_problem_get_service() for each fruit */
  double weight; /* what a further metre costs */
  int last;
  guint saved_in;
} FfTour;

typedef struct
{
  const FfProblem *problem;
  FfLegs *legs;
  FfBudget *budget; /* edits and moves add their work to its steps */
  double poll_due;  /* in steps */
  gboolean is_stopped;
  FfNode *nodes;
  FfTour *tours;

  double smoothing, reference_time; /* seconds; at the latter a metre costs about 1 */
  int late_route;                   /* a hint for ff_tours_end_before() */
  double deadline;                  /* no route may end later; infinite by default */

  /* The undo log. A node or tour is already in it if its @saved_in equals @change. */
  guint change;
  struct FfSavedNode *saved_nodes;
  struct FfSavedTour *saved_tours;
  int n_saved_nodes, n_saved_tours;
  double cost;            /* of the open change */
  gboolean is_infeasible; /* the open change breaks a rule, so it will be undone */
} FfTours;

/* Until a solution is loaded, no node is on a route. */
FfTours *ff_tours_new (const FfProblem *problem, FfLegs *legs, FfBudget *budget);
void ff_tours_free (FfTours *self);

void ff_tours_load (FfTours *self, const FfRoutingSolution *solution);
void ff_tours_store (const FfTours *self, FfRoutingSolution *solution);

/* Whether the budget is spent or cancelled. It is cheap enough to ask after every move. */
gboolean ff_tours_is_stopped (FfTours *self);

/* Where the leg from @node ends, or NULL at the end of a route that does not return. */
static inline const FfCartesian *
ff_tours_get_leg_end (const FfTours *self, int node)
{
  const FfNode *from = &self->nodes[node];

  if (from->next != FF_NO_NODE)
    return &self->nodes[from->next].visit_point;
  return self->problem->returns ? &self->nodes[from->route].visit_point : NULL;
}

/* The time of the slowest route, in seconds. */
double ff_tours_get_time (const FfTours *self);

/* The same as comparing that with @time, but mostly in constant time. */
gboolean ff_tours_end_before (FfTours *self, double time);

/* Also moves the reference time to where the routes now end, which keeps the weights near 1. */
void ff_tours_set_smoothing (FfTours *self, double seconds);

/* Returns what it would cost to make the route longer by @metres. */
double ff_tours_get_extra_cost (const FfTours *self, int route, double metres);

/* Changes */

/* Removes up to @count consecutive nodes from @first on, and lists them in @removed. Returns how
 * many. */
int ff_tours_remove_string (FfTours *self, int first, int count, int *removed);
void ff_tours_insert (FfTours *self, int node, FfCartesian visit_point, int after);
void ff_tours_move_visit_point (FfTours *self, int node, FfCartesian visit_point);

/* Replaces the route's fruit with @nodes. The same change must give any fruit that it loses to
 * another route. */
void ff_tours_rebuild (FfTours *self, int route, const int *nodes, int n_nodes);

/* Ends the open change. Keeps it and returns TRUE if it costs less than @threshold, and
 * otherwise undoes it. */
gboolean ff_tours_commit_or_undo (FfTours *self, double threshold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfTours, ff_tours_free)
