/* One thread's search for the best itinerary: simulated annealing from many starts. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/chase/bot/ff-playout.h"

/* Begins with the itinerary of @best, which may be empty, and leaves the best game there. It plays
 * that one itinerary even if @budget is spent. */
void ff_search_itinerary (FfPilot *pilot, FfBudget budget, FfRandom random, FfPrediction *best);
