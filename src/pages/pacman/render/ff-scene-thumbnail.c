#include "pages/pacman/render/ff-scene-thumbnail.h"

#include "games/pacman/ff-pacman-game.h"
#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-sprites.h"
#include "widgets/canvas/ff-palette.h"

/* If one kind has more items than this, only every nth is drawn. */
#define MAX_DRAWN 1500
#define MAX_FRUIT_SPRITES 80

typedef struct
{
  const FfScene *scene;
  FfView view;
  double figure_radius;
  double dot_radius;    /* of the fruit that is drawn as a dot */
  FfFruit first_sprite; /* lighter fruit is a dot */
  gboolean is_chase;    /* the figures look as they do in the chase */
} Thumbnail;

/* Fits the items, with @margin pixels round them. */
static FfView
fit (const FfScene *scene, int width, int height, double margin)
{
  const FfBounds bounds = ff_scene_get_bounds (scene);
  const FfRect extent = ff_projection_get_extent (&bounds);

  return (FfView){ { extent.x + extent.width / 2, extent.y + extent.height / 2 },
                   MIN ((width - 2 * margin) / extent.width, (height - 2 * margin) / extent.height),
                   width,
                   height };
}

static void
draw_box (cairo_t *cr, const Thumbnail *self, const FfItem *box, FfPoint at)
{
  const FfPalette palette = ff_palette_get ();
  const FfPoint corner = ff_projection_to_screen_near (&self->view, box->corner, at);
  const double left = round (MIN (at.x, corner.x)), top = round (MIN (at.y, corner.y));

  /* On whole pixels, so that thin walls are sharp and of one width. */
  cairo_rectangle (cr, left, top, MAX (1, round (fabs (corner.x - at.x))),
                   MAX (1, round (fabs (corner.y - at.y))));
  ff_paint_set_color (cr, ff_color_mix (palette.background, palette.accent, 0.55), 1);
  cairo_fill (cr);
}

static void
draw_fruit (cairo_t *cr, const Thumbnail *self, FfFruit fruit, FfPoint at)
{
  if (fruit >= self->first_sprite)
    {
      ff_sprite_draw_fruit (cr, at, MAX (self->figure_radius / 2, 3 * self->dot_radius), fruit);
      return;
    }

  ff_paint_circle (cr, at, self->dot_radius * (1 + 0.25 * fruit));
  ff_paint_set_color (cr, ff_fruit_get_color (fruit), 1);
  cairo_fill (cr);
}

static void
draw_item (cairo_t *cr, const Thumbnail *self, FfSlot slot)
{
  const FfItem *item = ff_scene_get (self->scene, slot.kind, slot.index);
  const FfPoint at = ff_projection_to_screen (&self->view, item->location);
  const double radius = self->figure_radius;

  if (slot.kind == FF_KIND_BOX)
    draw_box (cr, self, item, at);
  else if (slot.kind == FF_KIND_FRUIT)
    draw_fruit (cr, self, ff_fruit_for_weight (item->weight), at);
  else if (slot.kind == FF_KIND_PACMAN)
    ff_sprite_draw_pacman (cr, at, radius,
                           (self->is_chase ? ff_rival_get_color : ff_color_nth) (slot.index),
                           G_PI_2, FF_MOUTH_AT_REST);
  else if (!self->is_chase)
    (slot.kind == FF_KIND_GHOST ? ff_sprite_draw_ghost : ff_sprite_draw_player) (cr, at, radius);
  else if (slot.kind == FF_KIND_GHOST)
    ff_sprite_draw_chasing_ghost (cr, at, radius, FF_GHOST_COLOR, G_PI);
  else
    ff_sprite_draw_moving_player (cr, at, radius, G_PI_2, FF_MOUTH_AT_REST);
}

static void
draw_items (cairo_t *cr, const Thumbnail *self)
{
  /* From the last kind to the first, which puts boxes at the bottom. */
  for (int kind = FF_N_KINDS - 1; kind >= 0; kind--)
    for (guint i = 0; i < ff_scene_count (self->scene, kind);
         i += 1 + ff_scene_count (self->scene, kind) / MAX_DRAWN)
      draw_item (cr, self, (FfSlot){ kind, i });
}

void
ff_scene_thumbnail_draw (FfPage *page, FfGame *game, cairo_t *cr, int size)
{
  const FfScene *scene = ff_pacman_game_get_scene (FF_PACMAN_GAME (game));
  const FfBounds bounds = ff_scene_get_bounds (scene);
  const gboolean is_dense = ff_scene_count (scene, FF_KIND_FRUIT) > MAX_FRUIT_SPRITES;

  ff_paint_set_color (cr, ff_palette_get ().background, 1);
  cairo_paint (cr);
  if (!ff_bounds_is_empty (&bounds))
    draw_items (cr, &(Thumbnail){ scene, fit (scene, size, size, size / 10.0), size / 16.0,
                                  size / 96.0, is_dense ? FF_N_FRUITS : FF_FRUIT_CHERRIES });
}

void
ff_scene_thumbnail_draw_arena (const FfScene *scene, cairo_t *cr, int width, int height)
{
  const FfPalette palette = ff_palette_get ();

  ff_paint_rounded (cr, (FfRect){ 0.5, 0.5, width - 1, height - 1 }, 7);
  ff_paint_set_color (cr, palette.background, 1);
  cairo_fill_preserve (cr);
  ff_paint_set_color (cr, palette.grid_line, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  draw_items (cr, &(Thumbnail){ scene, fit (scene, width, height, height / 11.0), height / 19.0,
                                height / 80.0, FF_FRUIT_GRAPES, TRUE });
}
