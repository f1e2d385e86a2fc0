/* FfToolBar: the buttons on the map that choose what to add, and the actions of all the editor's
 * tools. The page's template owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"

#include <gtk/gtk.h>

#define FF_TYPE_TOOL_BAR (ff_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (FfToolBar, ff_tool_bar, FF, TOOL_BAR, GtkWidget)

/* Adds these toggles to @actions: add-pacman, add-fruit, add-player, add-ghost, add-box and
 * select-area. They are disabled while the bar's "visible" property is FALSE. Call it once. */
void ff_tool_bar_bind (FfToolBar *self, FfEditor *editor, GActionMap *actions);
