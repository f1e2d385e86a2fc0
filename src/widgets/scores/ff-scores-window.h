/* The base class for a window that lists a score file. Entries can be deleted, and restored for as
 * long as the window is open. A subclass makes the rows. GTK owns it, and it is destroyed when it
 * is closed. Main thread only.
 *
 * Actions: scores.undo. */
#pragma once

#include "widgets/ff-modal-window.h"
#include "widgets/scores/ff-scoreboard.h"

#define FF_TYPE_SCORES_WINDOW (ff_scores_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfScoresWindow, ff_scores_window, FF, SCORES_WINDOW, FfModalWindow)

struct _FfScoresWindowClass
{
  FfModalWindowClass parent_class;

  const FfScoreFormat *format;

  /* The file has changed. The subclass may steal the scores from @report. */
  void (*show_report) (FfScoresWindow *self, FfScoreReport *report);
};

/* Presents it over the window of @scoreboard, whose store it uses to edit the file. */
void
ff_scores_window_present (FfScoresWindow *self, FfScoreboard *scoreboard, int width, int height);

/* Returns a button for a row, which keeps a copy of @entry and deletes that entry from the file.
 * @subject names the entry for a screen reader. */
GtkWidget *
ff_scores_window_new_delete_button (FfScoresWindow *self, gconstpointer entry, const char *subject);
