/* FfTeamForm: for a game that has fruit and no pacman, asks how many set off, where and at what
 * pace, and under which rules. Its button adds them and runs the game.
 *
 * The side panel owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"

#include <gtk/gtk.h>

#define FF_TYPE_TEAM_FORM (ff_team_form_get_type ())
G_DECLARE_FINAL_TYPE (FfTeamForm, ff_team_form, FF, TEAM_FORM, GtkBox)

void ff_team_form_bind (FfTeamForm *self, FfEditor *editor);

/* Whether the editor's game is one that the form is for. */
gboolean ff_team_form_is_needed (FfEditor *editor);
