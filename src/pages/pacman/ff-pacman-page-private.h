#pragma once

#include "base/ff-search.h"
#include "pages/pacman/ff-item-form.h"
#include "pages/pacman/ff-map.h"
#include "pages/pacman/ff-pacman-page.h"
#include "pages/pacman/ff-standings.h"
#include "pages/pacman/ff-transport.h"
#include "widgets/ff-notice.h"
#include "widgets/ff-prompt.h"

struct _FfPacmanPage
{
  FfPage parent_instance;

  FfNotice *warnings;
  FfMap *map;
  FfPrompt *go_to, *scatter;
  GtkLabel *trouble;
  GtkWidget *panel;
  FfItemForm *form;
  FfStandings *standings;
  FfTransport *transport;
  GtkLabel *hint;
  GtkLabel *position;

  FfEditor *editor;
  FfPlayback *playback;
  GSignalGroup *game_signals;
  FfWork *planning; /* for Run */
};

FfPacmanGame *ff_pacman_page_get_game (FfPacmanPage *self);
void ff_pacman_page_show_hint (FfPacmanPage *self);

/* ff-pacman-page-actions.c */
void ff_pacman_page_add_actions (FfPacmanPage *self);

/* ff-pacman-page-map.c */
void ff_pacman_page_add_map_actions (FfPacmanPage *self);

/* ff-pacman-page-planning.c */
void ff_pacman_page_run (FfPacmanPage *self, gboolean plans_anew);
void ff_pacman_page_abandon_planning (FfPacmanPage *self);

/* From the preferences. Returns @limits, or NULL for the greedy. */
const FfSearchLimits *ff_pacman_page_read_limits (FfSearchLimits *limits);
