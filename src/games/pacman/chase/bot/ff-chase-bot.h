/* The bot, which searches for the moves with the highest score. Any thread may call it. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/chase/ff-chase-recording.h"

/* Steps of search that take about a second on one thread, on any arena. */
#define FF_CHASE_BOT_STEPS_PER_SECOND 1000000

/* Returns a game that is over: the best found within @limits, or by the time @work is cancelled.
 * It goes on from the last tick of @so_far, or chooses its own start if that is NULL. */
FfChaseRecording *ff_chase_bot_play (FfArena *arena,
                                     const FfChaseRecording *so_far,
                                     const FfSearchLimits *limits,
                                     FfWork *work);
