/* Keeps GTK from parsing its default theme at start-up, only for libadwaita to replace it at once.
 * That would be a tenth of the time to the first frame. Main thread only.
 *
 * GTK has no setting for this, so a resource bundle shadows the theme's style sheets with empty
 * ones. If a version of GTK keeps them elsewhere, it parses them as usual.
 */

#pragma once

/* Call it before GTK is initialised. */
void ff_default_theme_hide (void);

/* Call it after libadwaita is initialised. It loads GTK's theme if that is still wanted, as it is
 * when GTK_THEME is set. */
void ff_default_theme_restore (void);
