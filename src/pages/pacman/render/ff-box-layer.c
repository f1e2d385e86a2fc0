/* The boxes, as solid walls. They are joined into one region of pixels, so boxes that touch or
 * overlap have a single outline. The casing lies inside the region, whose edge is thus the edge
 * that the player bumps into. */

#include "pages/pacman/render/ff-map-layers.h"

#include <gdk/gdk.h>

#define CASING_WIDTH 2 /* pixels */
#define BEVEL_WIDTH 2
#define HALO_WIDTH 1

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_region_t, cairo_region_destroy)

/* One of the casing and the face is dark and the other light, so that no photograph hides both. */
typedef struct
{
  FfColor casing, bevel, face;
} WallColors;

static const WallColors LIGHT = { FF_RGB (0x232b6b), FF_RGB (0xe2e7ff), FF_RGB (0xa3b0ee) };
static const WallColors DARK = { FF_RGB (0x93a5ff), FF_RGB (0x4453c4), FF_RGB (0x232c78) };

static WallColors
choose_colors (const FfPalette *palette)
{
  WallColors colors = palette->background.green < 0.5 ? DARK : LIGHT;

  if (palette->is_high_contrast)
    colors.casing = palette->foreground;
  return colors;
}

/* Rounds to device pixels on a grid that is fixed to the world. Rounding on the screen would make
 * each wall flicker between two widths while the view scrolls. No box vanishes, however thin. */
static cairo_rectangle_int_t
snap (const FfMapContext *context, FfRect rect)
{
  const int scale = context->scale_factor;
  const FfPoint origin = ff_view_to_screen (context->view, (FfPoint){ 0, 0 });
  const double x = rect.x * scale - remainder (origin.x * scale, 1);
  const double y = rect.y * scale - remainder (origin.y * scale, 1);
  const int left = (int) floor (x + 0.5), top = (int) floor (y + 0.5);
  const int width = (int) floor (x + rect.width * scale + 0.5) - left;
  const int height = (int) floor (y + rect.height * scale + 0.5) - top;

  return (cairo_rectangle_int_t){ left, top, MAX (width, scale), MAX (height, scale) };
}

static void
add_rect (GArray *rects, const FfMapContext *context, FfRect rect)
{
  const cairo_rectangle_int_t snapped = snap (context, rect);

  g_array_append_val (rects, snapped);
}

/* Returns the pixels of each box, and of the one that is being drawn. */
static GArray *
locate_boxes (const FfMapContext *context)
{
  const FfMapFrame *frame = context->frame;
  const guint n_boxes = ff_scene_count (frame->scene, FF_KIND_BOX);
  GArray *rects = g_array_sized_new (FALSE, FALSE, sizeof (cairo_rectangle_int_t), n_boxes + 1);

  for (guint i = 0; i < n_boxes; i++)
    add_rect (rects, context, ff_map_frame_locate_box (frame, (FfSlot){ FF_KIND_BOX, i }));
  if (frame->first_corner != NULL)
    add_rect (rects, context,
              ff_map_frame_locate_corners (frame, *frame->first_corner, *frame->marker));
  return rects;
}

static cairo_region_t *
join (const GArray *rects)
{
  return cairo_region_create_rectangles ((gconstpointer) rects->data, (int) rects->len);
}

/* Keeps the part of @region that it would still cover if it were moved. */
static void
intersect_with_moved (cairo_region_t *region, int dx, int dy)
{
  g_autoptr (cairo_region_t) moved = cairo_region_copy (region);

  cairo_region_translate (moved, dx, dy);
  cairo_region_intersect (region, moved);
}

/* Takes @width pixels off the top and the left of every wall. No step is longer than the gaps have
 * become, or it would reach across one to the next wall. */
static void
erode (cairo_region_t *region, int width)
{
  for (int done = 0, step; done < width; done += step)
    {
      step = MIN (done + 1, width - done);
      intersect_with_moved (region, step, 0);
      intersect_with_moved (region, 0, step);
    }
}

static void
fill (cairo_t *cr, const cairo_region_t *region, FfColor color)
{
  gdk_cairo_region (cr, region);
  ff_paint_set_color (cr, color, 1);
  cairo_fill (cr);
}

/* A thin wall is all casing, and needs a line of the ground's colour to set it off. */
static void
draw_halo (const FfMapContext *context, const GArray *rects)
{
  const int halo = HALO_WIDTH * context->scale_factor;

  for (guint i = 0; i < rects->len; i++)
    {
      const cairo_rectangle_int_t rect = g_array_index (rects, cairo_rectangle_int_t, i);

      cairo_rectangle (context->cr, rect.x - halo, rect.y - halo, rect.width + 2 * halo,
                       rect.height + 2 * halo);
    }
  ff_paint_set_color (context->cr, context->palette.background, 1);
  cairo_fill (context->cr);
}

void
ff_box_layer_draw (const FfMapContext *context)
{
  const int scale = context->scale_factor, casing = CASING_WIDTH * scale;
  const WallColors colors = choose_colors (&context->palette);
  g_autoptr (GArray) rects = locate_boxes (context);
  g_autoptr (cairo_region_t) region = join (rects);

  cairo_save (context->cr);
  cairo_scale (context->cr, 1.0 / scale, 1.0 / scale);
  if (context->frame->background != NULL)
    draw_halo (context, rects);
  fill (context->cr, region, colors.casing);

  erode (region, 2 * casing);
  cairo_region_translate (region, -casing, -casing);
  fill (context->cr, region, colors.bevel);

  erode (region, BEVEL_WIDTH * scale);
  fill (context->cr, region, colors.face);
  cairo_restore (context->cr);
}
