/* The marks of editing: the selection, the rubber band, the marker, and the pin of Go To. */

#include "pages/pacman/render/ff-map-picture.h"
#include "pages/pacman/render/ff-raster.h"

#include <math.h>

#define MAX_RINGS 400

static void
stroke_in_accent (const FfMapPicture *picture)
{
  ff_map_picture_stroke (picture, picture->palette.accent);
}

static void
draw_ring (const FfMapPicture *picture, FfSlot slot, double radius)
{
  const FfPoint at = ff_map_picture_locate (picture, slot);

  if (slot.kind == FF_KIND_BOX)
    ff_map_picture_trace_box (picture, slot);
  else if (ff_view_shows (picture->view, at, radius))
    ff_paint_circle (picture->cr, at, radius);
  else
    return;

  stroke_in_accent (picture);
}

/* Fruit in a crowd is covered by a dot instead. */
static void
draw_selection (const FfMapPicture *picture, const FfSlot *slots, guint n_slots)
{
  const double fruit_radius = ff_map_picture_get_fruit_radius (picture);
  const gboolean has_rings = MIN (n_slots, picture->crowd) <= MAX_RINGS;
  const FfRasterColor ink = ff_raster_color_new (picture->palette.accent, 0.7);
  FfRaster raster;

  for (guint i = 0; i < n_slots; i++)
    if (slots[i].kind != FF_KIND_FRUIT || n_slots == 1)
      draw_ring (picture, slots[i], FF_MAP_RING_RADIUS);
    else if (has_rings)
      draw_ring (picture, slots[i], 1.1 * fruit_radius + 3);
  if (has_rings)
    return;

  raster = ff_raster_begin (picture->cr, picture->view, picture->scale_factor);
  for (guint i = 0; i < n_slots; i++)
    {
      const FfPoint at = ff_map_picture_locate (picture, slots[i]);

      if (slots[i].kind == FF_KIND_FRUIT && ff_view_shows (picture->view, at, 0))
        ff_raster_draw_dot (&raster, at, 3 + (int) fruit_radius, ink);
    }
  ff_raster_end (&raster);
}

static void
draw_cross_hairs (const FfMapPicture *picture, FfPoint at)
{
  for (int quarter = 0; quarter < 4; quarter++)
    {
      const double angle = quarter * G_PI / 2, inside = FF_MAP_RING_RADIUS - 3;

      cairo_new_sub_path (picture->cr);
      cairo_arc (picture->cr, at.x, at.y, FF_MAP_RING_RADIUS, angle + 0.3, angle + G_PI / 2 - 0.3);
      cairo_move_to (picture->cr, at.x + cos (angle) * inside, at.y + sin (angle) * inside);
      cairo_rel_line_to (picture->cr, cos (angle) * 11, sin (angle) * 11);
    }
  stroke_in_accent (picture);
}

/* In cross-hairs: a pale figure of what the tool would add, or without a tool a point. */
static void
draw_marker (const FfMapPicture *picture, FfPoint at)
{
  const double radius = ff_map_picture_get_figure_radius (picture);
  cairo_t *cr = picture->cr;

  if (!ff_view_shows (picture->view, at, 2 * FF_MAP_RING_RADIUS))
    return;

  draw_cross_hairs (picture, at);
  if (!ff_editor_is_adding (picture->editor))
    {
      ff_paint_circle (cr, at, 1);
      stroke_in_accent (picture);
      return;
    }

  cairo_push_group (cr);
  if (ff_editor_get_tool (picture->editor) == FF_KIND_PACMAN)
    ff_sprite_draw_pacman (cr, at, radius,
                           ff_color_nth (ff_map_picture_count (picture, FF_KIND_PACMAN)),
                           FF_BEARING_AT_REST, FF_MOUTH_AT_REST);
  else
    ff_sprite_draw_fruit (cr, at, radius, FF_FRUIT_CHERRIES);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
}

static void
draw_band (const FfMapPicture *picture, FfRect band)
{
  cairo_rectangle (picture->cr, round (band.x), round (band.y), round (band.width),
                   round (band.height));
  ff_paint_set_color (picture->cr, picture->palette.accent, 0.18);
  cairo_fill_preserve (picture->cr);
  stroke_in_accent (picture);
}

void
ff_map_draw_editing (const FfMapPicture *picture)
{
  const GArray *selection = ff_editor_list_selected (picture->editor);
  const FfGpsLocation *marker = ff_editor_get_marker (picture->editor);

  draw_selection (picture, (const FfSlot *) selection->data, selection->len);
  if (marker != NULL)
    draw_marker (picture, ff_projection_to_screen (picture->view, *marker));
  if (picture->band != NULL)
    draw_band (picture, *picture->band);
}
