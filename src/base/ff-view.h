/* FfView is a viewport: the part of a game's world that a canvas shows, and the transform
 * between world units and pixels. It is a plain value that any thread may use. */

#pragma once

#include "base/ff-point.h"

typedef struct
{
  FfPoint centre;
  double scale;         /* pixels per world unit */
  double width, height; /* pixels */
} FfView;

typedef struct
{
  double min_scale, max_scale;
  FfRect area; /* the centre stays inside it */
} FfViewLimits;

gboolean ff_view_equal (const FfView *a, const FfView *b);

FfPoint ff_view_to_screen (const FfView *self, FfPoint world);
FfPoint ff_view_to_world (const FfView *self, FfPoint screen);

/* Returns the middle of the view, in pixels. */
FfPoint ff_view_get_middle (const FfView *self);

/* Whether a pixel is in view, or no more than @margin outside. */
static inline gboolean
ff_view_shows (const FfView *self, FfPoint screen, double margin)
{
  return (screen.x >= -margin) & (screen.x <= self->width + margin) & (screen.y >= -margin) &
         (screen.y <= self->height + margin);
}

/* Like ff_view_shows(), for any part of the rectangle with the opposite corners @a and @b. */
static inline gboolean
ff_view_may_show_between (const FfView *self, FfPoint a, FfPoint b, double margin)
{
  return (MAX (a.x, b.x) >= -margin) & (MIN (a.x, b.x) <= self->width + margin) &
         (MAX (a.y, b.y) >= -margin) & (MIN (a.y, b.y) <= self->height + margin);
}

/* Shows all of @content, with @margin pixels around it if the view has room for them. */
void ff_view_fit (FfView *self, const FfViewLimits *limits, FfRect content, double margin);

/* Multiplies the scale by @factor, keeping the world point under the pixel @anchor in place. */
void ff_view_zoom (FfView *self, const FfViewLimits *limits, double factor, FfPoint anchor);

/* Moves the view right by @dx and down by @dy pixels. */
void ff_view_pan (FfView *self, const FfViewLimits *limits, double dx, double dy);

/* Interpolates between two views. The inverse of the scale changes linearly, which keeps the
 * anchor of a zoom in place throughout. */
FfView ff_view_interpolate (const FfView *from, const FfView *to, double fraction);
