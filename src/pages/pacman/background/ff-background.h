/* FfBackground: what lies under the game on the map: nothing, a street map, or the user's
 * background image. It follows Pacman's settings, and loads nothing until it is given a view.
 *
 * The map owns it. Main thread only; it reads image files on a worker thread.
 *
 * Signals:
 *   changed: what it renders, its credit or its problem may have changed.
 *   work-started (work, description): it has started to read an image file. */
#pragma once

#include "imagery/ff-background-image.h"

#define FF_TYPE_BACKGROUND (ff_background_get_type ())
G_DECLARE_FINAL_TYPE (FfBackground, ff_background, FF, BACKGROUND, GObject)

FfBackground *ff_background_new (void);

/* Tells it what to load. @view is NULL while the map is not on screen. */
void ff_background_set_view (FfBackground *self, const FfView *view);

/* Returns a new surface that covers @view and is transparent where there is nothing to show, or
 * NULL if there is no background to draw. */
cairo_surface_t *ff_background_render (FfBackground *self, const FfView *view, int scale_factor);

/* The same for a view that need not be on screen. With @loads, it first waits some seconds at most
 * for the view's tiles, or for the image. The task returns the surface as a pointer. */
void ff_background_render_async (FfBackground *self,
                                 const FfView *view,
                                 int scale_factor,
                                 gboolean loads,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* The attribution that the map must show, and a sentence on what is wrong. Either may be NULL. */
char *ff_background_get_credit (FfBackground *self);
char *ff_background_describe_problem (FfBackground *self);

/* Makes @file the background image, and reads it again even if it was already chosen. The corners
 * of a different image are discarded. A world file beside @file supplies new ones. */
void ff_background_choose_image (FfBackground *self, GFile *file);

/* Why the world file beside the image could not be used, or NULL. */
const char *ff_background_get_world_file_error (FfBackground *self);

/* NULL unless the image is loaded. */
const FfBackgroundImage *ff_background_get_image (FfBackground *self);

/* Returns FALSE unless the background is an image and its corners are valid. */
gboolean ff_background_get_corners (FfBackground *self, FfCorners *corners);

/* The image's corners in Pacman's @settings. */
FfCorners ff_background_read_corners (GSettings *settings);
void ff_background_write_corners (GSettings *settings, FfCorners corners);
