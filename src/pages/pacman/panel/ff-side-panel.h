/* FfSidePanel: the panel beside the map. It has tabs for the routes, the points and the rules, and
 * below them the form for the selection. The first tab shows what suits the game: all pacmen, the
 * stops of the selected one, or the question who sets off.
 *
 * The page's template owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_SIDE_PANEL (ff_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (FfSidePanel, ff_side_panel, FF, SIDE_PANEL, GtkBox)

void ff_side_panel_bind (FfSidePanel *self, FfEditor *editor, FfPlayback *playback);

void ff_side_panel_set_compact (FfSidePanel *self, gboolean is_compact);

/* These show the panel, and move the focus there. */
void ff_side_panel_edit_selection (FfSidePanel *self);
void ff_side_panel_search (FfSidePanel *self);

/* Shows the panel with the question who sets off, if the game has fruit and no pacman. */
void ff_side_panel_reveal_team_form (FfSidePanel *self);

/* Applies what has been typed. Returns FALSE if the panel shows that some of it is refused. */
gboolean ff_side_panel_commit (FfSidePanel *self);

/* Whether a plan is there, and exactly one pacman is selected, so that its stops can be shown. */
gboolean ff_side_panel_has_stops (FfSidePanel *self);
