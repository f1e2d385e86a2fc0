/* The ground of the chase: the field's edge, and the way that the player has come. */

#include "games/pacman/chase/ff-chase-motion.h"
#include "pages/pacman/render/ff-map-layers.h"

#define EDGE_WIDTH 4
#define TAIL_TICKS 7

/* The field may be wider than half the world, so it is placed by its middle. It is cut off outside
 * the view, since a zoomed map overflows Cairo's coordinates. */
static FfRect
locate_field (const FfView *view, const FfArena *arena)
{
  const FfRect extent = ff_projection_get_rect_extent (ff_arena_get_field (arena));
  const FfPoint middle = ff_projection_world_to_screen (
      view, (FfPoint){ extent.x + extent.width / 2, extent.y + extent.height / 2 });
  const FfPoint half = { extent.width * view->scale / 2, extent.height * view->scale / 2 };
  const double margin = 2 * EDGE_WIDTH;
  const double left = round (CLAMP (middle.x - half.x, -margin, view->width + margin));
  const double top = round (CLAMP (middle.y - half.y, -margin, view->height + margin));

  return (FfRect){ left, top, CLAMP (middle.x + half.x, -margin, view->width + margin) - left,
                   CLAMP (middle.y + half.y, -margin, view->height + margin) - top };
}

/* The edge is drawn outside the field, since the player can go right up to it. */
static void
draw_edge (const FfMapContext *context, const FfArena *arena)
{
  const FfRect field = locate_field (context->view, arena);
  cairo_t *cr = context->cr;

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, context->view->width, context->view->height);
  ff_map_context_add_rect (context, field);
  ff_paint_set_color (cr, context->palette.shade, 0.6);
  cairo_fill (cr);

  ff_map_context_add_rect (context, field);
  ff_map_context_add_rect (context,
                           (FfRect){ field.x - EDGE_WIDTH, field.y - EDGE_WIDTH,
                                     field.width + 2 * EDGE_WIDTH, field.height + 2 * EDGE_WIDTH });
  ff_paint_set_color (cr, context->palette.accent, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

static FfPoint
locate_player (const FfMapContext *context, double time)
{
  return ff_projection_to_screen (
      context->view,
      ff_chase_recording_get_mover (context->frame->chase.recording, FF_PLAYER_SLOT, time)
          .location);
}

/* Adds the player's way from the time @from until now to the path. */
static void
add_route (const FfMapContext *context, double from, double now)
{
  FfPoint previous = locate_player (context, from);

  cairo_new_path (context->cr);
  for (int tick = (int) from + 1; tick < now + 1; tick++)
    {
      const FfPoint next = locate_player (context, MIN (tick, now));

      if (!ff_view_may_show_between (context->view, previous, next, context->figure_radius))
        cairo_new_sub_path (context->cr);
      else
        {
          if (!cairo_has_current_point (context->cr))
            cairo_move_to (context->cr, previous.x, previous.y);
          cairo_line_to (context->cr, next.x, next.y);
        }
      previous = next;
    }
}

void
ff_field_layer_draw (const FfMapContext *context)
{
  const FfMapChase *chase = &context->frame->chase;
  cairo_t *cr = context->cr;

  draw_edge (context, ff_chase_recording_get_state (chase->recording)->arena);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (chase->shows_route)
    {
      add_route (context, 0, chase->tick);
      ff_map_context_stroke (context, ff_color_darken (FF_PLAYER_COLOR, 0.15));
    }

  /* The tail tapers, because its shorter strokes are wider. */
  for (int part = 1; chase->is_animated && part <= 3; part++)
    {
      add_route (context, MAX (chase->tick - TAIL_TICKS * part / 3.0, 0), chase->tick);
      ff_paint_set_color (cr, FF_PLAYER_COLOR, 0.2);
      cairo_set_line_width (cr, context->figure_radius * (1.7 - 0.4 * part));
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
