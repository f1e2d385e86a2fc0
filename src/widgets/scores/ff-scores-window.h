/* A window on a game's file of scores, in which entries can be deleted, and brought back for as
 * long as it is open. A subclass shows the book.
 *
 * Actions: scores.undo.
 */
#pragma once

#include "widgets/ff-modal-window.h"
#include "widgets/scores/ff-scoreboard.h"

#define FF_TYPE_SCORES_WINDOW (ff_scores_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfScoresWindow, ff_scores_window, FF, SCORES_WINDOW, FfModalWindow)

struct _FfScoresWindowClass
{
  FfModalWindowClass parent_class;

  const FfScoreFormat *format;

  /* The file has changed. It may take the book. */
  void (*show_report) (FfScoresWindow *self, FfScoreReport *report);
};

/* Shows it over the window of @scoreboard, through which it edits the file. */
void
ff_scores_window_present (FfScoresWindow *self, FfScoreboard *scoreboard, int width, int height);

/* A button for a row, which deletes a copy of @entry. @subject is what a screen reader calls that.
 */
GtkWidget *
ff_scores_window_new_delete_button (FfScoresWindow *self, gconstpointer entry, const char *subject);
