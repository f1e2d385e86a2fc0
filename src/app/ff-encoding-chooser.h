/* Reopen As: shows a part of a file in each common encoding, and opens it in the one chosen. */
#pragma once

#include "widgets/ff-modal-window.h"

#define FF_TYPE_ENCODING_CHOOSER (ff_encoding_chooser_get_type ())
G_DECLARE_FINAL_TYPE (FfEncodingChooser, ff_encoding_chooser, FF, ENCODING_CHOOSER, FfModalWindow)

/* The choice activates win.open-with-encoding on @parent. */
void ff_encoding_chooser_present (GtkWindow *parent, GFile *file);
