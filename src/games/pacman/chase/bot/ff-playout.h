/* Plays itineraries in the simulation, to the end of the game. A playout keeps checkpoints, so that
 * a changed itinerary is played only from where it differs. Each thread needs its own pilot. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/chase/bot/ff-guidance.h"

/* The game that an itinerary is expected to give. It is a plain value. */
typedef struct
{
  double score;
  double value; /* the score, with credit for spare time */
  int end_tick;
  FfGpsLocation start;
  FfSimulatedTick ticks[FF_CHASE_MAX_TICKS];
  FfItinerary itinerary;
} FfPrediction;

typedef struct
{
  FfPrediction prediction;
  gboolean has_ghosts; /* or else it is a draft, whose ticks are not recorded */
  int *eaten;          /* the fruit, in order */
  int n_checkpoints;
  int checkpoint_lengths[FF_CHASE_MAX_TICKS + 1]; /* how many waypoints each depends on */
  GByteArray *checkpoints;                        /* FfSimulationStates */
} FfPlayout;

typedef struct
{
  FfGuidance guidance;
  gboolean chooses_start;
  FfGpsLocation default_start;
  FfPlayout *origin;  /* has only the first checkpoint */
  guint8 *is_ignored; /* for each fruit: the greedy completion passes over it */
} FfPilot;

/* Plays on from @game, or from anywhere if @chooses_start. @arena must outlive the pilot. */
FfPilot *ff_pilot_new (const FfFlatArena *arena, const FfChase *game, gboolean chooses_start);
void ff_pilot_free (FfPilot *self);

/* Charges @budget with all the work of the pilot, and returns ff_budget_get_spent(). */
double ff_pilot_get_spent (const FfPilot *self, FfBudget *budget);

FfPlayout *ff_playout_new (const FfFlatArena *arena);
void ff_playout_free (FfPlayout *self);

void ff_prediction_copy (const FfPrediction *self, FfPrediction *copy);

/* Puts the simulation at the last checkpoint of @playout before waypoint @index matters, and
 * returns the checkpoint's number. */
int ff_pilot_rewind (FfPilot *self, const FfPlayout *playout, int index);

/* Plays the itinerary of @playout, and leaves it as it was played: completed, and without the
 * waypoints that had no effect. */
void ff_pilot_play (FfPilot *self, FfPlayout *playout, gboolean has_ghosts);

/* The same for an itinerary that is that of @base but for @change, with ghosts if @base has them.
 * Returns FALSE, as early as it can, if the value will be below @min_value; @playout is then of no
 * use. */
gboolean ff_pilot_try (FfPilot *self,
                       const FfPlayout *base,
                       FfItineraryChange change,
                       double min_value,
                       FfPlayout *playout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPilot, ff_pilot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPlayout, ff_playout_free)
