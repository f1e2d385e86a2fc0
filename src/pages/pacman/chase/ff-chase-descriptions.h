/* The chase as plain text in the user's language. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"

/* "65.8" or "−20", with @plus before a number above 0. The caller frees it. */
char *ff_describe_points (double points, const char *plus);

/* The keys that matter in @round now, for the status line. */
const char *ff_describe_round_keys (FfChaseRound *round);
