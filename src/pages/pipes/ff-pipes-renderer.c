#include "pages/pipes/ff-pipes-renderer.h"

#include "pages/pipes/ff-piece-art.h"
#include "widgets/canvas/ff-animation.h"

#define STEP_SECONDS 0.09
#define MAX_FLOW_SECONDS 0.9

/* In cells: the rim of the tray, and how much of a piece shows beyond the opposite edge. */
#define RIM 0.14
#define WRAPPED_PART 0.17

static gboolean
is_wet (const FfPipesState *state, int index)
{
  return state->flow.steps[index] != FF_PIPES_DRY;
}

static void
set_state (FfPipesState *state, const FfPosition *position)
{
  state->position = *FF_PIPES_POSITION (position);
  ff_pipes_find_flow (&state->position, &state->flow);
}

void
ff_pipes_renderer_init (FfPipesRenderer *self, const FfPosition *before, const FfPosition *after)
{
  gboolean is_resized =
      !ff_cell_equal (ff_position_get_size (before), ff_position_get_size (after));
  int last_step = 0, n_steps;

  set_state (&self->before, is_resized ? after : before);
  set_state (&self->after, after);

  self->first_step = FF_PIPES_MAX_CELLS;
  for (int i = 0; i < ff_position_count_cells (after); i++)
    if (is_wet (&self->after, i) && !is_wet (&self->before, i))
      {
        self->first_step = MIN (self->first_step, self->after.flow.steps[i]);
        last_step = MAX (last_step, self->after.flow.steps[i]);
      }

  n_steps = MAX (last_step - self->first_step + 1, 0);
  self->pace = MIN (STEP_SECONDS, MAX_FLOW_SECONDS / MAX (n_steps, 1));
  self->seconds = is_resized ? 0 : FF_PIPES_TURN_SECONDS + n_steps * self->pace;
}

static double
get_turn_progress (double time)
{
  return adw_easing_ease (ADW_EASE_OUT_CUBIC, ff_animation_phase (time, 0, FF_PIPES_TURN_SECONDS));
}

/* The side that the water comes in by, on the piece as it is before any turn. */
static int
get_own_inlet (const FfPipesState *state, int index)
{
  return (state->flow.inlets[index] + FF_N_SIDES - state->position.facings[index]) % FF_N_SIDES;
}

static FfPieceLook
get_look (const FfPipesRenderer *self, int index, double time)
{
  const int from = self->before.position.facings[index], to = self->after.position.facings[index];
  const int turn = (to - from + FF_N_SIDES + 1) % FF_N_SIDES - 1; /* the short way round */
  const gboolean was_wet = is_wet (&self->before, index), is_now = is_wet (&self->after, index);
  const double progress = get_turn_progress (time);
  FfPieceLook look = { self->after.position.pieces[index], to - turn * (1 - progress),
                       get_own_inlet (is_now ? &self->after : &self->before, index), 1, 1 };

  if (!is_now)
    look.wetness = was_wet && look.piece == self->before.position.pieces[index] ? 1 - progress : 0;
  else if (!was_wet && time < self->seconds)
    look.fill = ff_animation_phase (
        time,
        FF_PIPES_TURN_SECONDS + (self->after.flow.steps[index] - self->first_step) * self->pace,
        self->pace);
  return look;
}

/* The sides by which water is lost. */
static guint
get_leaks (const FfPipesState *state, int index)
{
  if (!is_wet (state, index) || state->position.pieces[index] == FF_PIECE_SINK)
    return 0;

  return ff_pipes_get_open_ends (&state->position, index);
}

static double
get_lock (const FfPipesRenderer *self, int index, double time)
{
  const int from = self->before.position.locks[index], to = self->after.position.locks[index];

  return from + (to - from) * get_turn_progress (time);
}

static void
draw_tile (const FfPipesRenderer *self, const FfDrawContext *context, FfCell cell, double time)
{
  const int index = ff_position_get_index (context->position, cell);
  FfPieceLook look = get_look (self, index, time);
  FfColor color = ff_color_mix (context->palette.tile, context->palette.shade,
                                0.7 * get_lock (self, index, time));

  color = ff_color_mix (color, FF_WATER, 0.14 * look.fill * look.wetness);
  ff_draw_context_fill_tile (context, cell,
                             ff_color_mix (color, context->palette.foreground,
                                           ff_cell_equal (cell, context->target) ? 0.1 : 0));
}

/* One piece in one frame. */
typedef struct
{
  int index;
  double time;
  FfPoint centre; /* in pixels, as is the size */
  double size;
} Piece;

typedef void (*Layer) (const FfPipesRenderer *self, const FfDrawContext *context, Piece piece);

static void
draw_piece (const FfPipesRenderer *self, const FfDrawContext *context, Piece piece)
{
  FfPieceLook look = get_look (self, piece.index, piece.time);
  const int kind = ff_piece_look_get_sprite_kind (&look);

  if (kind >= 0 && context->intro >= 1)
    {
      ff_sprite_cache_paint (context->sprite_cache, context->cr, piece.centre, piece.size / 2,
                             kind);
      return;
    }

  ff_piece_enter_cell (context->cr, piece.centre, piece.size);
  ff_piece_draw (context->cr, &look);
}

/* A piece that is turning has no marks. */
static void
draw_open_ends (const FfPipesRenderer *self, const FfDrawContext *context, Piece piece)
{
  guint ends = ff_pipes_get_open_ends (&self->after.position, piece.index);

  if (piece.time < FF_PIPES_TURN_SECONDS &&
      self->before.position.facings[piece.index] != self->after.position.facings[piece.index])
    return;

  ff_piece_enter_cell (context->cr, piece.centre, piece.size);
  for (int side = 0; side < FF_N_SIDES; side++)
    if (ff_sides_have (ends, side))
      ff_piece_draw_open_end (context->cr, side);
}

/* Repeats a piece at an edge beyond the opposite edge, where the rim shows its nearest part. */
static void
draw_wrapped (const FfPipesRenderer *self, const FfDrawContext *context, Piece piece)
{
  const FfCell cell = ff_position_get_cell (context->position, piece.index);

  for (int side = 0; side < FF_N_SIDES; side++)
    {
      const FfCell beyond = ff_cell_step (cell, FF_SIDES[side], 1);
      Piece copy = piece;

      if (ff_position_contains (context->position, beyond))
        continue;

      copy.index = ff_pipes_get_neighbour (&self->after.position, piece.index, side);
      copy.centre = ff_draw_context_locate (context, beyond);
      cairo_save (context->cr);
      draw_piece (self, context, copy);
      cairo_restore (context->cr);
    }
}

/* A leak reaches into the next cell, so these come after all the pieces. */
static void
draw_lock_and_leaks (const FfPipesRenderer *self, const FfDrawContext *context, Piece piece)
{
  const int index = piece.index;
  guint leaks = get_look (self, index, piece.time).fill >= 1 ? get_leaks (&self->after, index) : 0;

  if (piece.time < FF_PIPES_TURN_SECONDS)
    leaks &= get_leaks (&self->before, index);

  ff_piece_enter_cell (context->cr, piece.centre, piece.size);
  ff_piece_draw_lock (context->cr, context->palette.foreground, get_lock (self, index, piece.time));
  for (int side = 0; side < FF_N_SIDES; side++)
    if (ff_sides_have (leaks, side))
      ff_piece_draw_leak (context->cr, side);
}

static void
draw_layer (const FfPipesRenderer *self, const FfDrawContext *context, double time, Layer draw)
{
  /* Sprites are placed on whole pixels, so round their size up to leave no gaps between pipes. */
  const double size = ceil (context->view->scale * context->scale_factor) / context->scale_factor;

  for (int i = 0; i < ff_position_count_cells (context->position); i++)
    {
      FfPoint at = ff_cell_get_centre (ff_position_get_cell (context->position, i));
      Piece piece = { i, time, ff_view_to_screen (context->view, at),
                      size * ff_draw_context_get_intro_scale (context, at) };

      if (piece.size < 1 || !ff_view_shows (context->view, piece.centre, size))
        continue;

      cairo_save (context->cr);
      draw (self, context, piece);
      cairo_restore (context->cr);
    }
}

/* The board, with @margin around it, in pixels. */
static FfRect
get_bounds (const FfDrawContext *context, double margin)
{
  return ff_draw_context_snap_rect (context, (FfRect){ -margin, -margin,
                                                       context->position->columns + 2 * margin,
                                                       context->position->rows + 2 * margin });
}

/* A solid wall or, if the board wraps, a dashed line that pipes cross. */
static void
draw_rim (const FfPipesRenderer *self, const FfDrawContext *context, double time)
{
  const gboolean wraps = ff_pipes_wraps (&self->after.position);
  const double scale = context->view->scale;
  const FfRect shown = get_bounds (context, WRAPPED_PART);

  cairo_save (context->cr);
  ff_paint_rounded (context->cr, get_bounds (context, RIM / 2), RIM * 2 * scale);
  cairo_set_dash (context->cr, (double[]){ scale / 8 }, wraps ? 1 : 0, 0);
  ff_draw_context_stroke (context,
                          wraps ? context->palette.accent : context->palette.dim_foreground, 1,
                          MAX (RIM / 2 * scale, 2));

  cairo_set_dash (context->cr, NULL, 0, 0);
  cairo_rectangle (context->cr, shown.x, shown.y, shown.width, shown.height);
  cairo_clip (context->cr);
  if (wraps)
    draw_layer (self, context, time, draw_wrapped);
  cairo_restore (context->cr);
}

void
ff_pipes_renderer_draw (const FfPipesRenderer *self, const FfDrawContext *context, double time)
{
  const gboolean is_no_leaks = ff_pipes_is_no_leaks (&self->after.position);

  for (int i = 0; i < ff_position_count_cells (context->position); i++)
    draw_tile (self, context, ff_position_get_cell (context->position, i), time);

  if (is_no_leaks)
    draw_rim (self, context, time);
  draw_layer (self, context, time, draw_piece);
  if (is_no_leaks)
    draw_layer (self, context, time, draw_open_ends);
  draw_layer (self, context, time, draw_lock_and_leaks);
}
