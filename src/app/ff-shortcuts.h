/* The shortcuts window, which is made from the tables that bind the keys. */
#pragma once

#include "widgets/ff-page.h"

/* Shows the keys of all that is in @parent, those of @front first. */
void ff_shortcuts_present (GtkWindow *parent, FfPage *current_page);
