/* Finds the nearest of many places, while they are removed one by one. */
#pragma once

#include "geo/ff-gps-location.h"

typedef struct _FfKdTree FfKdTree;

typedef struct
{
  guint number;    /* its position in the array that was indexed */
  double distance; /* by ff_gps_location_distance() */
} FfNeighbour;

FfKdTree *ff_kd_tree_new (const FfGpsLocation *locations, guint n_locations);
void ff_kd_tree_free (FfKdTree *self);

/* Exactly what a scan of every place would find, the earliest among equals. FALSE if none is left.
 */
gboolean ff_kd_tree_find_nearest (FfKdTree *self, FfGpsLocation from, FfNeighbour *nearest);

#define FF_MAX_NEIGHBOURS 32

/* The @count other places whose spots are nearest to that of @number, nearest first. There must be
 * that many, and none removed. */
void ff_kd_tree_list_neighbours (const FfKdTree *self, guint number, int *numbers, int count);

void ff_kd_tree_remove (FfKdTree *self, guint number);
gboolean ff_kd_tree_contains (const FfKdTree *self, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfKdTree, ff_kd_tree_free)
