/* Fruit, which shrinks as it gets crowded: from figures to dots, and from those to grains. */

#include "pages/pacman/render/ff-map-picture.h"
#include "pages/pacman/render/ff-raster.h"

#include <math.h>

#define SIZE_BESIDE_PACMAN 0.85
#define MIN_SPRITE_RADIUS 5
#define MAX_UNTHINNED 300
#define GRAINS_AT_FULL_STRENGTH 15000 /* more would drown the pacmen in colour */
#define MAX_DOTS 8000
#define MAX_LARGE_DOTS 3000
#define GRAIN_SIZE 2
#define SHARE_OF_SPACING 0.24
#define BURST_SECONDS 0.35

/* Kinds of stamp: an FfFruit, with or without a plate; or the crumb that is left of one. */
enum
{
  ON_PLATE = FF_N_FRUITS,
  CRUMB = 2 * FF_N_FRUITS,
};

static const FfColor WHITE = { 1, 1, 1 };

double
ff_map_picture_get_fruit_radius (const FfMapPicture *picture)
{
  const double spacing =
      sqrt (picture->view->width * picture->view->height / MAX (picture->crowd, 1));
  const double radius = MIN (spacing * SHARE_OF_SPACING,
                             ff_map_picture_get_figure_radius (picture) * SIZE_BESIDE_PACMAN);

  return radius >= MIN_SPRITE_RADIUS ? radius : 0;
}

/* Figures */

static void
draw_stamp (cairo_t *cr, FfPoint centre, double radius, int kind)
{
  if (kind == CRUMB)
    {
      ff_paint_circle (cr, centre, radius / 6);
      cairo_set_source_rgb (cr, 0.52, 0.54, 0.56);
      cairo_fill (cr);
      return;
    }

  if (kind >= ON_PLATE)
    {
      ff_paint_circle (cr, centre, radius * 1.1);
      ff_paint_set_color (cr, WHITE, 0.92);
      cairo_fill_preserve (cr);
      ff_paint_set_color (cr, FF_MAP_CASING, 0.7);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  ff_sprite_draw_fruit (cr, centre, kind >= ON_PLATE ? 0.85 * radius : radius, kind % FF_N_FRUITS);
}

static void
stamp (const FfMapPicture *picture, FfPoint at, double radius, int kind)
{
  if (cairo_surface_get_type (cairo_get_target (picture->cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    draw_stamp (picture->cr, at, radius, kind);
  else
    ff_sprite_cache_paint (
        ff_map_cache_get_sprite_cache (picture->cache, draw_stamp, picture->scale_factor),
        picture->cr, at, radius, kind);
}

static void
draw_burst (
    const FfMapPicture *picture, FfPoint at, double radius, FfFruit fruit, double since_meal)
{
  const double progress = since_meal / ff_playback_get_speed (picture->playback) / BURST_SECONDS;

  if (!picture->animated || progress >= 1 || picture->crowd > MAX_UNTHINNED)
    return;

  ff_paint_circle (picture->cr, at, radius * (2 - pow (1 - progress, 2)));
  ff_paint_set_color (picture->cr, ff_fruit_get_color (fruit), 1 - progress);
  cairo_set_line_width (picture->cr, 2.5);
  cairo_stroke (picture->cr);
}

/* Of a crowd, one figure is drawn for each cell as wide as its radius. The cells lie still on the
 * ground, so that panning does not change which. */
static gboolean
claim_cell (
    const FfMapPicture *picture, GHashTable *taken, FfPoint world, double radius, gboolean is_eaten)
{
  const double cells_per_unit = picture->view->scale / radius;
  const guint x = (guint64) fabs (world.x * cells_per_unit) & 0x7fff;
  const guint y = (guint64) fabs (world.y * cells_per_unit) & 0x7fff;

  return picture->crowd <= MAX_UNTHINNED ||
         g_hash_table_add (taken, GUINT_TO_POINTER (x << 16 | y << 1 | is_eaten));
}

static void
draw_figures (const FfMapPicture *picture, const FfChartedFruit *fruit, double radius)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint n = 0; n < picture->crowd; n++)
    {
      const guint i = picture->fruit_in_view[n];
      const FfPoint at = ff_projection_world_to_screen (picture->view, fruit[i].world);
      const double since_meal = ff_playback_get_time_since_meal (picture->playback, i);

      if (!claim_cell (picture, taken, fruit[i].world, radius, since_meal >= 0))
        continue;
      if (since_meal >= 0)
        draw_burst (picture, at, radius, fruit[i].fruit, since_meal);
      stamp (picture, at, radius,
             since_meal >= 0 ? CRUMB
                             : fruit[i].fruit + (picture->background != NULL ? ON_PLATE : 0));
    }
}

/* Dots */

static void
draw_dots (const FfMapPicture *picture, const FfChartedFruit *fruit)
{
  FfRaster raster = ff_raster_begin (picture->cr, picture->view, picture->scale_factor);
  const gboolean is_high_contrast = picture->palette.is_high_contrast;
  const FfRasterColor rim =
      ff_raster_color_new (is_high_contrast ? picture->palette.ink : WHITE, 0.85);
  const int size = picture->crowd <= MAX_LARGE_DOTS ? 4 : 3;

  for (guint n = 0; n < picture->crowd; n++)
    {
      const guint i = picture->fruit_in_view[n];
      const FfPoint at = ff_projection_world_to_screen (picture->view, fruit[i].world);

      if (ff_playback_get_time_since_meal (picture->playback, i) >= 0)
        continue;
      if ((picture->background != NULL || is_high_contrast) && picture->crowd <= FF_MAP_MAX_CASED)
        ff_raster_draw_dot (&raster, at, size + 2, rim);
      ff_raster_draw_dot (&raster, at, size,
                          ff_raster_color_new (ff_fruit_get_color (fruit[i].fruit), 1));
    }

  ff_raster_end (&raster);
}

/* Each is one pixel of a small image, which is enlarged. Its pixels lie still on the ground. */
static void
draw_grains (const FfMapPicture *picture, const FfChartedFruit *fruit)
{
  const FfView *view = picture->view;
  const FfPoint origin = ff_view_to_screen (view, (FfPoint){ 0, 0 });
  const double margin = ff_map_picture_get_figure_radius (picture) + GRAIN_SIZE;
  const FfPoint corner = { remainder (origin.x + margin, GRAIN_SIZE) - margin,
                           remainder (origin.y + margin, GRAIN_SIZE) - margin };
  const int columns = (int) ((view->width + 2 * margin) / GRAIN_SIZE) + 1;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, columns, (int) ((view->height + 2 * margin) / GRAIN_SIZE) + 1);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image), inks[FF_N_FRUITS], unseen;

  for (FfFruit kind = 0; kind < FF_N_FRUITS; kind++)
    inks[kind] = ff_raster_color_premultiply (
        ff_raster_color_new (ff_fruit_get_color (kind),
                             CLAMP (GRAINS_AT_FULL_STRENGTH / (double) picture->crowd, 0.45, 1)));

  for (guint n = 0; n < picture->crowd; n++)
    {
      const guint i = picture->fruit_in_view[n];
      const FfPoint at = ff_projection_world_to_screen (view, fruit[i].world);
      guint32 *pixel = &pixels[(int) (at.y - corner.y) / GRAIN_SIZE * columns +
                               (int) (at.x - corner.x) / GRAIN_SIZE];

      *(ff_playback_get_time_since_meal (picture->playback, i) < 0 ? pixel : &unseen) =
          inks[fruit[i].fruit];
    }

  cairo_surface_mark_dirty (image);
  cairo_surface_set_device_scale (image, 1.0 / GRAIN_SIZE, 1.0 / GRAIN_SIZE);
  cairo_set_source_surface (picture->cr, image, round (corner.x), round (corner.y));
  cairo_pattern_set_filter (cairo_get_source (picture->cr), CAIRO_FILTER_NEAREST);
  cairo_paint (picture->cr);
  cairo_surface_destroy (image);
}

void
ff_map_draw_fruit (const FfMapPicture *picture)
{
  const FfChartedFruit *fruit = ff_map_cache_get_fruit (picture->cache, picture->editor);
  const double radius = ff_map_picture_get_fruit_radius (picture);

  if (radius > 0)
    draw_figures (picture, fruit, radius);
  else if (picture->crowd <= MAX_DOTS)
    draw_dots (picture, fruit);
  else
    draw_grains (picture, fruit);
}
