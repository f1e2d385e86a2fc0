#include "pages/pacman/render/ff-map-picture.h"

#include "imagery/ff-patch.h"

#include <math.h>

#define MAP_SIDE_PER_FIGURE_RADIUS 35

/* A background is paled towards the ground, the more so under a crowd, and in the dark style. */
static void
draw_background (const FfMapPicture *self)
{
  const gboolean is_dark = self->palette.ground.green < 0.5;
  const double strength = is_dark ? 0.5 : 0.85;

  cairo_set_source_surface (self->cr, self->background, 0, 0);
  cairo_paint_with_alpha (self->cr, strength * (self->crowd > FF_MAP_MAX_CASED ? 0.4 : 1));
}

static void
draw_ground (const FfMapPicture *self)
{
  ff_paint_set_color (self->cr, self->palette.ground, 1);
  cairo_paint (self->cr);
  ff_map_draw_graticule (self);
  if (self->background != NULL)
    draw_background (self);
}

/* In SVG, Cairo would pale the background with a filter that not every viewer follows. */
static void
draw_ground_as_image (const FfMapPicture *self)
{
  g_autoptr (cairo_surface_t) image =
      ff_view_new_image (self->view, CAIRO_FORMAT_RGB24, self->scale_factor);
  g_autoptr (cairo_t) cr = cairo_create (image);
  FfMapPicture flat = *self;

  flat.cr = cr;
  draw_ground (&flat);
  cairo_set_source_surface (self->cr, image, 0, 0);
  cairo_paint (self->cr);
}

void
ff_map_picture_draw (FfMapPicture *self)
{
  self->fruit_in_view = ff_map_cache_find_fruit (
      self->cache, self->editor, self->view, ff_map_picture_get_figure_radius (self), &self->crowd);
  (self->is_for_export && self->background != NULL ? draw_ground_as_image : draw_ground) (self);
  ff_map_draw_boxes (self);
  ff_map_draw_routes (self);
  if (self->credit == NULL)
    ff_map_draw_graticule_labels (self);
  ff_map_draw_fruit (self);
  ff_map_draw_figures (self);
  ff_map_draw_editing (self);
  ff_map_draw_scale_bar (self);
  if (self->is_for_export && self->credit != NULL && *self->credit != '\0')
    ff_map_picture_draw_text (self, self->credit,
                              (FfPoint){ self->view->width - 4, self->view->height - 2 },
                              (FfPoint){ 1, 1 }, self->palette.ink);
}

double
ff_map_picture_get_figure_radius (const FfMapPicture *self)
{
  return CLAMP (round (MIN (self->view->width, self->view->height) / MAP_SIDE_PER_FIGURE_RADIUS),
                10, 17);
}

void
ff_map_picture_stroke (const FfMapPicture *self, FfColor color)
{
  if (self->background != NULL)
    {
      ff_paint_set_color (self->cr, self->palette.ground, 0.9);
      cairo_set_line_width (self->cr, 4.5);
      cairo_stroke_preserve (self->cr);
    }

  ff_paint_set_color (self->cr, color, 1);
  cairo_set_line_width (self->cr, 2);
  cairo_stroke (self->cr);
}

void
ff_map_picture_draw_text (
    const FfMapPicture *self, const char *text, FfPoint at, FfPoint align, FfColor color)
{
  int width, height;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, &height);
  at = (FfPoint){ round (at.x - align.x * width), round (at.y - align.y * height) };

  ff_paint_set_color (self->cr, self->palette.ground, 0.8);
  cairo_rectangle (self->cr, at.x - 2, at.y + 1, width + 4, height - 2);
  cairo_fill (self->cr);

  ff_paint_set_color (self->cr, color, 1);
  cairo_move_to (self->cr, at.x, at.y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}
