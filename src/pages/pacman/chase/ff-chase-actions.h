/* The "chase." actions, which control a round that is open. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"
#include "widgets/ff-page.h"

/* Installs them on @page, which owns them. */
void ff_chase_actions_add (FfPage *page, FfChaseRound *round);
