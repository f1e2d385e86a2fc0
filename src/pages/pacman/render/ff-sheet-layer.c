/* What only the map on a sheet has: hatched boxes, orienteering's marks for the start, the stops
 * and the finish, and a north arrow. None depends on colour. */

#include "pages/pacman/render/ff-map-layers.h"

#include <glib/gi18n.h>

#define HATCH_SPACING 7
#define START_RADIUS 13
#define FINISH_RADIUS 17
#define ARROW_INSET 24
#define ARROW_LENGTH 30
#define ARROW_WIDTH 16

static void
add_boxes (const FfMapContext *context)
{
  for (guint i = 0; i < ff_scene_count (context->frame->scene, FF_KIND_BOX); i++)
    {
      const FfRect box = ff_map_frame_locate_box (context->frame, (FfSlot){ FF_KIND_BOX, i });

      if (box.width > 0 || box.height > 0)
        cairo_rectangle (context->cr, box.x, box.y, box.width, box.height);
    }
}

void
ff_sheet_layer_draw_boxes (const FfMapContext *context)
{
  const FfView *view = context->view;
  cairo_t *cr = context->cr;

  if (!ff_scene_get_rules (context->frame->scene)->avoids_boxes)
    return;

  cairo_save (cr);
  add_boxes (context);
  ff_paint_set_color (cr, context->palette.background, 0.5);
  cairo_fill_preserve (cr);
  ff_paint_set_color (cr, context->palette.dim_foreground, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);

  for (int x = 0; x < view->width + view->height; x += HATCH_SPACING)
    {
      cairo_move_to (cr, x, 0);
      cairo_rel_line_to (cr, -view->height, view->height);
    }
  cairo_set_line_width (cr, 0.7);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Strokes the path in the route's colour, over a white casing. */
static void
stroke_mark (const FfMapContext *context, double width)
{
  ff_paint_set_color (context->cr, context->palette.background, 1);
  cairo_set_line_width (context->cr, width + 2);
  cairo_stroke_preserve (context->cr);
  ff_paint_set_color (context->cr, ff_map_context_get_route_color (context, context->highlighted),
                      1);
  cairo_set_line_width (context->cr, width);
  cairo_stroke (context->cr);
}

static void
draw_stops (const FfMapContext *context)
{
  const double radius = context->fruit_radius;

  for (guint i = 0; i < context->n_visible && radius > 0; i++)
    {
      const FfPoint at =
          ff_map_context_locate (context, (FfSlot){ FF_KIND_FRUIT, context->visible[i] });

      ff_paint_circle (context->cr, at, radius);
      ff_paint_set_color (context->cr, context->palette.background, 0.75);
      cairo_fill_preserve (context->cr);
      stroke_mark (context, radius / 4);
      ff_paint_circle (context->cr, at, radius / 5);
      cairo_fill (context->cr);
    }
}

static double
get_first_bearing (FfRoute route)
{
  for (guint i = 1; i < route.n_stops; i++)
    if (route.stops[i].metres > 0)
      return ff_gps_location_bearing (route.stops->location, route.stops[i].location);
  return 0;
}

/* Where the two are on one spot, the triangle lies within the circles. */
static void
draw_start_and_finish (const FfMapContext *context)
{
  const FfScene *scene = context->frame->scene;
  const FfRoute route = ff_plan_get_route (context->frame->plan, context->highlighted);
  const FfPoint start = ff_projection_to_screen (context->view, route.stops->location);
  const gboolean returns = ff_scene_get_rules (scene)->returns || context->n_visible == 0;
  const FfPoint finish =
      returns ? start
              : ff_map_context_locate (
                    context, (FfSlot){ FF_KIND_FRUIT, context->visible[context->n_visible - 1] });

  ff_sprite_add_finish (context->cr, finish, FINISH_RADIUS);
  stroke_mark (context, 1.8);
  ff_occupancy_add_circle (context->occupancy, finish, FINISH_RADIUS + 1);

  ff_sprite_add_start (context->cr, start, returns ? FINISH_RADIUS - 7 : START_RADIUS,
                       get_first_bearing (route));
  ff_paint_set_color (context->cr, context->palette.background, 0.75);
  cairo_fill_preserve (context->cr);
  stroke_mark (context, 2.2);
  ff_occupancy_add_circle (context->occupancy, start, START_RADIUS);
}

static void
draw_north_arrow (const FfMapContext *context)
{
  const FfPoint tip = { context->view->width - ARROW_INSET, ARROW_INSET };
  cairo_t *cr = context->cr;

  /* Translators: the letter for north, above an arrow on a printed map */
  ff_map_context_draw_text (context, C_ ("north", "N"), (FfPoint){ tip.x, tip.y - 2 },
                            (FfPoint){ 0.5, 1 }, context->palette.foreground);
  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x + ARROW_WIDTH / 2.0, tip.y + ARROW_LENGTH);
  cairo_line_to (cr, tip.x, tip.y + 0.75 * ARROW_LENGTH);
  cairo_line_to (cr, tip.x - ARROW_WIDTH / 2.0, tip.y + ARROW_LENGTH);
  cairo_close_path (cr);
  ff_paint_set_color (cr, context->palette.background, 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  ff_paint_set_color (cr, context->palette.foreground, 1);
  cairo_fill (cr);

  ff_occupancy_add_rect (
      context->occupancy,
      (FfRect){ tip.x - ARROW_WIDTH, 0, 2 * ARROW_WIDTH, ARROW_INSET + ARROW_LENGTH + 4 },
      FF_OCCUPANT_SYMBOL);
}

void
ff_sheet_layer_draw_marks (const FfMapContext *context)
{
  cairo_save (context->cr);
  cairo_set_line_join (context->cr, CAIRO_LINE_JOIN_ROUND);
  draw_stops (context);
  draw_start_and_finish (context);
  draw_north_arrow (context);
  cairo_restore (context->cr);
}
