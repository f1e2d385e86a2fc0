/* The minimap: the whole field of the chase in a corner, while the view shows only a part. It is
 * drawn in every frame, so it is all whole-pixel rectangles, which Cairo fills quickest. */

#include "games/pacman/chase/ff-chase-motion.h"
#include "geo/ff-mercator.h"
#include "pages/pacman/render/ff-map-layers.h"

#define SIZE_PER_VIEW_SIDE                                                                         \
  0.27 /* the side of a square of the same area, by the view's shorter side */
#define MAX_WIDTH_SHARE 0.4
#define MARGIN 12
#define MAX_DOTS 1000 /* with more fruit left, it shows an even sample */

static const FfColor FRUIT_COLOR = FF_RGB (0x26a269);

typedef struct
{
  const FfMapContext *context;
  FfView view; /* in which the field fills @bounds */
  FfRect bounds;
} Minimap;

static FfPoint
locate (const Minimap *self, FfPoint world)
{
  const FfPoint at = ff_projection_world_to_screen (&self->view, world);

  return (FfPoint){ self->bounds.x + CLAMP (at.x, -MARGIN, self->bounds.width + MARGIN),
                    self->bounds.y + CLAMP (at.y, -MARGIN, self->bounds.height + MARGIN) };
}

static void
add_between (const Minimap *self, FfPoint north_west, FfPoint south_east)
{
  const FfPoint a = locate (self, north_west), b = locate (self, south_east);

  ff_map_context_add_rect (self->context,
                           (FfRect){ a.x, a.y, MAX (b.x - a.x, 1), MAX (b.y - a.y, 1) });
}

static void
draw_dot (const Minimap *self, FfPoint world, double size, FfColor color)
{
  const FfPoint at = locate (self, world);

  ff_map_context_add_rect (self->context, (FfRect){ at.x - size / 2, at.y - size / 2, size, size });
  ff_paint_set_color (self->context->cr, color, 1);
  cairo_fill (self->context->cr);
}

static void
draw_boxes (const Minimap *self, const FfArena *arena)
{
  const FfMapContext *context = self->context;

  ff_paint_set_color (
      context->cr, ff_color_mix (context->palette.panel, context->palette.dim_foreground, 0.6), 1);
  for (guint i = 0; i < ff_scene_count (context->frame->scene, FF_KIND_BOX); i++)
    {
      const FfRect box = ff_projection_get_rect_extent (ff_arena_get_box (arena, i));

      add_between (self, (FfPoint){ box.x, box.y },
                   (FfPoint){ box.x + box.width, box.y + box.height });
      cairo_fill (context->cr);
    }
}

/* The stride is a power of two, so that the dots stay in place as the fruit dwindles. */
static void
draw_fruit (const Minimap *self, const FfChase *state)
{
  const FfMapChase *chase = &self->context->frame->chase;
  const guint n_left =
      ff_chase_recording_get_snapshot_at (chase->recording, chase->tick)->n_fruit_left;
  guint stride = 1;

  while (n_left / stride > MAX_DOTS)
    stride *= 2;
  for (guint i = 0; i < ff_scene_count (self->context->frame->scene, FF_KIND_FRUIT); i += stride)
    if (state->fruit_meals[i].tick > chase->tick)
      draw_dot (self, self->context->fruit[i].world, n_left > 200 ? 2 : 3, FRUIT_COLOR);
}

static FfPoint
project_mover (const FfMapChase *chase, FfSlot slot)
{
  return ff_mercator_project (
      ff_chase_recording_get_mover (chase->recording, slot, chase->tick).location);
}

static void
draw_figures (const Minimap *self, const FfChase *state)
{
  const FfMapContext *context = self->context;
  const FfMapChase *chase = &context->frame->chase;

  for (FfSlot slot = { FF_KIND_PACMAN };
       slot.index < ff_scene_count (context->frame->scene, slot.kind); slot.index++)
    if (state->pacman_meals[slot.index].tick > chase->tick)
      draw_dot (self, project_mover (chase, slot), 5, ff_rival_get_color (slot.index));
  for (FfSlot slot = { FF_KIND_GHOST };
       slot.index < ff_scene_count (context->frame->scene, slot.kind); slot.index++)
    draw_dot (self, project_mover (chase, slot), 6, FF_GHOST_COLOR);
  if (chase->has_shadow)
    draw_dot (self, ff_mercator_project (chase->shadow.location), 6,
              context->palette.dim_foreground);

  ff_paint_circle (context->cr, locate (self, project_mover (chase, FF_PLAYER_SLOT)), 4.5);
  ff_paint_set_color (context->cr, FF_PLAYER_COLOR, 1);
  cairo_fill_preserve (context->cr);
  ff_paint_set_color (context->cr, FF_MAP_CASING, 1);
  cairo_set_line_width (context->cr, 1.5);
  cairo_stroke (context->cr);
}

static Minimap
lay_out (const FfMapContext *context, FfRect field)
{
  const FfView *view = context->view;
  const double side = SIZE_PER_VIEW_SIDE * MIN (view->width, view->height);
  const double scale =
      fmin (side / sqrt (field.width * field.height),
            MAX_WIDTH_SHARE * fmin (view->width / field.width, view->height / field.height));
  const double width = round (scale * field.width), height = round (scale * field.height);

  return (
      Minimap){ context,
                { { field.x + field.width / 2, field.y + field.height / 2 }, scale, width, height },
                { MARGIN, view->height - MARGIN - height, width, height } };
}

void
ff_minimap_layer_draw (const FfMapContext *context)
{
  const FfChase *state = ff_chase_recording_get_state (context->frame->chase.recording);
  const FfRect field = ff_projection_get_rect_extent (ff_arena_get_field (state->arena));
  const FfView *view = context->view;
  cairo_t *cr = context->cr;
  Minimap minimap;

  if ((field.width * view->scale <= view->width && field.height * view->scale <= view->height) ||
      field.width * field.height <= 0)
    return;

  minimap = lay_out (context, field);
  cairo_save (cr);
  ff_map_context_add_rect (context, minimap.bounds);
  ff_paint_set_color (cr, context->palette.dim_foreground, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  ff_paint_set_color (cr, context->palette.panel, 1);
  cairo_paint (cr);

  add_between (&minimap, ff_view_to_world (view, (FfPoint){ 0, 0 }),
               ff_view_to_world (view, (FfPoint){ view->width, view->height }));
  ff_paint_set_color (cr, context->palette.accent, 0.16);
  cairo_fill (cr);
  draw_boxes (&minimap, state->arena);
  draw_fruit (&minimap, state);
  draw_figures (&minimap, state);
  cairo_restore (cr);
}
