/* The routes: each pacman's trail so far, and more faintly the part still ahead. A highlighted
 * route is bold throughout and has arrows, and the others are dimmed. O(stops). */

#include "pages/pacman/render/ff-map-layers.h"
#include "pages/pacman/render/ff-raster.h"

#define TRAIL_WIDTH 3.5
#define AHEAD_WIDTH 1.5
#define AHEAD_ALPHA 0.55
#define CASING_WIDTH 1.0 /* on each side */
#define START_RADIUS 4.5
#define HIGHLIGHT_WIDTH 1.2 /* in addition */
#define DIMMED_ALPHA 0.35

#define ARROW_LENGTH 14
#define MIN_ARROWED 20
#define ARROW_FRACTION 0.56 /* past the middle, so that the arrows there and back do not meet */

/* Levels of detail, by the number of fruit in view. */
#define MAX_STROKED 250 /* with more, lines are rasterized here instead of by Cairo */
#define MAX_STROKED_IN_EXPORT 20000
#define MAX_BOLD 1500      /* with more, lines are thin */
#define MAX_DETAILED 20000 /* with more, the screen shows coarse trails and nothing ahead */

#define CLIP_MARGIN 10
#define LEGS_PER_BLOCK 16

/* Cairo is very slow on one long path that crosses itself. Opaque colours hide the joins. */
#define SEGMENTS_PER_STROKE 64

/* A great circle is curved on the map, so a long leg is drawn in pieces. Minimums are in pixels. */
#define METRES_PER_PIECE 20000
#define MAX_PIECES 64
#define MIN_PIECE 24
#define MIN_SEGMENT 2.5
#define MIN_COARSE_SEGMENT 7

/* A line that is being drawn from point to point, in pixels, and clipped to the view. */
typedef struct
{
  const FfView *view;
  cairo_t *cr;
  const FfRaster *raster; /* if not NULL, it is drawn on instead of @cr */

  double width;
  FfRasterColor color;
  FfPoint at;  /* the last point that was given */
  FfPoint end; /* the last point of Cairo's path */
  guint n_segments;
} Polyline;

static void
flush (Polyline *self)
{
  if (self->raster == NULL)
    cairo_stroke (self->cr);
}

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

/* Liang–Barsky line clipping, O(1). Cairo cannot hold the coordinates of a far end at high zoom. */
static void
add_segment (Polyline *self, FfPoint from, FfPoint to)
{
  const FfPoint delta = { to.x - from.x, to.y - from.y };
  FfRange t = { 0, 1 };

  if (!ff_view_shows (self->view, from, CLIP_MARGIN) ||
      !ff_view_shows (self->view, to, CLIP_MARGIN))
    {
      clip_axis (from.x, delta.x, self->view->width, &t);
      clip_axis (from.y, delta.y, self->view->height, &t);
      if (t.min > t.max)
        return;
      to = (FfPoint){ from.x + t.max * delta.x, from.y + t.max * delta.y };
      from = (FfPoint){ from.x + t.min * delta.x, from.y + t.min * delta.y };
    }

  if (self->raster != NULL)
    {
      ff_raster_draw_line (self->raster, from, to, self->width, self->color);
      return;
    }

  if (from.x != self->end.x || from.y != self->end.y || !cairo_has_current_point (self->cr))
    cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
  self->end = to;
  if (++self->n_segments % SEGMENTS_PER_STROKE == 0)
    cairo_stroke (self->cr);
}

static void
line_to (Polyline *self, FfPoint to)
{
  /* A line that crosses the seam of the world leaves by one side and comes back by the other. */
  if (fabs (to.x - self->at.x) > self->view->scale / 2)
    {
      const double wrap = copysign (self->view->scale, to.x - self->at.x);

      add_segment (self, self->at, (FfPoint){ to.x - wrap, to.y });
      flush (self);
      self->at.x += wrap;
    }

  add_segment (self, self->at, to);
  self->at = to;
}

typedef struct
{
  const FfStop *stop;
  FfPoint at;
} Vertex;

/* Stops @from to @to of a route. The pacman's present position, @here, replaces the first or the
 * last of them. */
typedef struct
{
  FfRoute route;
  const FfPoint *world;
  const double *block_radii;
  guint from, to, index_of_here;
  FfStop here;
  double min_segment;
} Section;

static inline Vertex
get_vertex (const FfView *view, const Section *section, guint index)
{
  if (index == section->index_of_here)
    return (Vertex){ &section->here, ff_projection_to_screen (view, section->here.location) };
  return (Vertex){ &section->route.stops[index],
                   ff_projection_world_to_screen (view, section->world[index]) };
}

static void
follow_great_circle (Polyline *line, Vertex from, Vertex to, double length)
{
  const double by_metres = (to.stop->metres - from.stop->metres) / METRES_PER_PIECE;
  const int n_pieces = (int) MIN (MIN (by_metres, length / MIN_PIECE), MAX_PIECES);

  for (int piece = 1; piece < n_pieces; piece++)
    {
      const FfGpsLocation location = ff_gps_location_between (
          from.stop->location, to.stop->location, (double) piece / n_pieces);

      line_to (line, ff_projection_to_screen (line->view, location));
    }
}

/* A radius is the greatest Manhattan distance from the block's first stop to one of its others. */
double *
ff_route_layer_measure_blocks (const FfPoint *world, guint n_stops)
{
  double *radii = g_new0 (double, n_stops / LEGS_PER_BLOCK + 1);

  for (guint i = 1; i < n_stops; i++)
    {
      const gsize block = (i - 1) / LEGS_PER_BLOCK;
      const FfPoint first = world[block * LEGS_PER_BLOCK];

      radii[block] = fmax (radii[block], fabs (world[i].x - first.x) + fabs (world[i].y - first.y));
    }

  return radii;
}

/* Whether a whole block begins at stop @index, and none of it shows. A leg is at most two radii
 * long, and curves out by less than its length. */
static inline gboolean
can_skip_block (const Polyline *line, const Section *section, guint index)
{
  return index % LEGS_PER_BLOCK == 0 && index > section->from &&
         index + LEGS_PER_BLOCK < section->to &&
         !ff_view_shows (line->view, get_vertex (line->view, section, index).at,
                         3 * section->block_radii[index / LEGS_PER_BLOCK] * line->view->scale +
                             section->min_segment + line->width);
}

/* Simplifies by radial distance, in O(stops): a stop is skipped if it is within min_segment of the
 * last one drawn. The first and last are always kept. */
static void
draw_section (Polyline *line, const Section *section, double width, FfColor color)
{
  Vertex last = get_vertex (line->view, section, section->from);

  *line = (Polyline){ line->view, line->cr, line->raster, width, ff_raster_color_new (color, 1),
                      last.at };
  ff_paint_set_color (line->cr, color, 1);
  cairo_set_line_width (line->cr, width);
  for (guint i = section->from + 1; i <= section->to; i++)
    {
      Vertex next;
      double length;

      while (can_skip_block (line, section, i - 1))
        {
          i += LEGS_PER_BLOCK;
          last = get_vertex (line->view, section, i - 1);
          line->at = last.at;
        }

      next = get_vertex (line->view, section, i);
      length = fabs (next.at.x - last.at.x) + fabs (next.at.y - last.at.y);

      /* A leg curves out by less than its length, so that is a safe margin for skipping it. */
      if (!ff_view_may_show_between (line->view, last.at, next.at, length + width))
        line->at = next.at;
      else if (length < section->min_segment && i < section->to)
        continue;
      else
        {
          if (length >= 2 * MIN_PIECE)
            follow_great_circle (line, last, next, length);
          line_to (line, next.at);
        }
      last = next;
    }
  flush (line);
}

typedef struct
{
  double width, casing_width;
  FfColor color;
} Stroke;

static FfColor
get_casing (const FfMapContext *context)
{
  return context->frame->is_sheet ? context->palette.background : FF_MAP_CASING;
}

static gboolean
is_dimmed (const FfMapContext *context, guint pacman)
{
  return context->highlighted != FF_NO_PACMAN && pacman != context->highlighted;
}

static FfColor
get_color (const FfMapContext *context, guint pacman)
{
  const FfColor color = ff_map_context_get_route_color (context, pacman);

  return is_dimmed (context, pacman)
             ? ff_color_mix (context->palette.background, color, DIMMED_ALPHA)
             : color;
}

static Stroke
choose_stroke (const FfMapContext *context, guint pacman, gboolean is_ahead)
{
  const gboolean is_bold = context->n_visible <= MAX_BOLD;
  const gboolean is_cased =
      (context->frame->background != NULL || context->palette.is_high_contrast) &&
      context->n_visible <= FF_MAP_MAX_CASED;
  const double width =
      is_ahead ? (is_bold ? AHEAD_WIDTH : 1) : (is_bold ? TRAIL_WIDTH : AHEAD_WIDTH);
  const FfColor color = get_color (context, pacman);

  if (context->frame->is_sheet)
    return is_bold ? (Stroke){ width + HIGHLIGHT_WIDTH / 2, CASING_WIDTH, color }
                   : (Stroke){ width / 2, 0, color };
  if (pacman == context->highlighted)
    return (Stroke){ width + HIGHLIGHT_WIDTH, context->n_visible <= MAX_DETAILED ? CASING_WIDTH : 0,
                     color };
  if (is_dimmed (context, pacman))
    return (Stroke){ MIN (width, AHEAD_WIDTH), 0, color };
  if (is_cased)
    return (Stroke){ width, (is_ahead ? 0.7 : 1) * CASING_WIDTH, color };
  return (Stroke){ width, 0,
                   is_ahead ? ff_color_mix (context->palette.background, color, AHEAD_ALPHA)
                            : color };
}

static void
draw_route (const FfMapContext *context, Polyline *line, guint pacman, gboolean is_ahead)
{
  const FfRoute route = ff_plan_get_route (context->frame->plan, pacman);
  const FfPacmanState state = context->frame->pacmen[pacman].state;
  const gboolean is_coarse = context->n_visible > MAX_DETAILED && !context->is_for_export;
  const guint here = state.stop + !is_ahead;
  const Section section = { route,
                            g_ptr_array_index (context->stops, pacman),
                            g_ptr_array_index (context->block_radii, pacman),
                            is_ahead ? here : 0,
                            is_ahead ? route.n_stops - 1 : here,
                            here,
                            { .location = state.location, .metres = state.metres },
                            is_coarse ? MIN_COARSE_SEGMENT : MIN_SEGMENT };
  const Stroke stroke = choose_stroke (context, pacman, is_ahead);

  if (is_ahead ? is_coarse && pacman != context->highlighted : state.metres == 0)
    return;

  if (stroke.casing_width > 0)
    draw_section (line, &section, stroke.width + 2 * stroke.casing_width, get_casing (context));
  draw_section (line, &section, stroke.width, stroke.color);
}

static void
draw_arrow (const FfMapContext *context, FfGpsLocation from, FfGpsLocation to)
{
  const FfGpsLocation location = ff_gps_location_between (from, to, ARROW_FRACTION);
  const FfPoint at = ff_projection_to_screen (context->view, location);
  cairo_t *cr = context->cr;

  if (!ff_view_shows (context->view, at, ARROW_LENGTH))
    return;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, ff_gps_location_bearing (location, to));
  cairo_move_to (cr, 0, -0.5 * ARROW_LENGTH);
  cairo_line_to (cr, 0.42 * ARROW_LENGTH, 0.5 * ARROW_LENGTH);
  cairo_line_to (cr, 0, 0.3 * ARROW_LENGTH);
  cairo_line_to (cr, -0.42 * ARROW_LENGTH, 0.5 * ARROW_LENGTH);
  cairo_close_path (cr);
  ff_paint_set_color (cr, get_casing (context), 1);
  cairo_set_line_width (cr, 2 * CASING_WIDTH);
  cairo_stroke_preserve (cr);
  ff_paint_set_color (cr, ff_map_context_get_route_color (context, context->highlighted), 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* The highlighted route has an arrow on each piece that is long enough. */
static void
draw_arrows (const FfMapContext *context)
{
  const FfRoute route = ff_plan_get_route (context->frame->plan, context->highlighted);
  const FfPoint *world = g_ptr_array_index (context->stops, context->highlighted);

  for (guint i = 1; i < route.n_stops; i++)
    {
      const FfPoint from = ff_projection_world_to_screen (context->view, world[i - 1]);
      const FfPoint to = ff_projection_world_to_screen (context->view, world[i]);
      const double length = fabs (to.x - from.x) + fabs (to.y - from.y);

      if (ff_view_may_show_between (context->view, from, to, length) &&
          ff_point_distance (from, to) >= MIN_ARROWED + 2 * context->fruit_radius)
        draw_arrow (context, route.stops[i - 1].location, route.stops[i].location);
    }
}

static void
draw_start (const FfMapContext *context, const FfRaster *raster, guint pacman)
{
  const FfRoute route = ff_plan_get_route (context->frame->plan, pacman);
  const FfPoint at = ff_projection_to_screen (context->view, route.stops->location);
  const double width = context->n_visible <= MAX_BOLD ? TRAIL_WIDTH : AHEAD_WIDTH;

  if (context->frame->pacmen[pacman].state.metres == 0 ||
      !ff_view_shows (context->view, at, 2 * START_RADIUS))
    return;

  if (raster != NULL)
    {
      ff_raster_draw_disc (raster, at, START_RADIUS + width / 2,
                           ff_raster_color_new (get_color (context, pacman), 1));
      ff_raster_draw_disc (raster, at, START_RADIUS - width / 2,
                           ff_raster_color_new (context->palette.background, 1));
      return;
    }

  ff_paint_circle (context->cr, at, START_RADIUS);
  ff_paint_set_color (context->cr, context->palette.background, 1);
  cairo_fill_preserve (context->cr);
  ff_paint_set_color (context->cr, get_color (context, pacman), 1);
  cairo_set_line_width (context->cr, width);
  cairo_stroke (context->cr);
}

static void
draw_routes (const FfMapContext *context, const FfRaster *raster, guint n_routes)
{
  Polyline line = { context->view, context->cr, raster };

  for (int is_ahead = TRUE; is_ahead >= FALSE; is_ahead--)
    for (guint pacman = 0; pacman < n_routes && !context->frame->is_sheet; pacman++)
      if (pacman != context->highlighted)
        draw_route (context, &line, pacman, is_ahead);

  if (context->highlighted != FF_NO_PACMAN)
    for (int is_ahead = TRUE; is_ahead >= FALSE; is_ahead--)
      draw_route (context, &line, context->highlighted, is_ahead);

  if (context->highlighted != FF_NO_PACMAN && raster == NULL && context->n_visible <= MAX_BOLD)
    draw_arrows (context);
  for (guint pacman = 0; pacman < n_routes; pacman++)
    draw_start (context, raster, pacman);
}

void
ff_route_layer_draw (const FfMapContext *context)
{
  const FfPlan *plan = context->frame->plan;
  cairo_t *cr = context->cr;
  FfRaster raster;

  if (plan == NULL)
    return;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (context->n_visible <= (context->is_for_export ? MAX_STROKED_IN_EXPORT : MAX_STROKED))
    draw_routes (context, NULL, ff_plan_count_routes (plan));
  else
    {
      raster = ff_raster_begin (cr, context->view, context->scale_factor);
      draw_routes (context, &raster, ff_plan_count_routes (plan));
      ff_raster_end (&raster);
    }
  cairo_restore (cr);
}
