/* FfModalWindow is the abstract base of the small modal windows over the main one. Escape and
 * Ctrl+W close it. GTK owns it until it or its parent closes. Main thread only. */

#pragma once

#include <adwaita.h>

#define FF_TYPE_MODAL_WINDOW (ff_modal_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfModalWindow, ff_modal_window, FF, MODAL_WINDOW, AdwWindow)

struct _FfModalWindowClass
{
  AdwWindowClass parent_class;

  /* Optional. Called first on Escape, to cancel an operation in progress. If it returns TRUE,
   * the window stays open. */
  gboolean (*cancel_operation) (FfModalWindow *self);
};
