/* What lies under the game, as the settings have it: nothing, a street map, or the user's picture.
 * It loads nothing until it is given a view.
 *
 * Signals:
 *   changed: its image, its credit or its trouble may be another.
 *   work-started (work, description): a picture is being read.
 */
#pragma once

#include "imagery/ff-photo.h"

#define FF_TYPE_BACKDROP (ff_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (FfBackdrop, ff_backdrop, FF, BACKDROP, GObject)

FfBackdrop *ff_backdrop_new (void);

/* NULL while the map is out of sight. */
void ff_backdrop_set_view (FfBackdrop *self, const FfView *view);

/* An image of the view, clear where there is nothing to show, or NULL. It is the caller's. */
cairo_surface_t *ff_backdrop_render (FfBackdrop *self, const FfView *view, int scale_factor);

/* Who must be named on the map, and a line on what is amiss. Either may be NULL. */
char *ff_backdrop_get_credit (FfBackdrop *self);
char *ff_backdrop_describe_trouble (FfBackdrop *self);

/* Makes @file the picture, and reads it even if it is that already. It never gets another picture's
 * corners: they come from the world file beside it, or else there are none until they are given. */
void ff_backdrop_choose_picture (FfBackdrop *self, GFile *file);

/* Why the world file beside the picture was of no use, or NULL. */
const char *ff_backdrop_get_world_file_failure (FfBackdrop *self);

/* NULL unless it is loaded. */
const FfPhoto *ff_backdrop_get_photo (FfBackdrop *self);

/* Returns FALSE unless the picture is chosen, and has corners. */
gboolean ff_backdrop_get_corners (FfBackdrop *self, FfCorners *corners);

/* In Pacman's settings. */
FfCorners ff_backdrop_read_corners (GSettings *settings);
void ff_backdrop_write_corners (GSettings *settings, FfCorners corners);
