/* The user's own picture of the ground. Once it is loaded, it does not change. */
#pragma once

#include "base/ff-view.h"
#include "geo/ff-corners.h"
#include "imagery/ff-image.h"

#define FF_PHOTO_MOST_PIXELS 100e6

typedef struct _FfPhoto FfPhoto;

/* It blocks. The message of an error begins with the file's name. @work may be NULL. */
FfPhoto *ff_photo_load (GFile *file, FfWork *work, GError **error);
void ff_photo_free (FfPhoto *self);

/* In the file's pixels. */
void ff_photo_get_size (const FfPhoto *self, int *width, int *height);

/* @view is of the Web Mercator square. */
void ff_photo_draw (const FfPhoto *self, const FfCorners *corners, const FfView *view, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPhoto, ff_photo_free)
