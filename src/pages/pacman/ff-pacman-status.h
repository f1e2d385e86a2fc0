/* The text of the Pacman page's status line. The caller frees it. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"
#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-plan-controller.h"

/* The parts of the page's state, borrowed. */
typedef struct
{
  FfEditor *editor;
  FfPlayback *playback;
  FfPlanController *plan_controller;
  FfChaseRound *round;
} FfPacmanStatus;

char *ff_pacman_status_describe (const FfPacmanStatus *self);

/* A compact page has no status line. This is what of it cannot be seen elsewhere, or NULL. */
char *ff_pacman_status_describe_briefly (const FfPacmanStatus *self);
