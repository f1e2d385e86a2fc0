/* FfEncodingChooser is the Reopen As window. It previews part of a file in each common encoding,
 * and opens the file in the one that the user picks. GTK owns it until it closes. Main thread
 * only; it reads the file in a GTask. */

#pragma once

#include "widgets/ff-modal-window.h"

#define FF_TYPE_ENCODING_CHOOSER (ff_encoding_chooser_get_type ())
G_DECLARE_FINAL_TYPE (FfEncodingChooser, ff_encoding_chooser, FF, ENCODING_CHOOSER, FfModalWindow)

/* Choosing an encoding activates win.open-with-encoding on @parent. */
void ff_encoding_chooser_present (GtkWindow *parent, GFile *file);
