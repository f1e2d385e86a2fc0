/* Works round two problems with screen readers in GTK 4.22: menu items have no names, and a
 * drop-down is named after its value instead of its label. Main thread only. */

#pragma once

/* Applies the fixes to all widgets, including GTK's own. Call it once, before any is shown. */
void ff_accessible_names_install (void);
