#include "pages/grids/ff-grids-picture.h"

#include "widgets/board/ff-ball.h"
#include "widgets/canvas/ff-motion.h"

#define DOT_SIZE 0.52 /* of a ball that fills a cell */
#define DOT_SECONDS 0.18
#define SQUARE_DELAY 0.08
#define SQUARE_SECONDS 0.3

typedef struct
{
  const FfGridsPosition *position;
  const FfEasel *easel;
  double dot_progress, square_progress; /* of the last move */
} Picture;

static gboolean
has_corner (FfCell square, FfCell dot)
{
  FfCell offset = ff_cell_step (dot, square, -1);

  return offset.column >= 0 && offset.column <= 1 && offset.row >= 0 && offset.row <= 1;
}

/* At @size 1 it reaches its dots, and at @strength 1 it is won. */
static void
draw_square (const Picture *self, FfCell square, FfGridsPlayer owner, double size, double strength)
{
  const FfEasel *easel = self->easel;
  FfColor color = ff_ball_get_color (owner);
  FfPoint centre = { square.column + 1, square.row + 1 };
  FfRect rect = { centre.x - size / 2, centre.y - size / 2, size, size };

  if (size <= 0)
    return;

  ff_paint_rounded (easel->cr, ff_easel_frame (easel, rect),
                    size * (1 - size) * easel->view->scale / 2);
  ff_paint_set_color (easel->cr, ff_color_mix (easel->palette.tray, color, 0.4 * strength), 1);
  cairo_fill (easel->cr);

  ff_paint_set_color (easel->cr, ff_color_mix (easel->palette.tray, color, strength), 1);
  ff_ball_draw_mark (easel->cr, ff_view_to_screen (easel->view, centre),
                     0.42 * size * easel->view->scale, owner);
}

static void
draw_squares (const Picture *self)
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

/* At @reach 1 it arrives. */
static void
add_line (const Picture *self, FfCell start, FfCell end, double reach)
{
  FfPoint from = ff_easel_locate (self->easel, start), to = ff_easel_locate (self->easel, end);

  cairo_move_to (self->easel->cr, from.x, from.y);
  cairo_line_to (self->easel->cr, from.x + (to.x - from.x) * reach,
                 from.y + (to.y - from.y) * reach);
}

/* From each taken neighbour. */
static void
add_lines_to (const Picture *self, FfCell dot, double reach)
{
  for (guint side = 0; side < G_N_ELEMENTS (FF_SIDES); side++)
    {
      FfCell other = ff_cell_step (dot, FF_SIDES[side], 1);

      if (ff_grids_get_dot (self->position, other) != FF_GRIDS_NOBODY)
        add_line (self, other, dot, reach);
    }
}

static void
stroke_lines (const Picture *self, double strength)
{
  const FfEasel *easel = self->easel;

  ff_paint_set_color (easel->cr,
                      ff_color_mix (easel->palette.tray, easel->palette.faint_ink, strength), 1);
  cairo_set_line_width (easel->cr, MAX (0.06 * easel->view->scale, 1));
  cairo_stroke (easel->cr);
}

static gboolean
was_taken_before (const Picture *self, FfCell dot)
{
  return ff_grids_get_dot (self->position, dot) != FF_GRIDS_NOBODY &&
         !ff_cell_equal (dot, self->position->last);
}

static void
draw_lines (const Picture *self)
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

/* The faint grid, and on it a socket for each dot. */
static void
draw_sockets (const Picture *self)
{
  const FfEasel *easel = self->easel;
  const FfPosition *size = &self->position->base;

  for (int i = 0; i < MAX (size->rows, size->columns); i++)
    {
      FfPoint corner = ff_easel_locate (self->easel, (FfCell){ 0, 0 });
      FfPoint far = ff_easel_locate (self->easel, (FfCell){ size->columns - 1, size->rows - 1 });
      FfPoint near = ff_easel_locate (
          self->easel, (FfCell){ MIN (i, size->columns - 1), MIN (i, size->rows - 1) });

      cairo_rectangle (easel->cr, corner.x, floor (near.y), far.x - corner.x, 1);
      cairo_rectangle (easel->cr, floor (near.x), corner.y, 1, far.y - corner.y);
    }
  ff_paint_set_color (easel->cr, easel->palette.tile, 1);
  cairo_fill (easel->cr);

  for (int i = 0; i < ff_position_count_cells (size); i++)
    {
      FfCell dot = ff_position_get_cell (size, i);

      ff_paint_circle (easel->cr, ff_easel_locate (self->easel, dot),
                       0.12 * easel->view->scale *
                           ff_easel_get_entrance (easel, ff_cell_get_centre (dot)));
    }
  ff_paint_set_color (easel->cr, ff_color_mix (easel->palette.tile, easel->palette.faint_ink, 0.6),
                      1);
  cairo_fill (easel->cr);
}

static void
draw_dots (const Picture *self)
{
  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    {
      FfCell dot = ff_position_get_cell (&self->position->base, i);
      FfGridsPlayer owner = ff_grids_get_dot (self->position, dot);
      double growth = ff_cell_equal (dot, self->position->last)
                          ? adw_easing_ease (ADW_EASE_OUT_BACK, self->dot_progress)
                          : 1;

      if (owner != FF_GRIDS_NOBODY)
        ff_easel_draw_ball (self->easel, ff_cell_get_centre (dot), owner, DOT_SIZE * growth);
    }
}

static void
mark_last_move (const Picture *self)
{
  const FfEasel *easel = self->easel;

  if (self->position->n_picked == 0)
    return;

  ff_paint_circle (easel->cr, ff_easel_locate (self->easel, self->position->last),
                   0.3 * easel->view->scale);
  ff_paint_set_color (easel->cr, easel->palette.ink, self->dot_progress);
  cairo_set_line_width (easel->cr, MAX (0.04 * easel->view->scale, 1));
  cairo_stroke (easel->cr);
}

static void
preview_squares (const Picture *self, FfCell aim)
{
  FfCell squares[FF_GRIDS_CORNERS];
  int n_squares = ff_grids_find_wins (self->position, aim, squares);

  for (int i = 0; i < n_squares; i++)
    draw_square (self, squares[i], ff_grids_get_mover (self->position), 0.8, 0.5);

  add_lines_to (self, aim, 1);
  stroke_lines (self, 0.35);
}

static void
preview_dot (const Picture *self, FfCell aim)
{
  const FfEasel *easel = self->easel;
  FfRect box = ff_easel_frame (easel, ff_cell_get_rect (aim, 0));

  /* Or the group would be as large as the window. */
  cairo_save (easel->cr);
  cairo_rectangle (easel->cr, box.x, box.y, box.width, box.height);
  cairo_clip (easel->cr);
  cairo_push_group (easel->cr);
  ff_easel_draw_ball (easel, ff_cell_get_centre (aim), ff_grids_get_mover (self->position),
                      DOT_SIZE);
  cairo_pop_group_to_source (easel->cr);
  cairo_paint_with_alpha (easel->cr, 0.6);
  cairo_restore (easel->cr);
}

double
ff_grids_picture_get_seconds (const FfGridsPosition *position)
{
  return position->n_picked > 0 ? SQUARE_DELAY + SQUARE_SECONDS : 0;
}

void
ff_grids_picture_draw (const FfGridsPosition *position,
                       const FfEasel *easel,
                       double time,
                       FfCell aim)
{
  const Picture picture = {
    position,
    easel,
    ff_motion_phase (time, 0, DOT_SECONDS),
    adw_easing_ease (ADW_EASE_OUT_CUBIC, ff_motion_phase (time, SQUARE_DELAY, SQUARE_SECONDS)),
  };
  gboolean previews = ff_position_contains (&position->base, aim) &&
                      ff_grids_get_dot (position, aim) == FF_GRIDS_NOBODY;

  draw_sockets (&picture);
  draw_squares (&picture);
  if (previews)
    preview_squares (&picture, aim);
  draw_lines (&picture);
  draw_dots (&picture);
  mark_last_move (&picture);
  if (previews)
    preview_dot (&picture, aim);
}
