/* FfItemForm: the form that shows and edits the name and the numbers of the selected item, or the
 * numbers that several share. It hides while nothing is selected. The numbers of one item are
 * behind an expander. Grabbing the focus shows them until Escape, or until another is selected.
 *
 * Actions: form.rename moves the focus to the name; form.cancel.
 *
 * The side panel owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"

#include <adwaita.h>

#define FF_TYPE_ITEM_FORM (ff_item_form_get_type ())
G_DECLARE_FINAL_TYPE (FfItemForm, ff_item_form, FF, ITEM_FORM, AdwBin)

void ff_item_form_bind (FfItemForm *self, FfEditor *editor);

/* A compact form leaves out its note on what the item does. */
void ff_item_form_set_compact (FfItemForm *self, gboolean is_compact);

/* Whether it shows that something typed was refused. */
gboolean ff_item_form_has_error (FfItemForm *self);
