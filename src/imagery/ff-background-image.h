/* The user's own picture of the ground. Once it is loaded, it does not change. */
#pragma once

#include "base/ff-view.h"
#include "geo/ff-corners.h"
#include "imagery/ff-image.h"

#define FF_BACKGROUND_IMAGE_MOST_PIXELS 100e6

typedef struct _FfBackgroundImage FfBackgroundImage;

/* It blocks. The message of an error begins with the file's name. @work may be NULL. */
FfBackgroundImage *ff_background_image_load (GFile *file, FfWork *work, GError **error);
void ff_background_image_free (FfBackgroundImage *self);

/* In the file's pixels. */
void ff_background_image_get_size (const FfBackgroundImage *self, int *width, int *height);

/* @view is of the Web Mercator square. */
void ff_background_image_draw (const FfBackgroundImage *self,
                               const FfCorners *corners,
                               const FfView *view,
                               cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfBackgroundImage, ff_background_image_free)
