/* One toast at a time: news takes the place of older news, and does not queue behind it. */
#pragma once

#include <adwaita.h>

typedef struct _FfToaster FfToaster;

FfToaster *ff_toaster_new (AdwToastOverlay *overlay);
void ff_toaster_free (FfToaster *self);

/* Takes plain text. @button and @action are NULL for a toast without one. */
void ff_toaster_show (FfToaster *self, const char *text, const char *button, const char *action);
void ff_toaster_hide (FfToaster *self);
