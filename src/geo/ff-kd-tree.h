/* A k-d tree of GPS locations, for nearest-neighbour queries while locations are removed one by
 * one. Its creator owns it. Queries update a cache, so only one thread may use it at a time. */
#pragma once

#include "geo/ff-gps-location.h"

typedef struct _FfKdTree FfKdTree;

typedef struct
{
  guint number;    /* its position in the array that was indexed */
  double distance; /* by ff_gps_location_distance() */
} FfNeighbour;

/* Ties go to the lowest number. */
static inline gboolean
ff_neighbour_precedes (FfNeighbour a, FfNeighbour b)
{
  return a.distance < b.distance || (a.distance == b.distance && a.number < b.number);
}

FfKdTree *ff_kd_tree_new (const FfGpsLocation *locations, guint n_locations);
void ff_kd_tree_free (FfKdTree *self);

/* For a tree of one's own, split by latitude, longitude and altitude: returns the position of each
 * of one or more locations in an order whose halves, and their halves in turn, are its nodes. */
guint *ff_kd_tree_rank_on_map (const FfGpsLocation *locations, guint n_locations);

/* Finds exactly what a linear scan would, with ties going to the lowest number. Returns FALSE if
 * no location is left. */
gboolean ff_kd_tree_find_nearest (FfKdTree *self, FfGpsLocation from, FfNeighbour *nearest);

/* Returns a cost of at least the @candidate's distance. Any above @limit is as good as another. */
typedef double (*FfKdTreeCost) (FfNeighbour candidate, double limit, gpointer user_data);

/* Replaces @cheapest, whose distance is a cost, with any location that costs less. Ties go to the
 * lowest number. */
void ff_kd_tree_find_cheapest (const FfKdTree *self,
                               FfGpsLocation from,
                               FfKdTreeCost cost,
                               gpointer user_data,
                               FfNeighbour *cheapest);

#define FF_MAX_NEIGHBOURS 32

/* Lists in @numbers the @count locations nearest to location @number by chord, nearest first.
 * The tree must hold that many others, and nothing may have been removed. */
void ff_kd_tree_list_neighbours (const FfKdTree *self, guint number, int *numbers, int count);

void ff_kd_tree_remove (FfKdTree *self, guint number);
void ff_kd_tree_restore (FfKdTree *self, guint number);
gboolean ff_kd_tree_contains (const FfKdTree *self, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfKdTree, ff_kd_tree_free)
