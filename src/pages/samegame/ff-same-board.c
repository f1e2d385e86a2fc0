#include "pages/samegame/ff-same-board.h"

#include "base/ff-random.h"
#include "games/samegame/ff-same-game.h"
#include "pages/samegame/ff-same-animation.h"
#include "sound/ff-sound.h"
#include "widgets/board/ff-ball.h"
#include "widgets/board/ff-board-announcer.h"
#include "widgets/canvas/ff-animation.h"
#include "widgets/ff-announce.h"

#include <glib/gi18n.h>

#define RIPPLE_SECONDS 2.4
#define RIPPLE_HERTZ 2.0
#define RIPPLE_LENGTH 6.0 /* cells */
#define RIPPLE_HEIGHT 0.06
#define HIGHLIGHT_ROUNDING 0.42
#define HIGHLIGHT_LIGHTNESS 0.45
#define FIREWORKS_SECONDS 2.2
#define BURST_SECONDS 0.6
#define N_BURSTS 48
#define STAR_RADIUS 0.3 /* of the board's shorter side */
#define STAR_COLOR ((FfColor) FF_RGB (0xf6c21c))

struct _FfSameBoard
{
  FfBoard parent_instance;

  int group_sizes[FF_SAME_MAX_CELLS];

  FfSameGroup highlight; /* the group at the target, if it can be removed */
  FfCell highlight_origin;
  AdwAnimation *ripple;

  FfSameAnimation animation;
  AdwAnimation *fireworks;
};

G_DEFINE_FINAL_TYPE (FfSameBoard, ff_same_board, FF_TYPE_BOARD)

static const FfSamePosition *
get_position (gpointer self)
{
  return FF_SAME_POSITION (ff_board_get_position (self));
}

static void
ff_same_board_reset (FfBoard *board)
{
  FfSameBoard *self = FF_SAME_BOARD (board);

  ff_same_measure_groups (get_position (self), self->group_sizes);
  self->highlight = (FfSameGroup){ 0 };
  adw_animation_skip (self->fireworks);
}

static double
ff_same_board_prepare_animation (FfBoard *board, const FfTransition *transition)
{
  FfSameBoard *self = FF_SAME_BOARD (board);
  const FfSamePosition *before = FF_SAME_POSITION (transition->before);
  FfCell cell = transition->move.cells[0];

  ff_same_animation_init (&self->animation, before, cell);
  ff_board_show_points (board,
                        (FfScorePopup){ transition->after->score - transition->before->score,
                                        ff_cell_get_centre (cell),
                                        ff_ball_get_color (ff_same_get_ball (before, cell)) });
  if (ff_same_count_balls (get_position (self), 0) == 0)
    ff_animation_play (self->fireworks, FIREWORKS_SECONDS);
  return self->animation.seconds;
}

static void
ff_same_board_play_sounds (FfBoard *board, const FfTransition *transition)
{
  const FfSamePosition *after = FF_SAME_POSITION (transition->after);

  ff_sound_play (FF_EFFECT_POP, 0);
  if (ff_same_is_over (after))
    ff_sound_play (ff_same_count_balls (after, 0) == 0 ? FF_EFFECT_WIN : FF_EFFECT_END,
                   FF_SAME_BOARD (board)->animation.seconds);
}

static gboolean
is_in (FfSameBoard *self, const FfSameGroup *group, FfCell cell)
{
  const FfPosition *base = &get_position (self)->base;

  return ff_position_contains (base, cell) && group->has[ff_position_get_index (base, cell)];
}

/* Whether the neighbour of @cell on that @side, modulo 4, is outside @group. */
static gboolean
is_open (FfSameBoard *self, const FfSameGroup *group, FfCell cell, int side)
{
  return !is_in (self, group, ff_cell_step (cell, FF_SIDES[side % 4], 1));
}

static int
get_group_size (FfSameBoard *self, FfCell cell)
{
  return self->group_sizes[ff_position_get_index (&get_position (self)->base, cell)];
}

static void
ff_same_board_target_changed (FfBoard *board)
{
  FfSameBoard *self = FF_SAME_BOARD (board);
  FfCell cell;

  if (!ff_board_get_target (board, &cell) || get_group_size (self, cell) < 2)
    {
      self->highlight = (FfSameGroup){ 0 };
      adw_animation_skip (self->ripple);
    }
  else if (!is_in (self, &self->highlight, cell))
    {
      ff_same_find_group (get_position (self), cell, &self->highlight);
      self->highlight_origin = cell;
      ff_animation_play (self->ripple, RIPPLE_SECONDS);
    }
}

static void
ff_same_board_activate (FfBoard *board, FfCell cell)
{
  if (ff_same_get_ball (get_position (board), cell) != 0)
    ff_board_play (board, FF_SAME_MOVE (cell));
  else
    ff_announce (board, _ ("There is no ball there."));
}

/* Status and accessible labels */

static char *
ff_same_board_describe_cell (FfBoard *board, FfCell cell)
{
  int color = ff_same_get_ball (get_position (board), cell);
  int size = get_group_size (FF_SAME_BOARD (board), cell);

  if (color == 0)
    return g_strdup (_ ("empty"));
  if (size == 1)
    return g_strdup_printf (_ ("%s, alone"), ff_ball_get_name (color));
  return g_strdup_printf (ngettext ("%s, group of %d", "%s, group of %d", size),
                          ff_ball_get_name (color), size);
}

static char *
ff_same_board_describe_status (FfBoard *board)
{
  int size = FF_SAME_BOARD (board)->highlight.size;
  int worth = ff_same_get_points (get_position (board), size);

  if (size == 0)
    return g_strdup (_ ("Remove two or more balls that touch. Large groups score most."));
  return g_strdup_printf (
      ngettext ("Group of %d, worth %'d point", "Group of %d, worth %'d points", worth), size,
      worth);
}

static char *
ff_same_board_describe_hint (FfBoard *board, FfMove move)
{
  const FfCell cell = move.cells[0];

  return g_strdup_printf (_ ("Hint: remove the group at row %d, column %d."), cell.row + 1,
                          cell.column + 1);
}

/* Announcements */

/* It ends with what has fallen under the cursor, which has not moved and so is not read again. */
static void
ff_same_board_announce_move (FfBoard *board, const FfTransition *transition)
{
  const int n_removed = ff_same_count_balls (FF_SAME_POSITION (transition->before), 0) -
                        ff_same_count_balls (get_position (board), 0);
  FfCell cursor;

  ff_announce_printf (board, ngettext ("%d ball removed.", "%d balls removed.", n_removed),
                      n_removed);
  ff_announce_score (board, transition->after->score);
  if (ff_board_get_target (board, &cursor) && ff_board_is_using_keys (board))
    {
      g_autofree char *contents = ff_same_board_describe_cell (board, cursor);

      /* Translators: what is now under the cursor, such as "Here: red circle, group of 7." */
      ff_announce_printf (board, _ ("Here: %s."), contents);
    }
}

static void
ff_same_board_announce_state (FfBoard *board)
{
  const int n_balls = ff_same_count_balls (get_position (board), 0);

  ff_announce_score (board, get_position (board)->base.score);
  ff_announce_printf (board, ngettext ("%d ball left.", "%d balls left.", n_balls), n_balls);
}

/* Drawing */

/* Sets @radii for a highlighted cell: a corner is rounded if neither neighbour beside it is
 * highlighted. Returns whether any corner is. */
static gboolean
round_corners (FfSameBoard *self, FfCell cell, double radius, double radii[4])
{
  gboolean any = FALSE;

  /* The top left corner lies between the third side and the fourth. */
  for (int corner = 0; corner < 4; corner++)
    {
      gboolean is_round = is_open (self, &self->highlight, cell, corner + 2) &&
                          is_open (self, &self->highlight, cell, corner + 3);

      radii[corner] = is_round ? radius : 0;
      any |= is_round;
    }

  return any;
}

/* Fills the highlighted group as one shape, grown by @rim pixels. Square cells are filled together
 * and rounded ones one by one, because Cairo is fast only with paths that are short or all
 * rectangles. */
static void
draw_highlight (FfSameBoard *self, const FfDrawContext *context, double rim, FfColor color)
{
  FfRect squares[FF_SAME_MAX_CELLS];
  int n_squares = 0;

  ff_paint_set_color (context->cr, color, 1);
  for (int i = 0; i < ff_position_count_cells (context->position); i++)
    {
      FfCell cell = ff_position_get_cell (context->position, i);
      double radii[4];
      FfRect rect;

      if (!self->highlight.has[i])
        continue;

      rect =
          ff_draw_context_snap_rect (context, ff_cell_get_rect (cell, -rim / context->view->scale));
      if (round_corners (self, cell, HIGHLIGHT_ROUNDING * context->view->scale + rim, radii))
        {
          ff_paint_rounded_corners (context->cr, rect, radii);
          cairo_fill (context->cr);
        }
      else
        squares[n_squares++] = rect;
    }

  for (int i = 0; i < n_squares; i++)
    cairo_rectangle (context->cr, squares[i].x, squares[i].y, squares[i].width, squares[i].height);
  cairo_fill (context->cr);
}

/* Returns the height, from -1 to 1, of a wave that spreads from the cell where the highlight began,
 * and dies away. */
static double
get_ripple (FfSameBoard *self, FfPoint at)
{
  double distance = ff_point_distance (at, ff_cell_get_centre (self->highlight_origin));
  double time;

  if (!ff_animation_get_time (self->ripple, &time))
    return 0;

  return ff_animation_phase (time, 0, 0.1) * (1 - pow (time / RIPPLE_SECONDS, 3)) *
         sin (2 * G_PI * (time * RIPPLE_HERTZ - distance / RIPPLE_LENGTH));
}

/* Celebrates a cleared board. Every frame uses the same random numbers, so each burst stays in its
 * place. */
static void
draw_fireworks (const FfDrawContext *context, double time)
{
  const FfPosition *position = context->position;
  FfRandom random = ff_random_start (position->seed, 0);

  for (int i = 0; i < N_BURSTS; i++)
    {
      FfCell cell = ff_position_get_cell (
          position, ff_random_below (&random, ff_position_count_cells (position)));
      double progress = ff_animation_phase (
          time, (FIREWORKS_SECONDS - BURST_SECONDS) * (i + 1) / N_BURSTS, BURST_SECONDS);

      if (progress > 0)
        ff_draw_context_draw_pop (context, ff_cell_get_centre (cell), 1 + i % FF_SAME_MAX_COLORS,
                                  progress);
    }
}

/* A cleared board would be blank, so it keeps a star. That grows during the fireworks. */
static void
draw_star (FfSameBoard *self, const FfDrawContext *context)
{
  const FfCell size = ff_position_get_size (context->position);
  const FfPoint centre =
      ff_view_to_screen (context->view, (FfPoint){ size.column / 2.0, size.row / 2.0 });
  double radius = STAR_RADIUS * MIN (size.column, size.row) * context->view->scale, time;

  if (ff_animation_get_time (self->fireworks, &time))
    radius *= adw_easing_ease (ADW_EASE_OUT_BACK,
                               ff_animation_phase (time, FIREWORKS_SECONDS / 2, BURST_SECONDS));
  if (radius < 1)
    return;

  cairo_save (context->cr);
  cairo_translate (context->cr, centre.x, centre.y);
  ff_paint_star (context->cr, 5, radius, radius / 2);
  ff_paint_shaded (context->cr, (FfPoint){ 0, 0 }, 0.8 * radius, STAR_COLOR);
  cairo_restore (context->cr);
}

static void
ff_same_board_draw (FfBoard *board, const FfDrawContext *context)
{
  FfSameBoard *self = FF_SAME_BOARD (board);
  double time;
  gboolean is_animating = ff_board_get_move_time (board, &time);
  const guint8 *balls = is_animating ? self->animation.after.balls : get_position (self)->balls;

  if (self->highlight.size > 0)
    {
      FfColor color =
          ff_ball_get_color (ff_same_get_ball (get_position (self), self->highlight_origin));

      draw_highlight (self, context, ceil (context->view->scale / 30),
                      ff_color_darken (color, 0.25));
      draw_highlight (self, context, 0, ff_color_lighten (color, HIGHLIGHT_LIGHTNESS));
    }

  for (int i = 0; i < ff_position_count_cells (context->position); i++)
    if (balls[i] != 0)
      {
        FfPoint at = is_animating
                         ? ff_same_animation_locate (&self->animation, i, time)
                         : ff_cell_get_centre (ff_position_get_cell (context->position, i));
        double ripple = self->highlight.has[i] ? get_ripple (self, at) : 0;

        at.y -= RIPPLE_HEIGHT * ripple;
        ff_draw_context_draw_ball (context, at, balls[i], 1 + RIPPLE_HEIGHT * ripple);
      }

  if (ff_same_count_balls (get_position (self), 0) == 0)
    draw_star (self, context);
  if (is_animating)
    ff_same_animation_draw_pops (&self->animation, context, time);
  if (ff_animation_get_time (self->fireworks, &time))
    draw_fireworks (context, time);
}

/* The outline of the group. Each open side is drawn as if it were the right one, from the top. */
static void
ff_same_board_trace_hint (FfBoard *board, const FfDrawContext *context, FfMove move)
{
  FfSameBoard *self = FF_SAME_BOARD (board);
  const double half = context->view->scale / 2, radius = HIGHLIGHT_ROUNDING * context->view->scale;
  FfSameGroup group;

  ff_same_find_group (get_position (self), move.cells[0], &group);
  for (int i = 0; i < ff_position_count_cells (context->position); i++)
    for (int side = 0; side < 4 && group.has[i]; side++)
      {
        const FfCell cell = ff_position_get_cell (context->position, i);
        const FfPoint centre = ff_draw_context_locate (context, cell);

        if (!is_open (self, &group, cell, side))
          continue;

        cairo_save (context->cr);
        cairo_translate (context->cr, centre.x, centre.y);
        cairo_rotate (context->cr, side * G_PI_2);
        cairo_move_to (context->cr, half,
                       is_open (self, &group, cell, side + 3) ? radius - half : -half);
        if (is_open (self, &group, cell, side + 1))
          cairo_arc (context->cr, half - radius, half - radius, radius, 0, G_PI_2);
        else
          cairo_line_to (context->cr, half, half);
        cairo_restore (context->cr);
      }
}

static void
ff_same_board_class_init (FfSameBoardClass *klass)
{
  FfBoardClass *board_class = FF_BOARD_CLASS (klass);

  board_class->reset = ff_same_board_reset;
  board_class->prepare_animation = ff_same_board_prepare_animation;
  board_class->play_sounds = ff_same_board_play_sounds;
  board_class->target_changed = ff_same_board_target_changed;
  board_class->draw = ff_same_board_draw;
  board_class->describe_cell = ff_same_board_describe_cell;
  board_class->describe_status = ff_same_board_describe_status;
  board_class->describe_hint = ff_same_board_describe_hint;
  board_class->announce_move = ff_same_board_announce_move;
  board_class->announce_state = ff_same_board_announce_state;
  board_class->trace_hint = ff_same_board_trace_hint;
  board_class->activate = ff_same_board_activate;
}

static void
ff_same_board_init (FfSameBoard *self)
{
  self->ripple = ff_board_add_animation (FF_BOARD (self));
  self->fireworks = ff_board_add_animation (FF_BOARD (self));
}
