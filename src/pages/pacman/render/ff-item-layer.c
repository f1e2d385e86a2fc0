/* The figures, which are the pacmen, ghosts and players. */

#include "pages/pacman/render/ff-map-layers.h"

#define SMALL_PACMEN_SHARE 0.1   /* of the view's area, for all of them together */
#define MAX_WITHOUT_OUTLINE 3000 /* fruit in view */

static double
get_small_radius (const FfMapContext *context)
{
  double area = context->view->width * context->view->height * SMALL_PACMEN_SHARE /
                ff_scene_count (context->frame->scene, FF_KIND_PACMAN);

  return CLAMP (sqrt (area / G_PI), 5, 9);
}

static void
draw_pacman (const FfMapContext *context, guint pacman)
{
  FfSlot slot = { FF_KIND_PACMAN, pacman };
  const FfItem *item = ff_scene_get (context->frame->scene, slot.kind, pacman);
  const FfMapPacman *pose = &context->frame->pacmen[pacman];
  FfPoint at = ff_map_context_locate (context, slot);
  gboolean large =
      ff_scene_count (context->frame->scene, FF_KIND_PACMAN) <= FF_MAP_MAX_LARGE_PACMEN;
  double radius = large ? context->figure_radius : get_small_radius (context);

  if (large)
    ff_map_context_draw_reach (context, at, pose->state.location.lat, item->radius,
                               ff_color_nth (pacman));
  if (!ff_view_shows (context->view, at, 2 * radius))
    return;

  if (!large || context->frame->background != NULL || context->n_visible > MAX_WITHOUT_OUTLINE)
    ff_map_context_draw_casing (context, at, radius);
  ff_sprite_draw_pacman (context->cr, at, radius, ff_color_nth (pacman), pose->state.bearing,
                         pose->mouth);
}

static void
draw_all_of_kind (const FfMapContext *context,
                  FfKind kind,
                  void (*draw) (cairo_t *, FfPoint, double))
{
  double radius = context->figure_radius;

  for (guint i = 0; i < ff_scene_count (context->frame->scene, kind); i++)
    {
      FfPoint at = ff_map_context_locate (context, (FfSlot){ kind, i });

      if (ff_view_shows (context->view, at, radius))
        draw (context->cr, at, radius);
    }
}

void
ff_item_layer_draw_figures (const FfMapContext *context)
{
  draw_all_of_kind (context, FF_KIND_GHOST, ff_sprite_draw_ghost);
  draw_all_of_kind (context, FF_KIND_PLAYER, ff_sprite_draw_player);
  for (guint pacman = 0; pacman < ff_scene_count (context->frame->scene, FF_KIND_PACMAN); pacman++)
    draw_pacman (context, pacman);
}
