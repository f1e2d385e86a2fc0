/* A window on a game's file of scores, in which entries can be deleted, and brought back for as
 * long as it is open. A subclass shows the book.
 *
 * Actions: scores.undo.
 */
#pragma once

#include "widgets/ff-modal-window.h"
#include "widgets/scores/ff-scoreboard.h"

#define FF_TYPE_SCORE_SHEET (ff_score_sheet_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfScoreSheet, ff_score_sheet, FF, SCORE_SHEET, FfModalWindow)

struct _FfScoreSheetClass
{
  FfModalWindowClass parent_class;

  /* What deletes an entry from the book, and what puts it back. */
  FfScoreFunc delete_entry, restore_entry;
  gsize entry_size;

  /* The file has changed. It may take the book. */
  void (*show_report) (FfScoreSheet *self, FfScoreReport *report);
};

/* Shows it over the window of @scoreboard, through which it edits the file. */
void ff_score_sheet_present (FfScoreSheet *self, FfScoreboard *scoreboard, int width, int height);

/* A button for a row, which deletes a copy of @entry. @subject is what a screen reader calls that.
 */
GtkWidget *
ff_score_sheet_new_delete_button (FfScoreSheet *self, gconstpointer entry, const char *subject);
