#pragma once

#include "base/ff-search.h"
#include "pages/pacman/ff-pacman-page.h"
#include "pages/pacman/map/ff-map.h"
#include "pages/pacman/panel/ff-item-form.h"
#include "pages/pacman/panel/ff-playback-controls.h"
#include "pages/pacman/panel/ff-run-stats.h"
#include "widgets/ff-info-bar.h"
#include "widgets/ff-prompt.h"

struct _FfPacmanPage
{
  FfPage parent_instance;

  FfInfoBar *warnings;
  FfMap *map;
  FfPrompt *go_to, *scatter;
  GtkLabel *problem, *credit;
  GtkWidget *panel;
  FfItemForm *form;
  FfRunStats *run_stats;
  FfPlaybackControls *playback_controls;
  GtkLabel *status_label;
  GtkLabel *position;

  FfEditor *editor;
  FfPlayback *playback;
  GSignalGroup *game_signals;
  GSettings *settings;

  /* There is one search at a time, which Run and Export share. */
  FfWork *planning;
  gboolean plays_when_planned;
  double time_to_beat;   /* that of the plan on show when it began, or infinite */
  GTask *waiting_export; /* it is written when the search ends */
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
void ff_pacman_page_show_plan (FfPacmanPage *self);
void ff_pacman_page_follow_planner_setting (FfPacmanPage *self);

void ff_pacman_page_export_plan_async (FfPacmanPage *self,
                                       const FfFormat *format,
                                       GFile *file,
                                       FfWork *work,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);
