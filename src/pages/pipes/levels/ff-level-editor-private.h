#pragma once

#include "games/pipes/levels/ff-level-draft-file.h"
#include "pages/pipes/levels/ff-level-editor.h"
#include "widgets/board/ff-board.h"
#include "widgets/board/ff-solver-summary.h"
#include "widgets/ff-info-bar.h"

struct _FfLevelEditor
{
  FfModalWindow parent_instance;

  FfInfoBar *failures;
  GtkStack *modes;
  FfBoard *draft_board, *trial_board;
  GtkBox *brushes;
  GtkWidget *draft_switcher;
  GtkLabel *draft_number;
  GtkLabel *rows, *columns;
  GtkLabel *turns;
  GtkLabel *status;
  FfSolverSummary *par;
  GMenu *save_menu;

  GSimpleActionGroup *actions;
  FfLevelDraftList *drafts; /* NULL while they are being read */
  guint draft_index;
  FfLevelDraft *draft;
  FfPipesGame *trial;
  FfPipesGame *par_game; /* kept while the level is the same, so that par is found once */
  FfLevel par_level;
  FfLevel current_level;
  FfLevelSet *set;
  GFile *destination; /* of the last attempt to save */
  gboolean is_saving;
};

void ff_level_editor_update (FfLevelEditor *self);

/* It may go with its parent while it waits for a file. */
gboolean ff_level_editor_is_closed (FfLevelEditor *self);

/* ff-level-editor-saving.c */
void ff_level_editor_add_saving (FfLevelEditor *self);
