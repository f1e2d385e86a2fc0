/* Fruit, which shrinks as it gets crowded: from figures down to dots. */

#include "pages/pacman/ff-map-picture.h"
#include "pages/pacman/ff-sprites.h"
#include "widgets/ff-stamps.h"

#include <math.h>

#define SIZE_BESIDE_PACMAN 0.85
#define SMALLEST_FIGURE 4
#define DOT_SIZE 2
#define DOTS_AT_FULL_STRENGTH 15000 /* more would drown the pacmen in colour */
#define SHARE_OF_SPACING 0.24
#define BURST_SECONDS 0.35

typedef struct
{
  FfPoint at;
  FfFruit fruit;
  double since_meal;
} Sighting;

static GArray *
find_fruit_in_view (const FfMapPicture *picture)
{
  GArray *sightings = g_array_new (FALSE, FALSE, sizeof (Sighting));
  double margin = ff_map_picture_get_figure_radius (picture);

  for (guint i = 0; i < ff_map_picture_count (picture, FF_KIND_FRUIT); i++)
    {
      const FfItem *item = ff_map_picture_get_item (picture, (FfSlot){ FF_KIND_FRUIT, i });
      Sighting sighting = { ff_projection_to_screen (picture->view, item->place),
                            ff_fruit_for_weight (item->weight),
                            ff_playback_get_time_since_meal (picture->playback, i) };

      if (ff_view_shows (picture->view, sighting.at, margin))
        g_array_append_val (sightings, sighting);
    }

  return sightings;
}

static void
draw_fruit (cairo_t *cr, FfPoint centre, double radius, int fruit)
{
  ff_sprite_draw_fruit (cr, centre, radius, fruit);
}

/* A burst, and then a crumb that marks the place. */
static void
draw_eaten (const FfMapPicture *picture, const Sighting *sighting, double radius)
{
  double progress =
      sighting->since_meal / ff_playback_get_speed (picture->playback) / BURST_SECONDS;
  cairo_t *cr = picture->cr;

  if (picture->animated && progress < 1)
    {
      ff_paint_circle (cr, sighting->at, radius * (2 - pow (1 - progress, 2)));
      ff_paint_set_color (cr, ff_fruit_get_color (sighting->fruit), 1 - progress);
      cairo_set_line_width (cr, 2.5);
      cairo_stroke (cr);
    }

  ff_paint_circle (cr, sighting->at, radius / 6);
  ff_paint_set_color (cr, picture->palette.ink, 0.45);
  cairo_fill (cr);
}

static void
draw_figures (const FfMapPicture *picture,
              const Sighting *sightings,
              guint n_sightings,
              double radius)
{
  g_autoptr (FfStamps) stamps = ff_stamps_new (draw_fruit, picture->scale_factor);

  for (guint i = 0; i < n_sightings; i++)
    if (sightings[i].since_meal >= 0)
      draw_eaten (picture, &sightings[i], radius);
    else
      ff_stamps_paint (stamps, picture->cr, sightings[i].at, radius, sightings[i].fruit);
}

static void
put_dot (cairo_surface_t *image, FfPoint at, FfColor color)
{
  int stride = cairo_image_surface_get_stride (image) / (int) sizeof (guint32);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  guint32 pixel = 0xff000000 | (guint32) (color.red * 255) << 16 |
                  (guint32) (color.green * 255) << 8 | (guint32) (color.blue * 255);
  int left = (int) at.x - DOT_SIZE / 2;
  int top = (int) at.y - DOT_SIZE / 2;

  for (int y = MAX (top, 0); y < MIN (top + DOT_SIZE, cairo_image_surface_get_height (image)); y++)
    for (int x = MAX (left, 0); x < MIN (left + DOT_SIZE, cairo_image_surface_get_width (image));
         x++)
      pixels[y * stride + x] = pixel;
}

/* Written straight into an image: a Cairo call for each would take seconds. */
static void
draw_dots (const FfMapPicture *picture, const Sighting *sightings, guint n_sightings)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) picture->view->width, (int) picture->view->height);

  cairo_surface_flush (image);
  for (guint i = 0; i < n_sightings; i++)
    if (sightings[i].since_meal < 0)
      put_dot (image, sightings[i].at, ff_fruit_get_color (sightings[i].fruit));
  cairo_surface_mark_dirty (image);

  cairo_set_source_surface (picture->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (picture->cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (picture->cr,
                          CLAMP (DOTS_AT_FULL_STRENGTH / (double) n_sightings, 0.4, 1));
  cairo_surface_destroy (image);
}

void
ff_map_draw_fruit (const FfMapPicture *picture)
{
  g_autoptr (GArray) found = find_fruit_in_view (picture);
  const Sighting *sightings = (const Sighting *) found->data;
  double spacing = sqrt (picture->view->width * picture->view->height / MAX (found->len, 1));
  double radius = MIN (spacing * SHARE_OF_SPACING,
                       ff_map_picture_get_figure_radius (picture) * SIZE_BESIDE_PACMAN);

  if (radius >= SMALLEST_FIGURE)
    draw_figures (picture, sightings, found->len, radius);
  else
    draw_dots (picture, sightings, found->len);
}
