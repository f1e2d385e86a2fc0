#include "pages/pacman/render/ff-pen.h"

#include "widgets/canvas/ff-paint.h"
#include "widgets/canvas/ff-palette.h"

#define CLIP_MARGIN 10

/* Cairo slows down badly on one long path that crosses itself. Opaque colours hide the joins. */
#define SEGMENTS_PER_STROKE 64

void
ff_pen_put_down (FfPen *self, FfPoint at, double width, FfColor color)
{
  *self = (FfPen){ self->view, self->cr, self->raster, width, ff_raster_color_new (color, 1), at };
  ff_paint_set_color (self->cr, color, 1);
  cairo_set_line_width (self->cr, width);
}

void
ff_pen_lift (FfPen *self)
{
  if (self->raster == NULL)
    cairo_stroke (self->cr);
}

/* Narrows the range of t for which start + t * delta lies between the margins. */
static void
clip_axis (double start, double delta, double length, FfRange *t)
{
  double low = -CLIP_MARGIN - start;
  double high = length + CLIP_MARGIN - start;

  if (delta != 0)
    *t = (FfRange){ MAX (t->min, MIN (low / delta, high / delta)),
                    MIN (t->max, MAX (low / delta, high / delta)) };
  else if (low > 0 || high < 0)
    t->max = -1;
}

static void
add_segment (FfPen *self, FfPoint from, FfPoint to)
{
  const FfPoint delta = { to.x - from.x, to.y - from.y };
  FfRange t = { 0, 1 };

  if (!ff_view_shows (self->view, from, CLIP_MARGIN) ||
      !ff_view_shows (self->view, to, CLIP_MARGIN))
    {
      clip_axis (from.x, delta.x, self->view->width, &t);
      clip_axis (from.y, delta.y, self->view->height, &t);
      if (t.min > t.max)
        return;
      to = (FfPoint){ from.x + t.max * delta.x, from.y + t.max * delta.y };
      from = (FfPoint){ from.x + t.min * delta.x, from.y + t.min * delta.y };
    }

  if (self->raster != NULL)
    {
      ff_raster_draw_line (self->raster, from, to, self->width, self->ink);
      return;
    }

  if (from.x != self->end.x || from.y != self->end.y || !cairo_has_current_point (self->cr))
    cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
  self->end = to;
  if (++self->n_segments % SEGMENTS_PER_STROKE == 0)
    cairo_stroke (self->cr);
}

void
ff_pen_line_to (FfPen *self, FfPoint to)
{
  /* Where the world's two ends meet, the line leaves by one and comes back by the other. */
  if (fabs (to.x - self->at.x) > self->view->scale / 2)
    {
      const double wrap = copysign (self->view->scale, to.x - self->at.x);

      add_segment (self, self->at, (FfPoint){ to.x - wrap, to.y });
      ff_pen_lift (self);
      self->at.x += wrap;
    }

  add_segment (self, self->at, to);
  self->at = to;
}
