/* The rules of the chase once more, made fast for a search: on the flat arena, a straight line at a
 * time, with pacmen that only need work when they turn. It agrees with the real rules to about a
 * millimetre, so its games are predictions, which the real rules must confirm. Each thread needs
 * its own. */
#pragma once

#include "games/pacman/chase/bot/ff-fruit-set.h"
#include "games/pacman/chase/ff-chase.h"

typedef struct
{
  FfPoint origin, velocity;
  int origin_tick;
  int fruit;         /* that it heads for */
  int turn_tick;     /* on which it next eats or looks round, unless its fruit goes first */
  int contact_tick;  /* before which the player cannot reach it */
  gboolean may_turn; /* to another fruit on @turn_tick, before it has eaten this one */
  gboolean is_eaten;
} FfSimulatedPacman;

/* All that changes in a game, but for the fruit. It is one block of memory, which may be copied. */
typedef struct
{
  int tick, safe_until;
  int pacman_tick;    /* before which no pacman needs work */
  int last_meal_tick; /* of the player */
  int n_meals;        /* of the player */
  int n_fruit_eaten;  /* by anyone */
  int n_hits;
  double points;      /* without the time bonus */
  double points_left; /* in the fruit and the pacmen that are worth anything */
  double ghost_gap;   /* at most the distance from the player to any ghost's reach */
  FfPoint player, velocity;
  FfSimulatedPacman pacmen[]; /* followed by the ghosts' places */
} FfSimulationState;

/* One tick, as predicted. */
typedef struct
{
  FfPoint step_end;
  double points;
  int n_fruit_eaten;
} FfSimulatedTick;

typedef struct
{
  const FfFlatArena *arena;
  FfCost cost;
  FfSimulationState *state;
  gsize state_size;
  FfPoint *ghosts; /* in the state */
  FfFruitSet fruit;

  /* Where to record tick i + 1, at index i. Without it the game is a draft, which has no ghosts. */
  FfSimulatedTick *ticks;

  int heads[FF_CHASE_MAX_TICKS], *links; /* for ff_fruit_set_sweep() */
} FfSimulation;

/* Takes over the state of @game. @arena must outlive the simulation. */
FfSimulation *ff_simulation_new (const FfFlatArena *arena, const FfChase *game);
void ff_simulation_free (FfSimulation *self);

/* @eaten is the FfFruitSet's list of removed fruit, from when @state was copied or later. */
void ff_simulation_restore (FfSimulation *self, const FfSimulationState *state, const int *eaten);

/* Plays up to @n_ticks steps of @velocity, which must all end on open places. It stops when
 * @target is gone, and if @is_wary before a step into a ghost. Returns the ticks played. */
int
ff_simulation_run (FfSimulation *self, FfPoint velocity, int n_ticks, int target, gboolean is_wary);

/* Plays one step that ends on a place that is not open. */
void ff_simulation_bump (FfSimulation *self, FfPoint velocity);

/* Plays a draft to its end without the player. */
void ff_simulation_skip_to_end (FfSimulation *self);

/* Whether a ghost would hit the player if its next step, of @velocity, were played. */
gboolean ff_simulation_would_be_hit (FfSimulation *self, FfPoint velocity);

/* With the time bonus that the game would get if it were over. */
double ff_simulation_get_score (const FfSimulation *self);

/* The score, with some credit for the ticks after the player's last meal: a shorter way to the
 * same fruit leaves time for more. */
double ff_simulation_get_value (const FfSimulation *self);

static inline gboolean
ff_target_is_fruit (const FfFlatArena *arena, int target)
{
  return target >= 0 && target < arena->n_fruit;
}

static inline gboolean
ff_simulation_is_over (const FfSimulation *self)
{
  return self->state->tick == FF_CHASE_MAX_TICKS || self->fruit.n_removed == self->arena->n_fruit;
}

static inline gboolean
ff_simulation_is_gone (const FfSimulation *self, int target)
{
  if (target >= self->arena->n_fruit)
    return self->state->pacmen[target - self->arena->n_fruit].is_eaten;
  return target != FF_NO_TARGET && !self->fruit.is_left[target];
}

/* Where it is after @tick, if it does not turn. */
static inline FfPoint
ff_simulated_pacman_get_place (const FfSimulatedPacman *self, int tick)
{
  return ff_vector_add (self->origin, self->velocity, tick - self->origin_tick);
}

/* Rounds down to a number of ticks that is safe to compute with. */
static inline int
ff_ticks_floor (double ticks)
{
  return ticks < FF_CHASE_MAX_TICKS ? (int) MAX (ticks, 0) : FF_CHASE_MAX_TICKS;
}
