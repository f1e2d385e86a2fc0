/* The editing aids: the selection and its handles, the marker and the rubber band. */

#include "pages/pacman/render/ff-box-handles.h"
#include "pages/pacman/render/ff-map-layers.h"
#include "pages/pacman/render/ff-raster.h"

#define HANDLE_RADIUS 5.5

/* The outline stands off from the wall, whose casing would hide it. */
static void
draw_box_outline (const FfMapContext *context, FfRect box)
{
  const double gap = 2;

  ff_map_context_add_rect (
      context, (FfRect){ box.x - gap, box.y - gap, box.width + 2 * gap, box.height + 2 * gap });
  ff_paint_set_color (context->cr, context->palette.background, 1);
  cairo_set_line_width (context->cr, 2 * gap);
  cairo_stroke_preserve (context->cr);
  ff_map_context_stroke (context, context->palette.accent);
}

static void
draw_handles (const FfMapContext *context)
{
  FfBoxHandle handles[FF_MAX_BOX_HANDLES];
  const guint n_handles = ff_box_handles_list (context->frame, handles);

  for (guint i = 0; i < n_handles; i++)
    ff_paint_circle (context->cr, handles[i].at, HANDLE_RADIUS);
  ff_paint_set_color (context->cr, (FfColor) FF_RGB (0xffffff), 1);
  cairo_fill_preserve (context->cr);
  ff_map_context_stroke (context, context->palette.accent);
}

static void
draw_ring (const FfMapContext *context, FfSlot slot, double radius)
{
  const FfPoint at = ff_map_context_locate (context, slot);

  if (slot.kind == FF_KIND_BOX)
    draw_box_outline (context, ff_map_frame_locate_box (context->frame, slot));
  else if (ff_view_shows (context->view, at, radius))
    {
      ff_paint_circle (context->cr, at, radius);
      ff_map_context_stroke (context, context->palette.accent);
    }
}

/* Draws the item again, over any others on its spot. Eaten fruit is faint. */
static void
draw_on_top (const FfMapContext *context, FfSlot slot)
{
  const FfMapFrame *frame = context->frame;
  const FfPoint at = ff_map_context_locate (context, slot);
  const double radius = context->figure_radius;
  cairo_t *cr = context->cr;

  if (slot.kind == FF_KIND_BOX || !ff_view_shows (context->view, at, 2 * radius))
    return;

  ff_paint_circle (cr, at, radius + 1);
  ff_paint_set_color (cr, context->palette.background, 0.9);
  cairo_fill (cr);

  if (slot.kind == FF_KIND_PACMAN)
    ff_sprite_draw_pacman (cr, at, radius, ff_color_nth (slot.index),
                           frame->pacmen[slot.index].state.bearing,
                           frame->pacmen[slot.index].mouth);
  else if (slot.kind == FF_KIND_PLAYER)
    ff_sprite_draw_player (cr, at, radius);
  else if (slot.kind == FF_KIND_GHOST)
    ff_sprite_draw_ghost (cr, at, radius);
  else
    ff_sprite_draw_fruit (cr, at, 0.85 * radius, context->fruit[slot.index].fruit);

  if (slot.kind == FF_KIND_FRUIT && frame->time >= 0 &&
      frame->time >= ff_plan_get_meal_time (frame->plan, slot.index))
    {
      ff_paint_circle (cr, at, radius + 1);
      ff_paint_set_color (cr, context->palette.background, 0.5);
      cairo_fill (cr);
    }
}

/* Each selected item gets a ring. If that would be too many, the fruit gets a dot instead. */
static void
draw_selection (const FfMapContext *context, const FfSlot *slots, guint n_slots)
{
  const gboolean has_rings = MIN (n_slots, context->n_visible) <= FF_SELECTION_MAX_RINGS;
  const FfRasterColor color = ff_raster_color_new (context->palette.accent, 0.7);
  FfRaster raster;

  if (n_slots == 1)
    draw_on_top (context, slots[0]);
  for (guint i = 0; i < n_slots; i++)
    if (slots[i].kind != FF_KIND_FRUIT || n_slots == 1)
      draw_ring (context, slots[i], FF_MAP_RING_RADIUS);
    else if (has_rings)
      draw_ring (context, slots[i], 1.1 * context->fruit_radius + 3);
  if (has_rings)
    return;

  raster = ff_raster_begin (context->cr, context->view, context->scale_factor);
  for (guint i = 0; i < n_slots; i++)
    {
      const FfPoint at = ff_map_context_locate (context, slots[i]);

      if (slots[i].kind == FF_KIND_FRUIT && ff_view_shows (context->view, at, 0))
        ff_raster_draw_dot (&raster, at, 3 + (int) context->fruit_radius, color);
    }
  ff_raster_end (&raster);
}

static void
draw_cross_hairs (const FfMapContext *context, FfPoint at)
{
  for (int quarter = 0; quarter < 4; quarter++)
    {
      const double angle = quarter * G_PI / 2, inside = FF_MAP_RING_RADIUS - 3;

      cairo_new_sub_path (context->cr);
      cairo_arc (context->cr, at.x, at.y, FF_MAP_RING_RADIUS, angle + 0.3, angle + G_PI / 2 - 0.3);
      cairo_move_to (context->cr, at.x + cos (angle) * inside, at.y + sin (angle) * inside);
      cairo_rel_line_to (context->cr, cos (angle) * 11, sin (angle) * 11);
    }
  ff_map_context_stroke (context, context->palette.accent);
}

/* Cross-hairs around a translucent preview of what the tool would add, or else around a point. */
static void
draw_marker (const FfMapContext *context, FfPoint at, FfKind kind)
{
  const double radius = context->figure_radius;
  cairo_t *cr = context->cr;

  if (!ff_view_shows (context->view, at, 2 * FF_MAP_RING_RADIUS))
    return;

  draw_cross_hairs (context, at);
  if (kind == FF_KIND_BOX || kind >= FF_N_KINDS)
    {
      ff_paint_circle (cr, at, 1);
      ff_map_context_stroke (context, context->palette.accent);
      return;
    }

  cairo_push_group (cr);
  if (kind == FF_KIND_PACMAN)
    ff_sprite_draw_pacman (cr, at, radius,
                           ff_color_nth (ff_scene_count (context->frame->scene, FF_KIND_PACMAN)),
                           FF_BEARING_AT_REST, FF_MOUTH_AT_REST);
  else if (kind == FF_KIND_PLAYER)
    ff_sprite_draw_player (cr, at, radius);
  else if (kind == FF_KIND_GHOST)
    ff_sprite_draw_ghost (cr, at, radius);
  else
    ff_sprite_draw_fruit (cr, at, radius, FF_FRUIT_CHERRIES);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
}

static void
draw_rubber_band (const FfMapContext *context, FfRect rect)
{
  ff_map_context_add_rect (context, rect);
  ff_paint_set_color (context->cr, context->palette.accent, 0.18);
  cairo_fill_preserve (context->cr);
  ff_map_context_stroke (context, context->palette.accent);
}

void
ff_editing_layer_draw (const FfMapContext *context)
{
  const FfMapFrame *frame = context->frame;

  if (frame->selection != NULL)
    draw_selection (context, (const FfSlot *) frame->selection->slots->data,
                    frame->selection->slots->len);
  draw_handles (context);
  if (frame->first_corner != NULL)
    draw_box_outline (context,
                      ff_map_frame_locate_corners (frame, *frame->first_corner, *frame->marker));
  if (frame->marker != NULL)
    draw_marker (context, ff_projection_to_screen (context->view, *frame->marker),
                 frame->marker_kind);
  if (frame->rubber_band != NULL)
    draw_rubber_band (context, *frame->rubber_band);
}
