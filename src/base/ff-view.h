/* Which part of a world a canvas shows. The world's units are the game's own. */
#pragma once

#include "base/ff-point.h"

typedef struct
{
  FfPoint centre;
  double scale;         /* pixels a unit */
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

/* The pixel that shows the centre. */
FfPoint ff_view_get_middle (const FfView *self);

/* Whether a pixel is in view, or no more than @margin outside. */
static inline gboolean
ff_view_shows (const FfView *self, FfPoint screen, double margin)
{
  return (screen.x >= -margin) & (screen.x <= self->width + margin) & (screen.y >= -margin) &
         (screen.y <= self->height + margin);
}

/* The same for any pixel of the rectangle between two. */
static inline gboolean
ff_view_may_show_between (const FfView *self, FfPoint a, FfPoint b, double margin)
{
  return (MAX (a.x, b.x) >= -margin) & (MIN (a.x, b.x) <= self->width + margin) &
         (MAX (a.y, b.y) >= -margin) & (MIN (a.y, b.y) <= self->height + margin);
}

/* Shows all of @content, with @margin pixels around it if the view has room for them. */
void ff_view_fit (FfView *self, const FfViewLimits *limits, FfRect content, double margin);

/* What is under the pixel @anchor stays there. */
void ff_view_zoom (FfView *self, const FfViewLimits *limits, double factor, FfPoint anchor);

/* Looks that many pixels further right and down. */
void ff_view_pan (FfView *self, const FfViewLimits *limits, double dx, double dy);

/* A view on the way from one to another. The anchor of a zoom stays still all the way. */
FfView ff_view_between (const FfView *from, const FfView *to, double fraction);
