#include "pages/grids/ff-grids-renderer.h"

#include "widgets/board/ff-ball.h"
#include "widgets/canvas/ff-animation.h"

#define DOT_SIZE 0.52 /* of a ball that fills a cell */
#define SOCKET_RADIUS 0.12
#define HOLE_RADIUS 0.42
#define DOT_SECONDS 0.18
#define SQUARE_DELAY 0.08
#define SQUARE_SECONDS 0.3

typedef struct
{
  const FfGridsPosition *position;
  const FfDrawContext *context;
  double dot_progress, square_progress; /* of the last move */
} Frame;

static gboolean
has_corner (FfCell square, FfCell dot)
{
  FfCell offset = ff_cell_step (dot, square, -1);

  return offset.column >= 0 && offset.column <= 1 && offset.row >= 0 && offset.row <= 1;
}

/* At @size 1 the square reaches its dots. @strength is 1 for a square that is won, and less for a
 * preview. */
static void
draw_square (const Frame *self, FfCell square, FfGridsPlayer owner, double size, double strength)
{
  const FfDrawContext *context = self->context;
  FfColor color = ff_ball_get_color (owner);
  FfPoint centre = { square.column + 1, square.row + 1 };
  FfRect rect = { centre.x - size / 2, centre.y - size / 2, size, size };

  if (size <= 0)
    return;

  ff_paint_rounded (context->cr, ff_draw_context_snap_rect (context, rect),
                    size * (1 - size) * context->view->scale / 2);
  ff_paint_set_color (context->cr, ff_color_mix (context->palette.panel, color, 0.4 * strength), 1);
  cairo_fill (context->cr);

  ff_paint_set_color (context->cr, ff_color_mix (context->palette.panel, color, strength), 1);
  ff_ball_draw_mark (context->cr, ff_view_to_screen (context->view, centre),
                     0.42 * size * context->view->scale, owner);
}

static void
draw_squares (const Frame *self)
{
  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    {
      FfCell square = ff_position_get_cell (&self->position->base, i);
      FfGridsPlayer owner = ff_grids_get_square (self->position, square);

      if (owner != FF_GRIDS_NOBODY)
        draw_square (self, square, owner,
                     has_corner (square, self->position->last) ? self->square_progress : 1, 1);
    }
}

/* Adds the first @reach of the line, from 0 to 1, to the path. */
static void
add_line (const Frame *self, FfCell start, FfCell end, double reach)
{
  FfPoint from = ff_draw_context_locate (self->context, start),
          to = ff_draw_context_locate (self->context, end);

  cairo_move_to (self->context->cr, from.x, from.y);
  cairo_line_to (self->context->cr, from.x + (to.x - from.x) * reach,
                 from.y + (to.y - from.y) * reach);
}

/* Adds a line to @dot from each neighbour that is taken. */
static void
add_lines_to (const Frame *self, FfCell dot, double reach)
{
  for (guint side = 0; side < G_N_ELEMENTS (FF_SIDES); side++)
    {
      FfCell other = ff_cell_step (dot, FF_SIDES[side], 1);

      if (ff_grids_is_taken (self->position, other))
        add_line (self, other, dot, reach);
    }
}

static void
stroke_lines (const Frame *self, double strength)
{
  const FfDrawContext *context = self->context;

  ff_draw_context_stroke (
      context, ff_color_mix (context->palette.panel, context->palette.dim_foreground, strength), 1,
      MAX (0.06 * context->view->scale, 1));
}

static gboolean
was_taken_before (const Frame *self, FfCell dot)
{
  return ff_grids_is_taken (self->position, dot) && !ff_cell_equal (dot, self->position->last);
}

static void
draw_lines (const Frame *self)
{
  static const FfCell onward[] = { { 1, 0 }, { 0, 1 } };

  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    for (guint way = 0; way < G_N_ELEMENTS (onward); way++)
      {
        FfCell dot = ff_position_get_cell (&self->position->base, i);
        FfCell next = ff_cell_step (dot, onward[way], 1);

        if (was_taken_before (self, dot) && was_taken_before (self, next))
          add_line (self, dot, next, 1);
      }

  add_lines_to (self, self->position->last, self->dot_progress);
  stroke_lines (self, 1);
}

/* The faint grid, which stops short of holes. */
static void
draw_grid (const Frame *self)
{
  const FfDrawContext *context = self->context;

  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    {
      FfCell dot = ff_position_get_cell (&self->position->base, i);
      FfPoint at = ff_draw_context_locate (context, dot);

      if (!ff_grids_has_dot (self->position, dot))
        continue;
      if (ff_grids_has_dot (self->position, (FfCell){ dot.column + 1, dot.row }))
        cairo_rectangle (context->cr, at.x, floor (at.y), context->view->scale, 1);
      if (ff_grids_has_dot (self->position, (FfCell){ dot.column, dot.row + 1 }))
        cairo_rectangle (context->cr, floor (at.x), at.y, 1, context->view->scale);
    }
  ff_paint_set_color (context->cr, context->palette.tile, 1);
  cairo_fill (context->cr);
}

/* Adds a circle at @dot to the path. @radius is in cells. */
static void
add_circle (const Frame *self, FfCell dot, double radius)
{
  const FfDrawContext *context = self->context;

  ff_paint_circle (context->cr, ff_draw_context_locate (context, dot),
                   radius * context->view->scale *
                       ff_draw_context_get_intro_scale (context, ff_cell_get_centre (dot)));
}

/* A hole is cut through the panel, so that the background shows. */
static void
draw_holes (const Frame *self)
{
  const FfDrawContext *context = self->context;

  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    if (self->position->dots[i] == FF_GRIDS_HOLE)
      add_circle (self, ff_position_get_cell (&self->position->base, i), HOLE_RADIUS);
  ff_paint_set_color (context->cr, context->palette.background, 1);
  cairo_fill_preserve (context->cr);
  ff_draw_context_stroke (context, context->palette.dim_foreground,
                          context->palette.is_high_contrast ? 1 : 0.45, 1);
}

static void
draw_sockets (const Frame *self)
{
  const FfDrawContext *context = self->context;

  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    if (self->position->dots[i] != FF_GRIDS_HOLE)
      add_circle (self, ff_position_get_cell (&self->position->base, i), SOCKET_RADIUS);
  ff_paint_set_color (
      context->cr, ff_color_mix (context->palette.tile, context->palette.dim_foreground, 0.6), 1);
  cairo_fill (context->cr);
}

static void
draw_dots (const Frame *self)
{
  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    {
      FfCell dot = ff_position_get_cell (&self->position->base, i);
      FfGridsPlayer owner = ff_grids_get_dot (self->position, dot);
      double growth = ff_cell_equal (dot, self->position->last)
                          ? adw_easing_ease (ADW_EASE_OUT_BACK, self->dot_progress)
                          : 1;

      if (ff_grids_is_taken (self->position, dot))
        ff_draw_context_draw_ball (self->context, ff_cell_get_centre (dot),
                                   owner == FF_GRIDS_NEUTRAL ? FF_BALL_UNKNOWN : (int) owner,
                                   DOT_SIZE * growth);
    }
}

static void
mark_last_move (const Frame *self)
{
  const FfDrawContext *context = self->context;

  if (self->position->n_picked == 0)
    return;

  ff_paint_circle (context->cr, ff_draw_context_locate (self->context, self->position->last),
                   0.3 * context->view->scale);
  ff_draw_context_stroke (context, context->palette.foreground, self->dot_progress,
                          MAX (0.04 * context->view->scale, 1));
}

static void
preview_squares (const Frame *self, FfCell target)
{
  FfCell squares[FF_GRIDS_CORNERS];
  int n_squares = ff_grids_find_wins (self->position, target, squares);

  for (int i = 0; i < n_squares; i++)
    draw_square (self, squares[i], ff_grids_get_mover (self->position), 0.8, 0.5);

  add_lines_to (self, target, 1);
  stroke_lines (self, 0.35);
}

static void
preview_dot (const Frame *self, FfCell target)
{
  const FfDrawContext *context = self->context;
  FfRect box = ff_draw_context_snap_rect (context, ff_cell_get_rect (target, 0));

  /* Clip to the cell, or Cairo would allocate a group as large as the window. */
  cairo_save (context->cr);
  cairo_rectangle (context->cr, box.x, box.y, box.width, box.height);
  cairo_clip (context->cr);
  cairo_push_group (context->cr);
  ff_draw_context_draw_ball (context, ff_cell_get_centre (target),
                             ff_grids_get_mover (self->position), DOT_SIZE);
  cairo_pop_group_to_source (context->cr);
  cairo_paint_with_alpha (context->cr, 0.6);
  cairo_restore (context->cr);
}

double
ff_grids_renderer_get_seconds (const FfGridsPosition *position)
{
  return position->n_picked > 0 ? SQUARE_DELAY + SQUARE_SECONDS : 0;
}

void
ff_grids_renderer_draw (const FfGridsPosition *position,
                        const FfDrawContext *context,
                        double time,
                        FfCell target)
{
  const Frame frame = {
    position,
    context,
    ff_animation_phase (time, 0, DOT_SECONDS),
    adw_easing_ease (ADW_EASE_OUT_CUBIC, ff_animation_phase (time, SQUARE_DELAY, SQUARE_SECONDS)),
  };
  gboolean previews = ff_grids_is_free (position, target);

  draw_grid (&frame);
  draw_holes (&frame);
  draw_sockets (&frame);
  draw_squares (&frame);
  if (previews)
    preview_squares (&frame, target);
  draw_lines (&frame);
  draw_dots (&frame);
  mark_last_move (&frame);
  if (previews)
    preview_dot (&frame, target);
}
