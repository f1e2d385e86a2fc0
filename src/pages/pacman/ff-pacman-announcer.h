/* Has a screen reader speak what happens on the Pacman page, and adds the action that reads out the
 * page's state. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"
#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-plan-controller.h"
#include "widgets/ff-page.h"

/* It lasts as long as @page. */
void ff_pacman_announcer_add (FfPage *page,
                              FfEditor *editor,
                              FfPlanController *plan_controller,
                              FfChaseRound *round);
