/* Loads the style sheet for high contrast. The default AdwStyleManager owns it. Main thread
 * only.
 *
 * libadwaita 1.2 would load a style-hc.css by itself, but 1.9 warns about that file, and the
 * media query that replaces it is an error in GTK 4.8.
 */

#pragma once

/* Applies the style sheet whenever the system asks for high contrast. Call it once. */
void ff_contrast_follow_system (void);
