/* The base class for a window that shows a game's results, and may start a game on its page. It
 * reads the results file as it opens. GTK owns it, and it is destroyed when it is closed. Main
 * thread only. */
#pragma once

#include "engine/results/ff-result-store.h"
#include "widgets/ff-modal-window.h"
#include "widgets/ff-page.h"

#define FF_TYPE_RESULTS_WINDOW (ff_results_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfResultsWindow, ff_results_window, FF, RESULTS_WINDOW, FfModalWindow)

struct _FfResultsWindowClass
{
  FfModalWindowClass parent_class;

  int width, height;

  /* Called once, before the window is presented. @game is the page's. */
  void (*set_up) (FfResultsWindow *self, FfBoardGame *game);

  /* Called after that, and whenever the results change. */
  void (*show_results) (FfResultsWindow *self, const FfResults *results);
};

/* Presents a new window of @type, which is a subclass, over @page. */
void ff_results_window_present (GType type, FfPage *page, FfResultStore *store);

const FfResults *ff_results_window_get_results (FfResultsWindow *self);

/* Closes the window, and activates an action of the page with @number. */
void ff_results_window_play (FfResultsWindow *self, const char *action, guint32 number);
