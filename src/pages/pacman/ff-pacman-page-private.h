#pragma once

#include "pages/pacman/ff-item-form.h"
#include "pages/pacman/ff-map.h"
#include "pages/pacman/ff-pacman-page.h"
#include "pages/pacman/ff-standings.h"
#include "pages/pacman/ff-transport.h"
#include "widgets/ff-notice.h"

struct _FfPacmanPage
{
  FfPage parent_instance;

  FfNotice *warnings;
  FfMap *map;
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

void ff_pacman_page_add_actions (FfPacmanPage *self);
void ff_pacman_page_stop_planning (FfPacmanPage *self);
