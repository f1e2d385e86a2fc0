/* FfItemForm: the form that shows and edits the numbers of the selected item. It hides while
 * nothing is selected.
 *
 * The page's template owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"

#include <adwaita.h>

#define FF_TYPE_ITEM_FORM (ff_item_form_get_type ())
G_DECLARE_FINAL_TYPE (FfItemForm, ff_item_form, FF, ITEM_FORM, AdwBin)

void ff_item_form_bind (FfItemForm *self, FfEditor *editor);
