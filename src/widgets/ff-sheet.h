/* The base of the small windows that lie over the main one: modal, and closed by Escape. */
#pragma once

#include <adwaita.h>

#define FF_TYPE_SHEET (ff_sheet_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfSheet, ff_sheet, FF, SHEET, AdwWindow)

struct _FfSheetClass
{
  AdwWindowClass parent_class;

  /* Optional. Offered Escape first: returns whether there was something to back out of. */
  gboolean (*back_out) (FfSheet *self);
};
