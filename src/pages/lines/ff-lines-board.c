#include "pages/lines/ff-lines-board.h"

#include "games/lines/ff-lines-solver.h"
#include "widgets/board/ff-ball.h"
#include "widgets/board/ff-board-announcer.h"
#include "widgets/canvas/ff-animation.h"
#include "widgets/ff-announce.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define BOUNCE_SECONDS 0.5
#define N_BOUNCES 10 /* then the ball rests until the target changes */
#define BOUNCE_HEIGHT 0.2
#define SQUASH 0.16

struct _FfLinesBoard
{
  FfBoard parent_instance;

  FfLinesPreviewMode preview_mode;
  FfCell selected;
  FfLinesRoutes routes; /* of the selected ball */
  AdwAnimation *bounce;
  FfLinesAnimation animation;
};

G_DEFINE_FINAL_TYPE (FfLinesBoard, ff_lines_board, FF_TYPE_BOARD)

static const FfLinesPosition *
get_position (FfLinesBoard *self)
{
  return FF_LINES_POSITION (ff_board_get_position (FF_BOARD (self)));
}

static int
get_ball (FfLinesBoard *self, FfCell cell)
{
  return ff_lines_get_ball (&get_position (self)->balls, cell);
}

static gboolean
has_selection (FfLinesBoard *self)
{
  return ff_lines_contains (self->selected);
}

static gboolean
is_blocked (FfLinesBoard *self, FfCell cell)
{
  return has_selection (self) && get_ball (self, cell) == 0 &&
         !ff_lines_routes_can_reach (&self->routes, cell);
}

/* Playing */

static gboolean
is_shut_in (FfLinesBoard *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (FF_SIDES); i++)
    if (ff_lines_routes_can_reach (&self->routes, ff_cell_step (self->selected, FF_SIDES[i], 1)))
      return FALSE;

  return TRUE;
}

static void
announce_selection (FfLinesBoard *self)
{
  if (!has_selection (self))
    ff_announce (self, _ ("No ball is chosen."));
  else if (is_shut_in (self))
    ff_announce (self, _ ("This ball is shut in. Pick another."));
  else
    ff_announce_printf (self, _ ("%s, chosen"), ff_ball_get_name (get_ball (self, self->selected)));
}

static void
select_ball (FfLinesBoard *self, FfCell cell)
{
  self->selected = cell;
  if (has_selection (self))
    ff_lines_routes_find (&self->routes, get_position (self), cell);

  adw_animation_skip (self->bounce);
  ff_board_refresh (FF_BOARD (self));
  announce_selection (self);
}

static void
ff_lines_board_reset (FfBoard *board)
{
  FF_LINES_BOARD (board)->selected = FF_NO_CELL;
  adw_animation_skip (FF_LINES_BOARD (board)->bounce);
}

static double
ff_lines_board_prepare_animation (FfBoard *board, const FfTransition *transition)
{
  return ff_lines_animation_init (&FF_LINES_BOARD (board)->animation, transition, board);
}

static void
ff_lines_board_play_sounds (FfBoard *board, const FfTransition *transition)
{
  ff_lines_animation_play_sounds (&FF_LINES_BOARD (board)->animation);
}

static void
ff_lines_board_target_changed (FfBoard *board)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);
  double time;

  if (has_selection (self) && !ff_animation_get_time (self->bounce, &time))
    ff_animation_play (self->bounce, N_BOUNCES * BOUNCE_SECONDS);
}

static void
ff_lines_board_activate (FfBoard *board, FfCell cell)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);

  if (get_ball (self, cell) != 0)
    select_ball (self, ff_cell_equal (cell, self->selected) ? FF_NO_CELL : cell);
  else if (has_selection (self))
    ff_board_play (board, (FfMove){ FF_LINES_TRAVEL, { self->selected, cell } });
  else
    announce_selection (self);
}

static gboolean
ff_lines_board_begin_drag (FfBoard *board, FfCell cell)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);

  if (get_ball (self, cell) == 0)
    return FALSE;

  select_ball (self, cell);
  return TRUE;
}

static void
on_cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  select_ball (FF_LINES_BOARD (widget), FF_NO_CELL);
}

static FfSolverMode
ff_lines_board_get_solver_mode (FfBoard *board)
{
  const FfLinesPreviewMode preview_mode = FF_LINES_BOARD (board)->preview_mode;

  return (FfSolverMode){ (preview_mode.colors ? 0 : FF_LINES_COLORS_HIDDEN) |
                         (preview_mode.places ? 0 : FF_LINES_CELLS_HIDDEN) };
}

/* Status and accessible labels */

/* The colour of the ball that is shown to come at @cell, or 0. */
static int
get_preview (FfLinesBoard *self, FfCell cell)
{
  return self->preview_mode.places ? ff_lines_get_coming (get_position (self), cell) : 0;
}

static char *
ff_lines_board_describe_cell (FfBoard *board, FfCell cell)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);
  int color = get_ball (self, cell);
  int coming = get_preview (self, cell);
  const char *empty = is_blocked (self, cell) ? _ ("empty, out of reach") : _ ("empty");

  if (ff_cell_equal (cell, self->selected))
    return g_strdup_printf (_ ("%s, chosen"), ff_ball_get_name (color));
  if (color != 0)
    return g_strdup (ff_ball_get_name (color));
  if (coming == 0)
    return g_strdup (empty);

  /* Translators: such as "empty, red circle coming". */
  return g_strdup_printf (
      _ ("%s, %s coming"), empty,
      ff_ball_get_name (ff_lines_get_preview_color (self->preview_mode, coming)));
}

static char *
ff_lines_board_describe_status (FfBoard *board)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);
  FfCell cell;
  gboolean has_target = ff_board_get_target (board, &cell);

  if (!has_selection (self))
    return g_strdup (has_target && get_preview (self, cell) != 0
                         ? _ ("A ball comes here after the next move that clears nothing.")
                         : _ ("Pick a ball to move. Five of a colour in a line vanish."));
  if (is_shut_in (self))
    return g_strdup (_ ("This ball is shut in. Pick another."));
  if (has_target && is_blocked (self, cell))
    return g_strdup (_ ("The ball cannot reach this cell."));
  return g_strdup (_ ("Pick an empty cell for the ball."));
}

static char *
ff_lines_board_describe_hint (FfBoard *board, FfMove move)
{
  const FfCell from = move.cells[0], to = move.cells[1];

  if (move.kind == FF_LINES_PASS)
    return g_strdup (_ ("Hint: pass."));
  return g_strdup_printf (_ ("Hint: row %d, column %d to row %d, column %d."), from.row + 1,
                          from.column + 1, to.row + 1, to.column + 1);
}

/* Announcements */

/* Adds a ball to a list, with its place unless that is FF_NO_CELL. */
static void
list_ball (GString *list, int color, FfCell cell)
{
  if (list->len > 0)
    g_string_append (list, "; ");

  if (ff_lines_contains (cell))
    /* Translators: read aloud, such as "red circle at row 3, column 5". */
    g_string_append_printf (list, _ ("%s at row %d, column %d"), ff_ball_get_name (color),
                            cell.row + 1, cell.column + 1);
  else
    g_string_append (list, ff_ball_get_name (color));
}

static void
announce_event (FfLinesBoard *self, const FfLinesEvent *event)
{
  const int n_removed = ff_lines_count_free (&event->after) - ff_lines_count_free (&event->before);
  g_autoptr (GString) arrivals = g_string_new (NULL);

  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      const FfCell cell = ff_lines_get_cell (i);
      const int color = ff_lines_get_ball (&event->after, cell);

      if (color != 0 && ff_lines_get_ball (&event->before, cell) == 0)
        list_ball (arrivals, color, cell);
    }

  if (n_removed > 0)
    ff_announce_printf (self, ngettext ("%d ball removed.", "%d balls removed.", n_removed),
                        n_removed);
  else if (arrivals->len > 0)
    /* Translators: a list of the balls that have just arrived. */
    ff_announce_printf (self, _ ("New: %s."), arrivals->str);
}

static void
announce_standing (FfLinesBoard *self)
{
  const FfLinesPosition *position = get_position (self);
  const int n_moves = position->moves_left;

  ff_announce_score (self, position->base.score);
  if (!ff_lines_is_endless (&position->base.options))
    ff_announce_printf (self, ngettext ("%d move left", "%d moves left", n_moves), n_moves);
}

static void
ff_lines_board_announce_move (FfBoard *board, const FfTransition *transition)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);

  for (int i = 0; i < self->animation.turn.n_events; i++)
    announce_event (self, &self->animation.turn.events[i]);
  announce_standing (self);
}

/* Of the coming balls it tells only what the preferences show. */
static void
ff_lines_board_announce_state (FfBoard *board)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);
  const FfLinesPosition *position = get_position (self);
  const FfLinesPreviewMode mode = self->preview_mode;
  const int n_free = ff_lines_count_free (&position->balls);
  g_autoptr (GString) coming = g_string_new (NULL);

  announce_standing (self);
  ff_announce_printf (self, ngettext ("%d empty cell.", "%d empty cells.", n_free), n_free);
  if (ff_board_is_over (board) || ff_lines_is_challenge (&position->base.options) ||
      !(mode.colors || mode.places))
    return;

  for (int i = 0; i < FF_LINES_COMING; i++)
    list_ball (coming, ff_lines_get_preview_color (mode, position->coming[i].color),
               mode.places ? position->coming[i].cell : FF_NO_CELL);
  /* Translators: a list of the balls that arrive after the next move. */
  ff_announce_printf (self, _ ("Coming next: %s."), coming->str);
}

/* Drawing */

/* Marks a cell that the selected ball cannot reach. It has a cross, so that colour is not the only
 * cue. */
static void
draw_blocked (const FfDrawContext *context, FfCell cell)
{
  FfPoint centre = ff_draw_context_locate (context, cell);
  double arm = 0.08 * context->view->scale;

  ff_draw_context_fill_tile (context, cell, context->palette.shade);
  for (int slope = -1; slope <= 1; slope += 2)
    {
      cairo_move_to (context->cr, centre.x - arm, centre.y - arm * slope);
      cairo_line_to (context->cr, centre.x + arm, centre.y + arm * slope);
    }
  cairo_set_line_cap (context->cr, CAIRO_LINE_CAP_ROUND);
  ff_draw_context_stroke (context, context->palette.dim_foreground,
                          context->palette.is_high_contrast ? 1 : 0.6, arm / 2);
}

static void
draw_tiles (FfLinesBoard *self, const FfDrawContext *context)
{
  gboolean is_over = ff_lines_is_over (get_position (self));

  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      FfCell cell = ff_position_get_cell (context->position, i);
      gboolean is_target = ff_cell_equal (cell, context->target);
      gboolean is_goal = is_target && has_selection (self) && get_ball (self, cell) == 0;
      FfColor color = is_over ? context->palette.shade : context->palette.tile;

      if (is_goal || ff_cell_equal (cell, self->selected))
        color = ff_color_mix (color, ff_ball_get_color (get_ball (self, self->selected)), 0.38);
      else if (is_target)
        color = ff_palette_highlight (&context->palette, color);

      if (is_blocked (self, cell))
        draw_blocked (context, cell);
      else
        ff_draw_context_fill_tile (context, cell, color);
    }
}

/* Draws dots along the path that the selected ball would take. */
static void
draw_route (FfLinesBoard *self, const FfDrawContext *context)
{
  const FfColor color = ff_ball_get_color (get_ball (self, self->selected));
  FfLinesPath path;

  if (!ff_lines_routes_can_reach (&self->routes, context->target))
    return;

  ff_lines_routes_trace (&self->routes, context->target, &path);
  for (int i = 1; i < path.length; i++)
    ff_paint_circle (context->cr, ff_draw_context_locate (context, path.cells[i]),
                     0.07 * context->view->scale);
  ff_paint_set_color (context->cr, ff_color_darken (color, 0.42), 1);
  cairo_set_line_width (context->cr, 2);
  cairo_stroke_preserve (context->cr);
  ff_paint_set_color (context->cr, color, 1);
  cairo_fill (context->cr);
}

static void
draw_selected (FfLinesBoard *self, const FfDrawContext *context)
{
  FfPoint centre = ff_draw_context_locate (context, self->selected);
  double radius = FF_BALL_RADIUS * FF_LINES_BALL_SIZE * context->view->scale;
  double time, height = 0, squash = 0;

  if (ff_animation_get_time (self->bounce, &time))
    {
      height = fabs (sin (G_PI * time / BOUNCE_SECONDS));
      squash = SQUASH * pow (1 - height, 3);
    }

  /* Scale about the bottom of the ball, which is where it is squashed against the floor. */
  cairo_save (context->cr);
  cairo_translate (context->cr, centre.x,
                   centre.y + radius - BOUNCE_HEIGHT * height * context->view->scale);
  cairo_scale (context->cr, 1 + squash, 1 - squash);
  ff_ball_draw (context->cr, (FfPoint){ 0, -radius }, radius, get_ball (self, self->selected));
  cairo_restore (context->cr);
}

/* Once a ball is selected, the last move's animation is no longer drawn, because the player needs
 * to see the current position. */
static void
ff_lines_board_draw (FfBoard *board, const FfDrawContext *context)
{
  FfLinesBoard *self = FF_LINES_BOARD (board);
  double time;

  draw_tiles (self, context);
  if (has_selection (self))
    {
      draw_route (self, context);
      ff_lines_draw_still (get_position (self), context, self->preview_mode, self->selected);
      draw_selected (self, context);
    }
  else if (ff_board_get_move_time (board, &time))
    ff_lines_animation_draw (&self->animation, context, self->preview_mode, time);
  else
    ff_lines_draw_still (get_position (self), context, self->preview_mode, FF_NO_CELL);
}

/* An outline around the ball, and an arrow along its path. */
static void
ff_lines_board_trace_hint (FfBoard *board, const FfDrawContext *context, FfMove move)
{
  FfPoint before, at = ff_draw_context_locate (context, move.cells[0]);
  FfLinesRoutes routes;
  FfLinesPath path;

  ff_lines_routes_find (&routes, get_position (FF_LINES_BOARD (board)), move.cells[0]);
  ff_lines_routes_trace (&routes, move.cells[1], &path);
  ff_board_trace_cell_outline (context, move.cells[0]);
  before = at;
  for (int i = 1; i < path.length; i++)
    {
      before = at;
      at = ff_draw_context_locate (context, path.cells[i]);
      if (i == 1)
        cairo_move_to (context->cr, (before.x + at.x) / 2, (before.y + at.y) / 2);
      cairo_line_to (context->cr, at.x, at.y);
    }
  ff_paint_arrowhead (context->cr, atan2 (at.y - before.y, at.x - before.x),
                      context->view->scale / 4);
}

static void
ff_lines_board_class_init (FfLinesBoardClass *klass)
{
  FfBoardClass *board_class = FF_BOARD_CLASS (klass);

  board_class->reset = ff_lines_board_reset;
  board_class->prepare_animation = ff_lines_board_prepare_animation;
  board_class->play_sounds = ff_lines_board_play_sounds;
  board_class->target_changed = ff_lines_board_target_changed;
  board_class->draw = ff_lines_board_draw;
  board_class->describe_cell = ff_lines_board_describe_cell;
  board_class->describe_status = ff_lines_board_describe_status;
  board_class->describe_hint = ff_lines_board_describe_hint;
  board_class->announce_move = ff_lines_board_announce_move;
  board_class->announce_state = ff_lines_board_announce_state;
  board_class->trace_hint = ff_lines_board_trace_hint;
  board_class->get_solver_mode = ff_lines_board_get_solver_mode;
  board_class->activate = ff_lines_board_activate;
  board_class->begin_drag = ff_lines_board_begin_drag;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.cancel", NULL, on_cancel);
}

static void
ff_lines_board_init (FfLinesBoard *self)
{
  static const FfKey keys[] = {
    { "p", "page.pass", N_ ("Pass") },
    { "Escape", "board.cancel", N_ ("Let Go of the Ball") },
    { NULL },
  };

  self->bounce = ff_board_add_animation (FF_BOARD (self));
  ff_keys_add (self, N_ ("Lines"), FF_KEYS_WITH_FOCUS, keys);
}

void
ff_lines_board_set_preview_mode (FfLinesBoard *self, FfLinesPreviewMode preview_mode)
{
  g_return_if_fail (FF_IS_LINES_BOARD (self));

  if (preview_mode.colors == self->preview_mode.colors &&
      preview_mode.places == self->preview_mode.places)
    return;

  self->preview_mode = preview_mode;
  ff_board_refresh (FF_BOARD (self));
}
