/* FfRulesForm: the game's rules for its routes, and the time of its start. Each change is an edit
 * of the game.
 *
 * Its parent owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"

#include <gtk/gtk.h>

#define FF_TYPE_RULES_FORM (ff_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (FfRulesForm, ff_rules_form, FF, RULES_FORM, GtkBox)

void ff_rules_form_bind (FfRulesForm *self, FfEditor *editor);

/* Applies what has been typed. Returns FALSE, and shows why, if some of it is not valid. */
gboolean ff_rules_form_commit (FfRulesForm *self);
