/* Each pacman's trail, and faintly the way still ahead of it. */

#include "geo/ff-mercator.h"
#include "pages/pacman/render/ff-map-picture.h"
#include "pages/pacman/render/ff-pen.h"

#include <math.h>

#define TRAIL_WIDTH 3.5
#define AHEAD_WIDTH 1.5
#define AHEAD_STRENGTH 0.55
#define CASING_WIDTH 1.0 /* on each side */
#define START_RADIUS 4.5

/* With more fruit in view than these: lines are written as pixels, on a screen and on paper; they
 * are hairlines; and on a screen they are coarse, with no way ahead. */
#define MAX_STROKED 250
#define MAX_STROKED_IN_EXPORT 20000
#define MAX_BOLD 1500
#define MAX_DETAILED 20000

/* A long way is curved on the map, so it is drawn in pieces. Sizes are in pixels. */
#define METRES_PER_PIECE 20000
#define MAX_PIECES 64
#define MIN_PIECE 24
#define MIN_SEGMENT 2.5
#define MIN_COARSE_SEGMENT 7

typedef struct
{
  const FfStop *stop;
  FfPoint at;
} Corner;

/* Stops @from to @to of a route, where @here takes the place of the first or of the last. */
typedef struct
{
  FfRoute route;
  const FfPoint *world;
  guint from, to, index_of_here;
  FfStop here;
  double shortest;
} Way;

static inline Corner
get_corner (const FfView *view, const Way *way, guint index)
{
  if (index == way->index_of_here)
    return (Corner){ &way->here, ff_projection_to_screen (view, way->here.location) };
  return (Corner){ &way->route.stops[index],
                   ff_projection_world_to_screen (view, way->world[index]) };
}

static void
follow_curve (FfPen *pen, Corner from, Corner to, double length)
{
  const double by_metres = (to.stop->metres - from.stop->metres) / METRES_PER_PIECE;
  const int n_pieces = (int) MIN (MIN (by_metres, length / MIN_PIECE), MAX_PIECES);

  for (int piece = 1; piece < n_pieces; piece++)
    {
      const FfGpsLocation location = ff_gps_location_between (
          from.stop->location, to.stop->location, (double) piece / n_pieces);

      ff_pen_line_to (pen, ff_projection_to_screen (pen->view, location));
    }
}

static void
draw_way (FfPen *pen, const Way *way, double width, FfColor color)
{
  Corner last = get_corner (pen->view, way, way->from);

  ff_pen_put_down (pen, last.at, width, color);
  for (guint i = way->from + 1; i <= way->to; i++)
    {
      const Corner next = get_corner (pen->view, way, i);
      const double length = fabs (next.at.x - last.at.x) + fabs (next.at.y - last.at.y);

      /* A curve bulges by less than it is long. */
      if (!ff_view_may_show_between (pen->view, last.at, next.at, length + width))
        pen->at = next.at;
      else if (length < way->shortest && i < way->to)
        continue;
      else
        {
          if (length >= 2 * MIN_PIECE)
            follow_curve (pen, last, next, length);
          ff_pen_line_to (pen, next.at);
        }
      last = next;
    }
  ff_pen_lift (pen);
}

static FfMoment
get_moment (const FfMapPicture *picture, guint pacman)
{
  return ff_playback_get_moment (picture->playback, ff_editor_get_scene (picture->editor), pacman);
}

static void
draw_route (const FfMapPicture *picture, FfPen *pen, guint pacman, gboolean is_ahead)
{
  const FfRoute route = ff_plan_get_route (ff_playback_get_plan (picture->playback), pacman);
  const FfMoment moment = get_moment (picture, pacman);
  const gboolean is_coarse = picture->crowd > MAX_DETAILED && !picture->is_for_export;
  const guint here = moment.n_meals + !is_ahead;
  const Way way = { route,
                    ff_map_cache_get_stops (picture->cache, pacman),
                    is_ahead ? here : 0,
                    is_ahead ? route.n_stops - 1 : here,
                    here,
                    { .location = moment.location, .metres = moment.metres },
                    is_coarse ? MIN_COARSE_SEGMENT : MIN_SEGMENT };
  const gboolean is_bold = picture->crowd <= MAX_BOLD;
  const gboolean is_cased = (picture->background != NULL || picture->palette.is_high_contrast) &&
                            picture->crowd <= FF_MAP_MAX_CASED;
  const double width =
      is_ahead ? (is_bold ? AHEAD_WIDTH : 1) : (is_bold ? TRAIL_WIDTH : AHEAD_WIDTH);
  const FfColor color = ff_color_nth (pacman);

  if (is_ahead ? is_coarse : moment.metres == 0)
    return;

  if (is_cased)
    draw_way (pen, &way, width + (is_ahead ? 1.4 : 2) * CASING_WIDTH, FF_MAP_CASING);
  draw_way (pen, &way, width,
            is_ahead && !is_cased ? ff_color_mix (picture->palette.ground, color, AHEAD_STRENGTH)
                                  : color);
}

static void
draw_start (const FfMapPicture *picture, const FfPlan *plan, guint pacman)
{
  const FfPoint at =
      ff_projection_to_screen (picture->view, ff_plan_get_route (plan, pacman).stops->location);

  if (get_moment (picture, pacman).metres == 0 ||
      !ff_view_shows (picture->view, at, 2 * START_RADIUS))
    return;

  ff_paint_circle (picture->cr, at, START_RADIUS);
  ff_paint_set_color (picture->cr, picture->palette.ground, 1);
  cairo_fill_preserve (picture->cr);
  ff_paint_set_color (picture->cr, ff_color_nth (pacman), 1);
  cairo_set_line_width (picture->cr, picture->crowd <= MAX_BOLD ? TRAIL_WIDTH : AHEAD_WIDTH);
  cairo_stroke (picture->cr);
}

static void
draw_lines (const FfMapPicture *picture, const FfRaster *raster, guint n_routes)
{
  FfPen pen = { picture->view, picture->cr, raster };

  for (int is_ahead = TRUE; is_ahead >= FALSE; is_ahead--)
    for (guint pacman = 0; pacman < n_routes; pacman++)
      draw_route (picture, &pen, pacman, is_ahead);
}

void
ff_map_draw_routes (const FfMapPicture *picture)
{
  FfPlan *plan = ff_playback_get_plan (picture->playback);
  cairo_t *cr = picture->cr;
  FfRaster raster;

  ff_map_cache_set_plan (picture->cache, plan);
  if (plan == NULL)
    return;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (picture->crowd <= (picture->is_for_export ? MAX_STROKED_IN_EXPORT : MAX_STROKED))
    draw_lines (picture, NULL, ff_plan_count_routes (plan));
  else
    {
      raster = ff_raster_begin (cr, picture->view, picture->scale_factor);
      draw_lines (picture, &raster, ff_plan_count_routes (plan));
      ff_raster_end (&raster);
    }

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    draw_start (picture, plan, pacman);
  cairo_restore (cr);
}
