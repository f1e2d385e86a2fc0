#include "base/ff-view.h"

gboolean
ff_view_equal (const FfView *a, const FfView *b)
{
  return a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->scale == b->scale &&
         a->width == b->width && a->height == b->height;
}

FfPoint
ff_view_to_screen (const FfView *self, FfPoint world)
{
  return (FfPoint){
    (world.x - self->centre.x) * self->scale + self->width / 2,
    (world.y - self->centre.y) * self->scale + self->height / 2,
  };
}

FfPoint
ff_view_to_world (const FfView *self, FfPoint screen)
{
  return (FfPoint){
    (screen.x - self->width / 2) / self->scale + self->centre.x,
    (screen.y - self->height / 2) / self->scale + self->centre.y,
  };
}

FfPoint
ff_view_get_middle (const FfView *self)
{
  return (FfPoint){ self->width / 2, self->height / 2 };
}

static double
get_usable_length (double length, double margin)
{
  return MAX (length - 2 * margin, length / 2);
}

void
ff_view_fit (FfView *self, const FfViewLimits *limits, FfRect content, double margin)
{
  double scale = MIN (get_usable_length (self->width, margin) / content.width,
                      get_usable_length (self->height, margin) / content.height);

  self->scale = CLAMP (scale, limits->min_scale, limits->max_scale);
  self->centre = (FfPoint){ content.x + content.width / 2, content.y + content.height / 2 };
}

void
ff_view_zoom (FfView *self, const FfViewLimits *limits, double factor, FfPoint anchor)
{
  FfPoint world = ff_view_to_world (self, anchor);
  FfPoint drifted;

  self->scale = CLAMP (self->scale * factor, limits->min_scale, limits->max_scale);
  drifted = ff_view_to_screen (self, world);
  ff_view_pan (self, limits, drifted.x - anchor.x, drifted.y - anchor.y);
}

void
ff_view_pan (FfView *self, const FfViewLimits *limits, double dx, double dy)
{
  const FfRect *area = &limits->area;

  self->centre.x = CLAMP (self->centre.x + dx / self->scale, area->x, area->x + area->width);
  self->centre.y = CLAMP (self->centre.y + dy / self->scale, area->y, area->y + area->height);
}

static double
lerp (double from, double to, double fraction)
{
  return from * (1 - fraction) + to * fraction;
}

FfView
ff_view_interpolate (const FfView *from, const FfView *to, double fraction)
{
  FfView view = *to;

  view.centre.x = lerp (from->centre.x, to->centre.x, fraction);
  view.centre.y = lerp (from->centre.y, to->centre.y, fraction);
  view.scale = 1 / lerp (1 / from->scale, 1 / to->scale, fraction);
  return view;
}
