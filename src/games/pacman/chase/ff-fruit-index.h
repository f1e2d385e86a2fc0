/* A k-d tree of an arena's fruit, which finds exactly what a scan with ff_chase_distance() would.
 * It never changes, so any thread may use it. Each game has an FfFruitLeft of its own, which says
 * what has not been eaten and is quick to copy. Fruit is numbered in file order. */
#pragma once

#include "games/pacman/ff-scene.h"
#include "geo/ff-kd-tree.h"

typedef struct _FfFruitIndex FfFruitIndex;
typedef struct _FfFruitLeft FfFruitLeft;

/* @scene must have fruit. */
FfFruitIndex *ff_fruit_index_new (const FfScene *scene);
void ff_fruit_index_free (FfFruitIndex *self);

/* All the fruit. @index must outlive the result, which is freed with g_free(). */
FfFruitLeft *ff_fruit_left_new (const FfFruitIndex *index);
FfFruitLeft *ff_fruit_left_copy (const FfFruitLeft *self);
void ff_fruit_left_remove (FfFruitLeft *self, guint number);

/* Ties go to the lowest number. Some fruit must be left. */
FfNeighbour ff_fruit_left_find_nearest (const FfFruitLeft *self, FfGpsLocation from);

/* Returns the guint numbers of the fruit nearer than @metres, in order, or NULL if none is. */
GArray *ff_fruit_left_list_within (const FfFruitLeft *self, FfGpsLocation from, double metres);
