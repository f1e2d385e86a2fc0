#include "pages/pacman/render/ff-map-context.h"

#include "pages/pacman/render/ff-raster.h"

#define CASING_WIDTH 1.5
#define MAX_REACH_RADIUS 20000 /* pixels */

/* The purple of an orienteering course. In black and white it is dark, as not all pacmen are. */
#define SHEET_ROUTE_COLOR ((FfColor) FF_RGB (0x8f1482))

FfPoint
ff_map_context_locate (const FfMapContext *self, FfSlot slot)
{
  if (slot.kind == FF_KIND_FRUIT)
    return ff_projection_world_to_screen (self->view, self->fruit[slot.index].world);
  return ff_map_frame_locate (self->frame, slot);
}

FfColor
ff_map_context_get_route_color (const FfMapContext *self, guint pacman)
{
  return self->frame->is_sheet ? SHEET_ROUTE_COLOR : ff_color_nth (pacman);
}

gboolean
ff_map_context_dims_fruit (const FfMapContext *self, guint fruit)
{
  return self->highlighted != FF_NO_PACMAN &&
         ff_plan_get_eater (self->frame->plan, fruit) != self->highlighted;
}

void
ff_map_context_add_rect (const FfMapContext *self, FfRect rect)
{
  cairo_rectangle (self->cr, round (rect.x), round (rect.y), round (rect.width),
                   round (rect.height));
}

void
ff_map_context_stroke (const FfMapContext *self, FfColor color)
{
  if (self->frame->background != NULL)
    {
      ff_paint_set_color (self->cr, self->palette.background, 0.9);
      cairo_set_line_width (self->cr, 4.5);
      cairo_stroke_preserve (self->cr);
    }

  ff_paint_set_color (self->cr, color, 1);
  cairo_set_line_width (self->cr, 2);
  cairo_stroke (self->cr);
}

void
ff_map_context_draw_text (
    const FfMapContext *self, const char *text, FfPoint at, FfPoint align, FfColor color)
{
  int width, height;

  /* The caller may have measured it already, and setting it again would shape it again. */
  if (!g_str_equal (pango_layout_get_text (self->layout), text))
    pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, &height);
  at = (FfPoint){ round (at.x - align.x * width), round (at.y - align.y * height) };

  ff_paint_set_color (self->cr, self->palette.background, 0.8);
  cairo_rectangle (self->cr, at.x - 2, at.y + 1, width + 4, height - 2);
  cairo_fill (self->cr);

  ff_paint_set_color (self->cr, color, 1);
  cairo_move_to (self->cr, at.x, at.y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

void
ff_map_context_draw_casing (const FfMapContext *self, FfPoint at, double radius)
{
  FfRaster raster;

  if (!ff_view_shows (self->view, at, 2 * radius))
    return;

  /* Cairo takes several times as long. */
  if (!self->is_for_export)
    {
      raster = ff_raster_begin (self->cr, self->view, self->scale_factor);
      ff_raster_draw_disc (&raster, at, radius + CASING_WIDTH,
                           ff_raster_color_new (FF_MAP_CASING, 1));
      ff_raster_end (&raster);
      return;
    }

  ff_paint_circle (self->cr, at, radius + CASING_WIDTH);
  ff_paint_set_color (self->cr, FF_MAP_CASING, 1);
  cairo_fill (self->cr);
}

void
ff_map_context_draw_reach (
    const FfMapContext *self, FfPoint at, double lat, double metres, FfColor color)
{
  const double radius = metres / ff_projection_metres_per_pixel (self->view, lat);

  if (radius < self->figure_radius || radius > MAX_REACH_RADIUS ||
      !ff_view_shows (self->view, at, radius))
    return;

  ff_paint_circle (self->cr, at, radius);
  ff_paint_set_color (self->cr, color, 0.12);
  cairo_fill_preserve (self->cr);
  ff_paint_set_color (self->cr, color, 0.6);
  cairo_set_line_width (self->cr, 1);
  cairo_stroke (self->cr);
}

void
ff_map_context_paint_sprite (const FfMapContext *self,
                             FfSpriteCache *cache,
                             FfSpriteFunc draw,
                             FfPoint at,
                             double radius,
                             int kind)
{
  if (cairo_surface_get_type (cairo_get_target (self->cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    draw (self->cr, at, radius, kind);
  else
    ff_sprite_cache_paint (cache, self->cr, at, radius, kind);
}
