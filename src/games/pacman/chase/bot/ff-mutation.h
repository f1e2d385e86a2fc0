/* The neighbourhood of an itinerary: the usual moves for tours (2-opt, Or-opt, swap), those for
 * orienteering (insert, remove, replace), and changes to the guidance. */
#pragma once

#include "base/ff-random.h"
#include "games/pacman/chase/bot/ff-playout.h"

/* Makes @mutant a randomly changed copy of the itinerary of @base. Returns FALSE if the move that
 * was drawn does not apply. It uses the simulation of @pilot. */
gboolean ff_mutate_itinerary (FfPilot *pilot,
                              const FfPlayout *base,
                              FfRandom *random,
                              FfItinerary *mutant,
                              FfItineraryChange *change);

/* The same with a large change, as the start of a new search. */
void
ff_perturb_itinerary (FfPilot *pilot, const FfPlayout *base, FfRandom *random, FfItinerary *mutant);

/* Makes an itinerary of one random target, or an empty one. */
void ff_seed_itinerary (FfPilot *pilot, FfRandom *random, FfItinerary *itinerary);
