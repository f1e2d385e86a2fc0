/* FfPreloader loads the interface's fonts on a thread, while the main thread builds the window.
 * The first layout would otherwise have to load them.
 *
 * FfApplication owns it, and calls it on the main thread.
 */

#pragma once

typedef struct _FfPreloader FfPreloader;

/* GTK must be initialised. */
FfPreloader *ff_preloader_start (void);

/* Waits for the thread, makes its font map the main thread's default, and frees @self. Call it
 * before the window is shown. */
void ff_preloader_finish (FfPreloader *self);
