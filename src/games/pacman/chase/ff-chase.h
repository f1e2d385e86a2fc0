/* The rules of the chase: the state of one game, and the tick that advances it. They are those of
 * the course's engine, down to its geometry, so that scores can be compared; see docs/chase.md.
 * One thread at a time may use a state. */
#pragma once

#include "games/pacman/chase/ff-arena.h"
#include "games/pacman/chase/ff-chase-geometry.h"

#define FF_CHASE_TICKS_PER_SECOND 10
#define FF_CHASE_MAX_TICKS 1000
#define FF_CHASE_SAFE_TICKS 30 /* after a hit, in which ghosts do no harm */
#define FF_CHASE_HIT_COST 20
#define FF_CHASE_BUMP_COST 1

/* The tick of something that has not happened. Ticks count from 1. */
#define FF_CHASE_NEVER G_MAXINT

/* What happened in one tick. */
typedef enum
{
  FF_CHASE_ATE_FRUIT = 1 << 0,
  FF_CHASE_ATE_PACMAN = 1 << 1,
  FF_CHASE_HIT = 1 << 2,        /* by a ghost */
  FF_CHASE_BUMPED = 1 << 3,     /* into a box or the field's edge */
  FF_CHASE_LOST_FRUIT = 1 << 4, /* to a pacman */
} FfChaseEvents;

/* The player, a pacman or a ghost. Its longitude is never wrapped, so it may pass ±180°, and a
 * bearing that it took may be negative. */
typedef struct
{
  FfGpsLocation location;
  double heading; /* of its last step, in degrees clockwise from north */
} FfMover;

typedef struct
{
  int tick; /* or FF_CHASE_NEVER */
  gboolean by_player;
} FfMeal;

/* The parts of a score. */
typedef struct
{
  double fruit_points, pacman_points;
  guint n_fruit, n_pacmen; /* that the player ate */
  int n_hits, n_bumps;
  double points;     /* of all the above, added up in the order in which they came */
  double time_bonus; /* 0 until the end */
} FfChaseScore;

/* Read it freely, and change it only with the functions below. The arrays are in file order. */
typedef struct
{
  FfArena *arena;
  int tick;       /* how many have been played */
  int safe_until; /* the last tick on which a ghost cannot hit */
  FfMover player;
  FfMover *pacmen, *ghosts;
  FfMeal *fruit_meals, *pacman_meals; /* when each was eaten */
  guint n_fruit_left;
  FfChaseScore score;
  FfFruitLeft *fruit_left;
} FfChase;

/* @start must be open. */
FfChase *ff_chase_new (FfArena *arena, FfGpsLocation start);
FfChase *ff_chase_copy (const FfChase *self);
void ff_chase_free (FfChase *self);

/* Plays one tick of a game that is not over. */
FfChaseEvents ff_chase_tick (FfChase *self, double heading);
gboolean ff_chase_is_over (const FfChase *self);

double ff_chase_score_get_total (const FfChaseScore *self);

/* The score of a player who touches nothing: the seconds that the pacmen leave by themselves. It
 * takes as long as playing a game. */
double ff_chase_find_idle_score (FfArena *arena);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfChase, ff_chase_free)
