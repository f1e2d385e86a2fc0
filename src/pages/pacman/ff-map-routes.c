/* Each pacman's trail, and faintly the way still ahead of it. */

#include "pages/pacman/ff-map-picture.h"

#include <math.h>

#define TRAIL_WIDTH 3.5
#define AHEAD_WIDTH 1.5
#define AHEAD_STRENGTH 0.55
#define CROWD 3000 /* with more fruit than this, lines are hairlines */
#define CLIP_MARGIN 10
#define SHORTEST_SEGMENT 2.5 /* pixels */

/* A long way is curved on the map, so it is drawn in pieces. */
#define METRES_PER_PIECE 20000
#define MAX_PIECES 64

/* Cairo slows down badly on one long path that crosses itself. Opaque colours hide the joins. */
#define SEGMENTS_PER_STROKE 64

typedef struct
{
  const FfMapPicture *picture;
  FfPoint at;
  guint n_segments;
} Pen;

/* Narrows the range of t for which start + t * delta lies between the margins. */
static void
clip_axis (double start, double delta, double length, FfRange *t)
{
  double low = -CLIP_MARGIN - start;
  double high = length + CLIP_MARGIN - start;

  if (delta != 0)
    *t = (FfRange){ MAX (t->min, MIN (low / delta, high / delta)),
                    MIN (t->max, MAX (low / delta, high / delta)) };
  else if (low > 0 || high < 0)
    t->max = -1;
}

static void
add_segment (Pen *pen, FfPoint from, FfPoint to)
{
  cairo_t *cr = pen->picture->cr;
  FfPoint delta = { to.x - from.x, to.y - from.y };
  FfRange t = { 0, 1 };

  clip_axis (from.x, delta.x, pen->picture->view->width, &t);
  clip_axis (from.y, delta.y, pen->picture->view->height, &t);
  if (t.min > t.max)
    return;

  if (t.min > 0 || !cairo_has_current_point (cr))
    cairo_move_to (cr, from.x + t.min * delta.x, from.y + t.min * delta.y);
  cairo_line_to (cr, from.x + t.max * delta.x, from.y + t.max * delta.y);

  if (++pen->n_segments % SEGMENTS_PER_STROKE == 0)
    cairo_stroke (cr);
}

static void
pen_line_to (Pen *pen, FfPlace place, double shortest)
{
  const FfView *view = pen->picture->view;
  FfPoint to = ff_projection_to_screen (view, place);
  double wrap = view->scale * round ((to.x - pen->at.x) / view->scale);

  if (fabs (to.x - pen->at.x) + fabs (to.y - pen->at.y) < shortest)
    return;

  /* Where the world's two ends meet, the line leaves by one and comes back by the other. */
  if (wrap != 0)
    {
      add_segment (pen, pen->at, (FfPoint){ to.x - wrap, to.y });
      cairo_stroke (pen->picture->cr);
      pen->at.x += wrap;
    }

  add_segment (pen, pen->at, to);
  pen->at = to;
}

static void
pen_walk (Pen *pen, const FfStop *from, const FfStop *to, gboolean is_last)
{
  guint n_pieces = (guint) CLAMP ((to->metres - from->metres) / METRES_PER_PIECE, 1, MAX_PIECES);

  for (guint piece = 1; piece <= n_pieces; piece++)
    pen_line_to (pen, ff_place_between (from->place, to->place, (double) piece / n_pieces),
                 is_last ? 0 : SHORTEST_SEGMENT);
}

/* From @first through @n_between stops to @last. */
static void
draw_way (const FfMapPicture *picture,
          const FfStop *first,
          const FfStop *between,
          guint n_between,
          const FfStop *last)
{
  Pen pen = { picture, ff_projection_to_screen (picture->view, first->place) };

  for (guint i = 0; i < n_between; first = &between[i++])
    pen_walk (&pen, first, &between[i], FALSE);
  pen_walk (&pen, first, last, TRUE);
  cairo_stroke (picture->cr);
}

static void
draw_start (const FfMapPicture *picture, FfPlace place, FfColor color)
{
  FfPoint at = ff_projection_to_screen (picture->view, place);

  if (!ff_view_shows (picture->view, at, CLIP_MARGIN))
    return;

  ff_paint_circle (picture->cr, at, 4.5);
  ff_paint_set_color (picture->cr, picture->palette.ground, 1);
  cairo_fill_preserve (picture->cr);
  ff_paint_set_color (picture->cr, color, 1);
  cairo_stroke (picture->cr);
}

static void
draw_route (const FfMapPicture *picture, const FfPlan *plan, guint pacman, gboolean ahead)
{
  FfRoute route = ff_plan_get_route (plan, pacman);
  FfMoment moment = ff_playback_get_moment (picture->playback, ff_plan_get_scene (plan), pacman);
  FfStop here = { .place = moment.place, .metres = moment.metres };
  guint n_left = route.n_stops - 1 - moment.n_meals;
  FfColor color = ff_color_nth (pacman);

  if (ahead && n_left > 0)
    {
      ff_paint_set_color (picture->cr,
                          ff_color_mix (picture->palette.ground, color, AHEAD_STRENGTH), 1);
      draw_way (picture, &here, &route.stops[moment.n_meals + 1], n_left - 1,
                &route.stops[route.n_stops - 1]);
    }
  else if (!ahead && moment.metres > 0)
    {
      ff_paint_set_color (picture->cr, color, 1);
      draw_way (picture, route.stops, &route.stops[1], moment.n_meals, &here);
      draw_start (picture, route.stops->place, color);
    }
}

void
ff_map_draw_routes (const FfMapPicture *picture)
{
  const FfPlan *plan = ff_playback_get_plan (picture->playback);
  cairo_t *cr = picture->cr;
  gboolean crowded;

  if (plan == NULL)
    return;

  crowded = ff_scene_count (ff_plan_get_scene (plan), FF_KIND_FRUIT) > CROWD;
  cairo_save (cr);
  cairo_set_line_cap (cr, crowded ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, crowded ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_ROUND);

  cairo_set_line_width (cr, AHEAD_WIDTH);
  for (guint pacman = 0; !crowded && pacman < ff_plan_count_routes (plan); pacman++)
    draw_route (picture, plan, pacman, TRUE);

  cairo_set_line_width (cr, crowded ? AHEAD_WIDTH : TRAIL_WIDTH);
  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    draw_route (picture, plan, pacman, FALSE);

  cairo_restore (cr);
}
