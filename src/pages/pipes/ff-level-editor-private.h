#pragma once

#include "games/pipes/ff-draft.h"
#include "pages/pipes/ff-level-editor.h"
#include "widgets/ff-board.h"
#include "widgets/ff-notice.h"

struct _FfLevelEditor
{
  AdwWindow parent_instance;

  FfNotice *failures;
  GtkStack *modes;
  FfBoard *draft_board, *trial_board;
  GtkBox *brushes;
  GtkLabel *rows, *columns;
  GtkLabel *turns;
  GtkLabel *status;
  GMenu *save_menu;

  GSimpleActionGroup *actions;
  GSettings *settings;
  FfDraft *draft;
  FfPipesGame *trial;
  FfLevel in_play;
  FfLevelSet *set;
  gboolean is_saving;
};

void ff_level_editor_update (FfLevelEditor *self);

/* ff-level-editor-saving.c */
void ff_level_editor_add_saving (FfLevelEditor *self);
