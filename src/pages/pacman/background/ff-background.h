/* What lies under the game, as the settings have it: nothing, a street map, or the user's picture.
 * It loads nothing until it is given a view.
 *
 * Signals:
 *   changed: its image, its credit or its problem may be another.
 *   work-started (work, description): a picture is being read.
 */
#pragma once

#include "imagery/ff-background-image.h"

#define FF_TYPE_BACKGROUND (ff_background_get_type ())
G_DECLARE_FINAL_TYPE (FfBackground, ff_background, FF, BACKGROUND, GObject)

FfBackground *ff_background_new (void);

/* NULL while the map is out of sight. */
void ff_background_set_view (FfBackground *self, const FfView *view);

/* An image of the view, clear where there is nothing to show, or NULL. It is the caller's. */
cairo_surface_t *ff_background_render (FfBackground *self, const FfView *view, int scale_factor);

/* Who must be named on the map, and a line on what is amiss. Either may be NULL. */
char *ff_background_get_credit (FfBackground *self);
char *ff_background_describe_problem (FfBackground *self);

/* Makes @file the picture, and reads it even if it is that already. It never gets another picture's
 * corners: they come from the world file beside it, or else there are none until they are given. */
void ff_background_choose_image (FfBackground *self, GFile *file);

/* Why the world file beside the picture was of no use, or NULL. */
const char *ff_background_get_world_file_error (FfBackground *self);

/* NULL unless it is loaded. */
const FfBackgroundImage *ff_background_get_image (FfBackground *self);

/* Returns FALSE unless the picture is chosen, and has corners. */
gboolean ff_background_get_corners (FfBackground *self, FfCorners *corners);

/* In Pacman's settings. */
FfCorners ff_background_read_corners (GSettings *settings);
void ff_background_write_corners (GSettings *settings, FfCorners corners);
