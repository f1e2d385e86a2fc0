/* The base of the small windows that lie over the main one: modal, and closed by Escape. */
#pragma once

#include <adwaita.h>

#define FF_TYPE_MODAL_WINDOW (ff_modal_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfModalWindow, ff_modal_window, FF, MODAL_WINDOW, AdwWindow)

struct _FfModalWindowClass
{
  AdwWindowClass parent_class;

  /* Optional. Offered Escape first: returns whether there was something to back out of. */
  gboolean (*back_out) (FfModalWindow *self);
};
