/* FfBackgroundImage is an image file that the user has chosen as the map's background. It is
 * stored as a mipmap: a series of copies, each half as wide and high as the one before, which
 * costs a third more memory and makes drawing at a small scale fast and smooth.
 *
 * The caller owns it. It may be loaded in a worker thread, and does not change afterwards.
 */

#pragma once

#include "base/ff-view.h"
#include "geo/ff-corners.h"
#include "imagery/ff-image.h"

#define FF_BACKGROUND_IMAGE_MAX_PIXELS 100e6

typedef struct _FfBackgroundImage FfBackgroundImage;

/* Reads and decodes @file, blocking. An error's message begins with the file's name. @work may
 * be NULL. */
FfBackgroundImage *ff_background_image_load (GFile *file, FfWork *work, GError **error);
void ff_background_image_free (FfBackgroundImage *self);

/* Gets the size that the file declares, even if the image was scaled down on loading. */
void ff_background_image_get_size (const FfBackgroundImage *self, int *width, int *height);

/* Draws the image stretched between @corners. The world of @view is the Web Mercator unit
 * square. */
void ff_background_image_draw (const FfBackgroundImage *self,
                               const FfCorners *corners,
                               const FfView *view,
                               cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfBackgroundImage, ff_background_image_free)
