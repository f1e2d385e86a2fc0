/* Boxes, and the figures that are not fruit. */

#include "base/ff-text.h"
#include "pages/pacman/render/ff-map-picture.h"
#include "pages/pacman/render/ff-sprites.h"

#include <math.h>

#define SMALL_PACMEN_SHARE 0.1 /* of the view, if none hid another */
#define MAX_LARGE_PACMEN 30
#define MAX_WITHOUT_OUTLINE 3000 /* fruit in view */
#define MAX_REACH_RADIUS 20000   /* pixels */
#define CHOMPS_PER_SECOND 3.5

void
ff_map_draw_boxes (const FfMapPicture *picture)
{
  cairo_set_line_width (picture->cr, 2);
  for (guint i = 0; i < ff_map_picture_count (picture, FF_KIND_BOX); i++)
    {
      ff_map_picture_trace_box (picture, (FfSlot){ FF_KIND_BOX, i });
      ff_paint_set_color (picture->cr, picture->palette.faint_ink, 0.2);
      cairo_fill_preserve (picture->cr);
      ff_paint_set_color (picture->cr, picture->palette.faint_ink, 0.5);
      cairo_stroke (picture->cr);
    }
}

static void
draw_reach (const FfMapPicture *picture, FfPoint at, double radius, FfColor color)
{
  if (radius < ff_map_picture_get_figure_radius (picture) || radius > MAX_REACH_RADIUS ||
      !ff_view_shows (picture->view, at, radius))
    return;

  ff_paint_circle (picture->cr, at, radius);
  ff_paint_set_color (picture->cr, color, 0.12);
  cairo_fill_preserve (picture->cr);
  ff_paint_set_color (picture->cr, color, 0.6);
  cairo_set_line_width (picture->cr, 1);
  cairo_stroke (picture->cr);
}

/* Mouths keep their pace at any speed of play, and are out of step with each other. */
static double
get_mouth (const FfMapPicture *picture, const FfMoment *moment, guint pacman)
{
  double seconds =
      ff_playback_get_time (picture->playback) / ff_playback_get_speed (picture->playback);

  if (!picture->animated || moment->done)
    return FF_MOUTH_AT_REST;

  return fabs (cos (G_PI * CHOMPS_PER_SECOND * seconds + pacman));
}

static double
get_small_radius (const FfMapPicture *picture)
{
  double area = picture->view->width * picture->view->height * SMALL_PACMEN_SHARE /
                ff_map_picture_count (picture, FF_KIND_PACMAN);

  return CLAMP (sqrt (area / G_PI), 5, 9);
}

static void
draw_pacman (const FfMapPicture *picture, guint pacman)
{
  FfSlot slot = { FF_KIND_PACMAN, pacman };
  const FfItem item = ff_editor_get_shown (picture->editor, slot);
  FfMoment moment =
      ff_playback_get_moment (picture->playback, ff_editor_get_scene (picture->editor), pacman);
  FfPoint at = ff_map_picture_locate (picture, slot);
  gboolean large = ff_map_picture_count (picture, FF_KIND_PACMAN) <= MAX_LARGE_PACMEN;
  double radius = large ? ff_map_picture_get_figure_radius (picture) : get_small_radius (picture);
  g_autofree char *label = NULL;

  if (large)
    draw_reach (picture, at,
                item.radius / ff_projection_metres_per_pixel (picture->view, moment.location.lat),
                ff_color_nth (pacman));
  if (!ff_view_shows (picture->view, at, 2 * radius))
    return;

  /* Colour alone would not tell them apart for everyone. */
  if (large)
    {
      label = ff_text_excerpt (item.id);
      ff_map_picture_draw_text (
          picture, label,
          (FfPoint){ at.x, at.y + MAX (radius + 1, ff_editor_is_selected (picture->editor, slot)
                                                       ? FF_MAP_RING_RADIUS + 2
                                                       : 0) },
          (FfPoint){ 0.5, 0 }, picture->palette.ink);
    }

  if (!large || picture->background != NULL || picture->crowd > MAX_WITHOUT_OUTLINE)
    {
      ff_paint_circle (picture->cr, at, radius + 1.5);
      ff_paint_set_color (picture->cr, FF_MAP_CASING, 1);
      cairo_fill (picture->cr);
    }
  ff_sprite_draw_pacman (picture->cr, at, radius, ff_color_nth (pacman), moment.bearing,
                         get_mouth (picture, &moment, pacman));
}

static void
draw_all_of_kind (const FfMapPicture *picture,
                  FfKind kind,
                  void (*draw) (cairo_t *, FfPoint, double))
{
  double radius = ff_map_picture_get_figure_radius (picture);

  for (guint i = 0; i < ff_map_picture_count (picture, kind); i++)
    {
      FfPoint at = ff_map_picture_locate (picture, (FfSlot){ kind, i });

      if (ff_view_shows (picture->view, at, radius))
        draw (picture->cr, at, radius);
    }
}

void
ff_map_draw_figures (const FfMapPicture *picture)
{
  draw_all_of_kind (picture, FF_KIND_GHOST, ff_sprite_draw_ghost);
  draw_all_of_kind (picture, FF_KIND_PLAYER, ff_sprite_draw_player);
  for (guint pacman = 0; pacman < ff_map_picture_count (picture, FF_KIND_PACMAN); pacman++)
    draw_pacman (picture, pacman);
}
