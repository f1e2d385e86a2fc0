/* Finds the nearest of many places, while they are removed one by one. */
#pragma once

#include "geo/ff-place.h"

typedef struct _FfPlaceIndex FfPlaceIndex;

typedef struct
{
  guint number;    /* its position in the array that was indexed */
  double distance; /* by ff_place_distance() */
} FfNeighbour;

FfPlaceIndex *ff_place_index_new (const FfPlace *places, guint n_places);
void ff_place_index_free (FfPlaceIndex *self);

/* Exactly what a scan of every place would find, the earliest among equals. FALSE if none is left.
 */
gboolean ff_place_index_find_nearest (FfPlaceIndex *self, FfPlace from, FfNeighbour *nearest);

#define FF_MOST_NEIGHBOURS 32

/* The @count other places whose spots are nearest to that of @number, nearest first. There must be
 * that many, and none removed. */
void
ff_place_index_list_neighbours (const FfPlaceIndex *self, guint number, int *numbers, int count);

void ff_place_index_remove (FfPlaceIndex *self, guint number);
gboolean ff_place_index_contains (const FfPlaceIndex *self, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPlaceIndex, ff_place_index_free)
