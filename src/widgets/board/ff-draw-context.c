#include "widgets/board/ff-draw-context.h"

#include "widgets/board/ff-ball.h"

#include <adwaita.h>

#define TRAY_RIM 0.14
#define TILE_MARGIN 0.04
#define TILE_ROUNDING 0.16
#define SWELL 0.3           /* of a pop's time */
#define PIXELS_PER_SPARK 12 /* of a cell's width; small cells would only look dusty with more */

static FfPoint
to_whole_pixel (const FfDrawContext *self, double x, double y)
{
  FfPoint point = ff_view_to_screen (self->view, (FfPoint){ x, y });
  const int scale = self->scale_factor;

  return (FfPoint){ round (point.x * scale) / scale, round (point.y * scale) / scale };
}

FfRect
ff_draw_context_snap_rect (const FfDrawContext *self, FfRect rect)
{
  FfPoint near = to_whole_pixel (self, rect.x, rect.y);
  FfPoint far = to_whole_pixel (self, rect.x + rect.width, rect.y + rect.height);

  return (FfRect){ near.x, near.y, far.x - near.x, far.y - near.y };
}

void
ff_draw_context_draw_tray (const FfDrawContext *self)
{
  FfRect tray = ff_draw_context_snap_rect (self, (FfRect){ -TRAY_RIM, -TRAY_RIM,
                                                           self->position->columns + 2 * TRAY_RIM,
                                                           self->position->rows + 2 * TRAY_RIM });

  ff_paint_set_color (self->cr, self->palette.background, 1);
  cairo_paint (self->cr);

  ff_paint_rounded (self->cr, tray, (TRAY_RIM + TILE_MARGIN + TILE_ROUNDING) * self->view->scale);
  ff_paint_set_color (self->cr, self->palette.grid_line, 1);
  cairo_set_line_width (self->cr, 2);
  cairo_stroke_preserve (self->cr);
  ff_paint_set_color (self->cr, self->palette.panel, 1);
  cairo_fill (self->cr);
}

void
ff_draw_context_fill_tile (const FfDrawContext *self, FfCell cell, FfColor color)
{
  /* A margin of whole pixels makes all gaps alike. */
  double margin = MAX (round (TILE_MARGIN * self->view->scale), 1) / self->view->scale;

  ff_paint_rounded (self->cr, ff_draw_context_snap_rect (self, ff_cell_get_rect (cell, margin)),
                    TILE_ROUNDING * self->view->scale);
  ff_paint_set_color (self->cr, color, 1);
  cairo_fill (self->cr);
}

void
ff_draw_context_line_to (const FfDrawContext *self, FfPoint at)
{
  FfPoint point = ff_view_to_screen (self->view, at);

  cairo_line_to (self->cr, point.x, point.y);
}

void
ff_draw_context_stroke (const FfDrawContext *self, FfColor color, double alpha, double width)
{
  ff_paint_set_color (self->cr, color, alpha);
  cairo_set_line_width (self->cr, width);
  cairo_stroke (self->cr);
}

double
ff_draw_context_get_intro_scale (const FfDrawContext *self, FfPoint at)
{
  double distance = (at.x / self->position->columns + 1 - at.y / self->position->rows) / 2;

  if (self->intro >= 1)
    return 1;
  return adw_easing_ease (ADW_EASE_OUT_CUBIC, CLAMP (2 * self->intro - distance, 0, 1));
}

void
ff_draw_context_draw_ball (const FfDrawContext *self, FfPoint at, int color, double size)
{
  FfPoint centre = ff_view_to_screen (self->view, at);
  double radius =
      FF_BALL_RADIUS * self->view->scale * size * ff_draw_context_get_intro_scale (self, at);

  if (ff_view_shows (self->view, centre, self->view->scale))
    ff_sprite_cache_paint (self->sprite_cache, self->cr, centre, radius, color);
}

void
ff_draw_context_draw_pop (const FfDrawContext *self, FfPoint at, int color, double progress)
{
  const int n_sparks = CLAMP ((int) self->view->scale / PIXELS_PER_SPARK, 2, 6);
  double burst = (progress - SWELL) / (1 - SWELL);
  double reach = 0.25 + 0.45 * adw_easing_ease (ADW_EASE_OUT_QUAD, MAX (burst, 0));

  if (burst < 0)
    {
      ff_draw_context_draw_ball (self, at, color, 1 + 0.15 * progress / SWELL);
      return;
    }

  ff_draw_context_draw_ball (self, at, color, 1.15 * pow (1 - burst, 2));
  for (int i = 0; i < n_sparks; i++)
    {
      double angle = at.x + 2 * at.y + 2 * G_PI * i / n_sparks; /* no two neighbours alike */

      ff_draw_context_draw_ball (
          self, (FfPoint){ at.x + reach * cos (angle), at.y + reach * sin (angle) }, color,
          0.22 * (1 - burst));
    }
}
