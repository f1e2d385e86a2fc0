/* FfToaster shows one toast at a time: a new message replaces the current one instead of
 * queueing behind it. A page owns it, and the overlay must outlive it. Main thread only. */

#pragma once

#include <adwaita.h>

typedef struct _FfToaster FfToaster;

FfToaster *ff_toaster_new (AdwToastOverlay *overlay);
void ff_toaster_free (FfToaster *self);

/* Shows the plain @text. @button and @action are NULL for a toast without a button. */
void ff_toaster_show (FfToaster *self, const char *text, const char *button, const char *action);
void ff_toaster_hide (FfToaster *self);
