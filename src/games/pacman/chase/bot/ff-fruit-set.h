/* The fruit that is left in a simulated game, with spatial queries that take logarithmic time.
 * Fruit is named by its index in the FfFlatArena. Each thread needs its own set. */
#pragma once

#include "games/pacman/chase/bot/ff-flat-arena.h"

typedef struct
{
  const FfFlatArena *arena;
  FfCost *cost;
  guint8 *is_left;
  int *counts;    /* for each node of the tree */
  guint32 *masks; /* for each leaf, with a bit for each fruit that is left */
  int *removed;   /* in the order of removal */
  int n_removed;
} FfFruitSet;

/* The set starts full. Both arguments must outlive it, and it adds its work to @cost. */
void ff_fruit_set_init (FfFruitSet *self, const FfFlatArena *arena, FfCost *cost);
void ff_fruit_set_clear (FfFruitSet *self);

void ff_fruit_set_remove (FfFruitSet *self, int fruit);

/* Makes it the full set without @removed. That is quick if the two lists begin alike. */
void ff_fruit_set_restore (FfFruitSet *self, const int *removed, int n_removed);

/* Finds the nearest fruit as a pacman does, or FF_NO_TARGET. It passes over any for which
 * @is_excluded, which may be NULL, is set. */
int ff_fruit_set_find_nearest (const FfFruitSet *self,
                               FfPoint from,
                               double alt,
                               const guint8 *is_excluded);

/* Finds what the player eats in @n_steps steps of @velocity. The fruit of step i, counted from 0,
 * is the list that starts at @heads[i], goes on through @links and ends with FF_NO_TARGET. */
void ff_fruit_set_sweep (
    const FfFruitSet *self, FfPoint from, FfPoint velocity, int n_steps, int *heads, int *links);
