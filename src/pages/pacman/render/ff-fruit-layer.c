/* The fruit, at three levels of detail: sprites, then dots, and with the most fruit in view a
 * half-resolution bitmap. Each costs O(fruit in view). */

#include "imagery/ff-image.h"
#include "pages/pacman/render/ff-map-layers.h"
#include "pages/pacman/render/ff-raster.h"

/* Numbers of fruit in view. */
#define MAX_UNTHINNED 300 /* with more, sprites are thinned and do not burst */
#define MAX_LARGE_DOTS 3000
#define MAX_DOTS 8000
#define MAX_OPAQUE 15000 /* with more, the bitmap fades, or its colour would hide the pacmen */

#define TEXEL_SIZE 2 /* of the bitmap, in pixels */

#define DIMMED_ALPHA 0.4

/* A kind of sprite is an FfFruit plus any of these. */
enum
{
  ON_PLATE = FF_N_FRUITS << 0, /* for use over a background */
  CRUMB = FF_N_FRUITS << 1,    /* in place of a fruit that was eaten in the chase */
  TICK = FF_N_FRUITS << 2,     /* in place of one that was eaten in a run */
  TICKED = FF_N_FRUITS << 3,   /* the fruit with a tick at its side */
  DIMMED = FF_N_FRUITS << 4,
};

G_STATIC_ASSERT ((FF_N_FRUITS & (FF_N_FRUITS - 1)) == 0);

static const FfColor WHITE = { 1, 1, 1 };

/* In the game's seconds. It is negative while the fruit is still there. */
static inline double
get_time_since_meal (const FfMapContext *context, guint fruit)
{
  if (context->chase_meals != NULL)
    return context->frame->time -
           (double) context->chase_meals[fruit].tick / FF_CHASE_TICKS_PER_SECOND;
  return context->meal_times != NULL ? context->frame->time - context->meal_times[fruit] : -1;
}

/* An exported picture of a run is a record of it, so it keeps the fruit that was eaten. */
static inline gboolean
keeps_eaten_fruit (const FfMapContext *context)
{
  return context->is_for_export && context->frame->chase.recording == NULL;
}

/* Sprites */

static void
draw_tick (cairo_t *cr, FfPoint at, double radius)
{
  ff_paint_circle (cr, at, radius);
  ff_paint_set_color (cr, WHITE, 1);
  cairo_fill_preserve (cr);
  ff_paint_set_color (cr, FF_MAP_CASING, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  cairo_move_to (cr, at.x - 0.5 * radius, at.y);
  cairo_line_to (cr, at.x - 0.12 * radius, at.y + 0.38 * radius);
  cairo_line_to (cr, at.x + 0.5 * radius, at.y - 0.35 * radius);
  cairo_set_line_width (cr, 0.25 * radius);
  cairo_stroke (cr);
}

static void
draw_opaque_sprite (cairo_t *cr, FfPoint centre, double radius, int kind)
{
  if (kind & TICK)
    {
      draw_tick (cr, centre, MAX (0.5 * radius, 3));
      return;
    }

  if (kind & CRUMB)
    {
      ff_paint_circle (cr, centre, radius / 6);
      cairo_set_source_rgb (cr, 0.52, 0.54, 0.56);
      cairo_fill (cr);
      return;
    }

  if (kind & ON_PLATE)
    {
      ff_paint_circle (cr, centre, radius * 1.1);
      ff_paint_set_color (cr, WHITE, 0.92);
      cairo_fill_preserve (cr);
      ff_paint_set_color (cr, FF_MAP_CASING, 0.7);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  ff_sprite_draw_fruit (cr, centre, kind & ON_PLATE ? 0.85 * radius : radius, kind % FF_N_FRUITS);
  if (kind & TICKED)
    draw_tick (cr, (FfPoint){ centre.x + 0.6 * radius, centre.y + 0.6 * radius }, 0.4 * radius);
}

void
ff_fruit_layer_draw_sprite (cairo_t *cr, FfPoint centre, double radius, int kind)
{
  if (kind & DIMMED)
    cairo_push_group (cr);
  draw_opaque_sprite (cr, centre, radius, kind);
  if (kind & DIMMED)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, DIMMED_ALPHA);
    }
}

static int
choose_sprite (const FfMapContext *context, guint fruit, gboolean is_eaten)
{
  const int dimmed = ff_map_context_dims_fruit (context, fruit) ? DIMMED : 0;
  const int whole =
      (int) context->fruit[fruit].fruit | (context->frame->background != NULL ? ON_PLATE : 0);

  if (!is_eaten)
    return whole | dimmed;
  if (keeps_eaten_fruit (context))
    return whole | TICKED | dimmed;
  return context->frame->chase.recording != NULL ? CRUMB : TICK | dimmed;
}

static void
draw_burst (
    const FfMapContext *context, FfPoint at, double radius, FfFruit fruit, double since_meal)
{
  const double progress = since_meal / context->frame->burst_duration;

  ff_paint_circle (context->cr, at, radius * (2 - pow (1 - progress, 2)));
  ff_paint_set_color (context->cr, ff_fruit_get_color (fruit), 1 - progress);
  cairo_set_line_width (context->cr, 2.5);
  cairo_stroke (context->cr);
}

/* Grid thinning: only the first sprite in each cell, one radius wide, is drawn, with eaten and
 * uneaten fruit counted apart. The cells are fixed to the world, so panning does not change which.
 */
static gboolean
claim_cell (
    const FfMapContext *context, GHashTable *taken, FfPoint world, double radius, gboolean is_eaten)
{
  const double cells_per_unit = context->view->scale / radius;
  const guint x = (guint64) fabs (world.x * cells_per_unit) & 0x7fff;
  const guint y = (guint64) fabs (world.y * cells_per_unit) & 0x7fff;

  return context->n_visible <= MAX_UNTHINNED ||
         g_hash_table_add (taken, GUINT_TO_POINTER (x << 16 | y << 1 | is_eaten));
}

static void
draw_sprites (const FfMapContext *context, const FfProjectedFruit *fruit, double radius)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint n = 0; n < context->n_visible; n++)
    {
      const guint i = context->visible[n];
      const FfPoint at = ff_projection_world_to_screen (context->view, fruit[i].world);
      const double since_meal = get_time_since_meal (context, i);

      if (!claim_cell (context, taken, fruit[i].world, radius, since_meal >= 0))
        continue;
      if (since_meal >= 0 && since_meal < context->frame->burst_duration &&
          context->n_visible <= MAX_UNTHINNED)
        draw_burst (context, at, radius, fruit[i].fruit, since_meal);
      ff_map_context_paint_sprite (context, context->fruit_sprites, ff_fruit_layer_draw_sprite, at,
                                   radius, choose_sprite (context, i, since_meal >= 0));
    }
}

/* Dots and the bitmap */

static void
draw_dots (const FfMapContext *context, const FfProjectedFruit *fruit)
{
  FfRaster raster = ff_raster_begin (context->cr, context->view, context->scale_factor);
  const gboolean is_high_contrast = context->palette.is_high_contrast;
  const FfRasterColor rim =
      ff_raster_color_new (is_high_contrast ? context->palette.foreground : WHITE, 0.85);
  const FfRasterColor visited = ff_raster_color_new (context->palette.foreground, 0.7);
  const int size = context->n_visible <= MAX_LARGE_DOTS ? 4 : 3;

  for (guint n = 0; n < context->n_visible; n++)
    {
      const guint i = context->visible[n];
      const FfPoint at = ff_projection_world_to_screen (context->view, fruit[i].world);

      if (!keeps_eaten_fruit (context) && get_time_since_meal (context, i) >= 0)
        {
          if (context->frame->plan != NULL)
            ff_raster_draw_dot (&raster, at, 2, visited);
          continue;
        }
      if ((context->frame->background != NULL || is_high_contrast) &&
          context->n_visible <= FF_MAP_MAX_CASED)
        ff_raster_draw_dot (&raster, at, size + 2, rim);
      ff_raster_draw_dot (&raster, at, size,
                          ff_raster_color_new (ff_fruit_get_color (fruit[i].fruit), 1));
    }

  ff_raster_end (&raster);
}

/* Each fruit is one texel of a small image, which is then enlarged. The texels are fixed to the
 * world, so that they do not shimmer while panning. To avoid a branch, eaten fruit is written to
 * the first texel, which is outside the view. */
static void
draw_bitmap (const FfMapContext *context, const FfProjectedFruit *fruit)
{
  const FfView *view = context->view;
  const FfPoint origin = ff_view_to_screen (view, (FfPoint){ 0, 0 });
  const double margin = context->figure_radius + TEXEL_SIZE;
  const FfPoint corner = { remainder (origin.x + margin, TEXEL_SIZE) - margin,
                           remainder (origin.y + margin, TEXEL_SIZE) - margin };
  const int columns = (int) ((view->width + 2 * margin) / TEXEL_SIZE) + 1;
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, columns, (int) ((view->height + 2 * margin) / TEXEL_SIZE) + 1);
  const gboolean keeps_eaten = keeps_eaten_fruit (context);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image), colors[FF_N_FRUITS];

  for (FfFruit kind = 0; kind < FF_N_FRUITS; kind++)
    colors[kind] = ff_raster_color_premultiply (ff_raster_color_new (
        ff_fruit_get_color (kind), CLAMP (MAX_OPAQUE / (double) context->n_visible, 0.45, 1)));

  for (guint n = 0; n < context->n_visible; n++)
    {
      const guint i = context->visible[n];
      const FfPoint at = ff_projection_world_to_screen (view, fruit[i].world);
      const guint texel =
          (guint) (at.y - corner.y) / TEXEL_SIZE * columns + (guint) (at.x - corner.x) / TEXEL_SIZE;

      pixels[texel * ((get_time_since_meal (context, i) < 0) | keeps_eaten)] =
          colors[fruit[i].fruit];
    }

  cairo_surface_mark_dirty (image);
  cairo_surface_set_device_scale (image, 1.0 / TEXEL_SIZE, 1.0 / TEXEL_SIZE);
  cairo_set_source_surface (context->cr, image, round (corner.x), round (corner.y));
  cairo_pattern_set_filter (cairo_get_source (context->cr), CAIRO_FILTER_NEAREST);
  cairo_paint (context->cr);
}

void
ff_fruit_layer_draw (const FfMapContext *context)
{
  if (context->fruit_radius > 0)
    draw_sprites (context, context->fruit, context->fruit_radius);
  else if (context->n_visible <= MAX_DOTS)
    draw_dots (context, context->fruit);
  else
    draw_bitmap (context, context->fruit);
}
