#pragma once

#include "games/pipes/ff-draft.h"
#include "pages/pipes/ff-level-editor.h"
#include "widgets/ff-appraisal.h"
#include "widgets/ff-board.h"
#include "widgets/ff-notice.h"

struct _FfLevelEditor
{
  FfSheet parent_instance;

  FfNotice *failures;
  GtkStack *modes;
  FfBoard *draft_board, *trial_board;
  GtkBox *brushes;
  GtkLabel *rows, *columns;
  GtkLabel *turns;
  GtkLabel *status;
  FfAppraisal *par;
  GMenu *save_menu;

  GSimpleActionGroup *actions;
  GSettings *settings;
  FfDraft *draft;
  FfPipesGame *trial;
  FfPipesGame *usual_deal; /* kept while the level is the same, so that par is found once */
  FfLevel dealt;
  FfLevel in_play;
  FfLevelSet *set;
  gboolean is_saving;
};

void ff_level_editor_update (FfLevelEditor *self);

/* ff-level-editor-saving.c */
void ff_level_editor_add_saving (FfLevelEditor *self);
