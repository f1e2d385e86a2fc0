/* The style sheet for high contrast.
 *
 * libadwaita 1.2 would load a style-hc.css by itself, but 1.9 warns of one, and the media query
 * that replaces it is an error in GTK 4.8. */

#pragma once

/* Has the sheet apply for as long as the system asks for high contrast. */
void ff_contrast_follow_system (void);
