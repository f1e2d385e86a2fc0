#include "pages/pacman/render/ff-scene-thumbnail.h"

#include "games/pacman/ff-pacman-game.h"
#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-sprites.h"
#include "widgets/canvas/ff-palette.h"

/* If one kind has more items than this, only every nth is drawn. */
#define MAX_DRAWN 1500
#define MAX_FRUIT_SPRITES 80

static void
draw_item (cairo_t *cr, const FfView *view, const FfScene *scene, FfSlot slot)
{
  const FfItem *item = ff_scene_get (scene, slot.kind, slot.index);
  const FfPoint at = ff_projection_to_screen (view, item->location);
  const double radius = view->width / 16;

  if (slot.kind == FF_KIND_BOX)
    {
      const FfPoint corner = ff_projection_to_screen_near (view, item->corner, at);

      cairo_rectangle (cr, at.x, at.y, corner.x - at.x, corner.y - at.y);
      ff_paint_set_color (cr, ff_palette_get ().dim_foreground, 0.4);
      cairo_fill (cr);
    }
  else if (slot.kind == FF_KIND_FRUIT && ff_scene_count (scene, slot.kind) > MAX_FRUIT_SPRITES)
    {
      ff_paint_circle (cr, at, radius / 6);
      ff_paint_set_color (cr, ff_fruit_get_color (ff_fruit_for_weight (item->weight)), 1);
      cairo_fill (cr);
    }
  else if (slot.kind == FF_KIND_FRUIT)
    ff_sprite_draw_fruit (cr, at, radius / 2, ff_fruit_for_weight (item->weight));
  else if (slot.kind == FF_KIND_PACMAN)
    ff_sprite_draw_pacman (cr, at, radius, ff_color_nth (slot.index), G_PI_2, FF_MOUTH_AT_REST);
  else
    (slot.kind == FF_KIND_GHOST ? ff_sprite_draw_ghost : ff_sprite_draw_player) (cr, at, radius);
}

void
ff_scene_thumbnail_draw (FfPage *page, FfGame *game, cairo_t *cr, int size)
{
  const FfScene *scene = ff_pacman_game_get_scene (FF_PACMAN_GAME (game));
  const FfBounds bounds = ff_scene_get_bounds (scene);
  FfRect extent;
  FfView view;

  ff_paint_set_color (cr, ff_palette_get ().background, 1);
  cairo_paint (cr);
  if (ff_bounds_is_empty (&bounds))
    return;

  extent = ff_projection_get_extent (&bounds);
  view = (FfView){ { extent.x + extent.width / 2, extent.y + extent.height / 2 },
                   0.8 * size / MAX (extent.width, extent.height),
                   size,
                   size };

  /* From the last kind to the first, which puts boxes at the bottom. */
  for (int kind = FF_N_KINDS - 1; kind >= 0; kind--)
    for (guint i = 0; i < ff_scene_count (scene, kind);
         i += 1 + ff_scene_count (scene, kind) / MAX_DRAWN)
      draw_item (cr, &view, scene, (FfSlot){ kind, i });
}
