/* Mends what GTK 4.22 tells screen readers: that a menu's items have no names, and that a drop-down
 * is called by its value and not by its label. */
#pragma once

/* For every widget of the program, GTK's own too. Call it once, before any is shown. */
void ff_accessible_names_install (void);
