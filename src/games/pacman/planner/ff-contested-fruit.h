/* Fruit that many pacmen would reach at almost the same time, as when a fleet follows a line. If
 * each pacman targeted such a fruit, all would have to search again after every meal. So here the
 * roles are reversed: each fruit waits for the pacman that can eat it first, who is found by one
 * vectorised scan. Walks are straight.
 *
 * Its creator owns it. It borrows the plan, whose last stops say where the pacmen are. */
#pragma once

#include "games/pacman/ff-plan.h"
#include "geo/ff-kd-tree.h"

typedef struct _FfContestedFruit FfContestedFruit;

/* A meal that the greedy planner could choose next. */
typedef struct
{
  double time;
  guint pacman;
  FfNeighbour fruit;
} FfCandidate;

/* The greedy planner's order of preference. */
static inline gboolean
ff_candidate_precedes (const FfCandidate *a, const FfCandidate *b)
{
  if (a->time != b->time)
    return a->time < b->time;
  if (a->pacman != b->pacman)
    return a->pacman < b->pacman;
  return ff_neighbour_precedes (a->fruit, b->fruit);
}

/* It starts without pacmen or fruit, and has room for @capacity fruit. */
FfContestedFruit *ff_contested_fruit_new (const FfPlan *plan, guint capacity);
void ff_contested_fruit_free (FfContestedFruit *self);

/* Lets @pacman compete from its last stop. Call it again whenever that changes. */
void ff_contested_fruit_update_pacman (FfContestedFruit *self, guint pacman);

/* It is quickest if the fruit comes in the order in which it is likely to be eaten. */
void ff_contested_fruit_add (FfContestedFruit *self, const guint *fruit, guint count);
guint ff_contested_fruit_count (const FfContestedFruit *self);

/* Removes any one fruit, and returns it. There must be one. */
guint ff_contested_fruit_pop (FfContestedFruit *self);

/* Returns the candidate that comes first, or NULL without fruit. Unless it @is_exact, it is only a
 * lower bound. */
const FfCandidate *ff_contested_fruit_peek (FfContestedFruit *self, gboolean *is_exact);

/* These act on the fruit that was peeked at. Making its candidate exact can put another first. */
void ff_contested_fruit_refine_first (FfContestedFruit *self);
void ff_contested_fruit_remove_first (FfContestedFruit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfContestedFruit, ff_contested_fruit_free)
