/* The chase as plain text in the user's language. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"

/* "65.8" or "−20", with @plus before a number above 0. The caller frees it. */
char *ff_describe_points (double points, const char *plus);

/* The keys that matter in @round now, for the status line. */
const char *ff_describe_round_keys (FfChaseRound *round);

/* These are for a screen reader. They need an open round, and the caller frees them. */

/* "Fruit north, 40 metres. Ghost east, 12 metres.", or "" once the game is over. */
char *ff_describe_bearings (FfChaseRound *round);

/* What happened in @step, which was the latest, and then the bearings. */
char *ff_describe_step (FfChaseRound *round, const FfChaseStep *step);

/* The score, the time, the fruit left and the bearings; or the result. */
char *ff_describe_round (FfChaseRound *round);
