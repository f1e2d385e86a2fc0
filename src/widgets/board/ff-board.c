#include "widgets/board/ff-board.h"

#include "sound/ff-sound.h"
#include "widgets/board/ff-accessible-grid.h"
#include "widgets/board/ff-ball.h"
#include "widgets/canvas/ff-animation.h"
#include "widgets/ff-announce.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define MIN_CELL_PIXELS 5 /* pixels */
#define MAX_CELL_PIXELS 200
#define INTRO_SECONDS 0.45
#define SHAKE_SECONDS 0.3

#define OUTLINE_MARGIN 0.02 /* cells */
#define PULSE_SECONDS 0.6
#define N_PULSES 3
#define PULSE_WIDTH 36 /* pixels */

typedef enum
{
  DRAG_UNDECIDED, /* still in its first cell, so it may be a sloppy click */
  DRAG_PIECE,     /* see begin_drag() */
  DRAG_PAINTING,  /* see paint() */
  DRAG_PANNING,
} Drag;

typedef struct
{
  FfBoardGame *game;
  char *status;

  /* The cursor is the target cell if either flag is set. */
  FfCell cursor;
  gboolean using_keys;  /* the keyboard was used last, so the cursor is drawn */
  gboolean is_hovering; /* the pointer moved last, and is over a cell */

  Drag drag;
  FfPoint drag_point;
  FfCell drag_cell;    /* where the drag began */
  guint drag_revision; /* the game's revision after the last change that this drag made */

  const char *move_error; /* why the last move was refused; cleared when the target changes */

  char *hint_text;
  gboolean has_hint;
  FfMove hint;
  gboolean hint_is_mistake;

  GPtrArray *animations; /* owns the four below, and those of the subclass */
  AdwAnimation *move_animation, *intro, *shake, *pulse;
  FfScorePopups *score_popups;
  FfSpriteCache *sprite_cache;
  FfAccessibleGrid *grid;
} FfBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfBoard, ff_board, FF_TYPE_CANVAS)

enum
{
  PROP_STATUS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static FfBoardPrivate *
get_private (gpointer self)
{
  return ff_board_get_instance_private (self);
}

/* Following the game */

static char *
describe_status (FfBoard *self)
{
  FfBoardPrivate *priv = get_private (self);

  if (ff_board_game_is_over (priv->game))
    return g_strdup (_ (FF_BOARD_GET_CLASS (self)->game_over_status));
  if (priv->move_error != NULL)
    return g_strdup (priv->move_error);
  if (priv->hint_text != NULL)
    return g_strdup (priv->hint_text);
  return FF_BOARD_GET_CLASS (self)->describe_status (self);
}

static void
update_status (FfBoard *self)
{
  FfBoardPrivate *priv = get_private (self);

  g_free (priv->status);
  priv->status = describe_status (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATUS]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_target (FfBoard *self)
{
  get_private (self)->move_error = NULL;
  if (FF_BOARD_GET_CLASS (self)->target_changed != NULL)
    FF_BOARD_GET_CLASS (self)->target_changed (self);
  update_status (self);
}

void
ff_board_refresh (FfBoard *self)
{
  FfBoardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_BOARD (self));

  if (priv->game == NULL)
    return;

  for (int i = 0; i < ff_position_count_cells (ff_board_get_position (self)); i++)
    {
      FfCell cell = ff_position_get_cell (ff_board_get_position (self), i);
      g_autofree char *contents = FF_BOARD_GET_CLASS (self)->describe_cell (self, cell);

      ff_accessible_grid_label_cell (priv->grid, cell, contents);
    }

  update_target (self);
}

static gboolean
ff_board_get_content (FfCanvas *canvas, FfRect *content)
{
  const FfPosition *position = ff_board_get_position (FF_BOARD (canvas));
  const double rim = 0.2;

  *content = (FfRect){ -rim, -rim, position->columns + 2 * rim, position->rows + 2 * rim };
  return TRUE;
}

static void
sync_position (FfBoard *self, gboolean is_new_board)
{
  FfBoardPrivate *priv = get_private (self);
  const FfPosition *position = ff_board_get_position (self);

  priv->has_hint = FALSE;
  g_clear_pointer (&priv->hint_text, g_free);
  priv->cursor.column = MIN (priv->cursor.column, position->columns - 1);
  priv->cursor.row = MIN (priv->cursor.row, position->rows - 1);
  if (FF_BOARD_GET_CLASS (self)->reset != NULL)
    FF_BOARD_GET_CLASS (self)->reset (self);
  if (is_new_board)
    {
      FfRect content;

      ff_accessible_grid_resize (priv->grid, ff_position_get_size (position), priv->cursor);
      ff_board_get_content (FF_CANVAS (self), &content);
      ff_canvas_set_limits (FF_CANVAS (self),
                            (FfViewLimits){ MIN_CELL_PIXELS, MAX_CELL_PIXELS, content });
      ff_canvas_fit_to (FF_CANVAS (self), content);
    }
  ff_board_refresh (self);
}

/* Starts the animation of the move, cutting short any that is running. The model is already at its
 * final state, so input never waits for an animation. */
static void
on_game_changed (FfBoard *self)
{
  FfBoardPrivate *priv = get_private (self);
  FfBoardClass *klass = FF_BOARD_GET_CLASS (self);
  FfTransition transition = ff_board_game_get_last_transition (priv->game);

  sync_position (self, !ff_cell_equal (ff_position_get_size (ff_board_get_position (self)),
                                       ff_accessible_grid_get_size (priv->grid)));

  adw_animation_skip (priv->intro);
  if (transition.undone)
    {
      ff_animation_rewind (priv->move_animation, klass->prepare_animation (self, &transition));
      ff_score_popups_clear (priv->score_popups);
      ff_sound_cancel_pending ();
    }
  else
    {
      ff_animation_play (priv->move_animation, klass->prepare_animation (self, &transition));
      klass->play_sounds (self, &transition);
    }
}

void
ff_board_set_game (FfBoard *self, FfBoardGame *game)
{
  FfBoardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_BOARD (self));

  if (priv->game != NULL)
    g_signal_handlers_disconnect_by_data (priv->game, self);
  g_set_object (&priv->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  g_signal_emit_by_name (self, "game-set", game);
  sync_position (self, TRUE);

  adw_animation_skip (priv->move_animation);
  ff_score_popups_clear (priv->score_popups);
  ff_animation_play (priv->intro, INTRO_SECONDS);
}

const FfPosition *
ff_board_get_position (FfBoard *self)
{
  return ff_board_game_get_position (get_private (self)->game);
}

gboolean
ff_board_is_over (FfBoard *self)
{
  g_return_val_if_fail (FF_IS_BOARD (self), FALSE);

  return ff_board_game_is_over (get_private (self)->game);
}

gboolean
ff_board_get_target (FfBoard *self, FfCell *cell)
{
  FfBoardPrivate *priv = get_private (self);

  g_return_val_if_fail (FF_IS_BOARD (self), FALSE);

  *cell = priv->cursor;
  return (priv->using_keys || priv->is_hovering) && !ff_board_game_is_over (priv->game);
}

gboolean
ff_board_has_message (FfBoard *self)
{
  g_return_val_if_fail (FF_IS_BOARD (self), FALSE);

  return get_private (self)->move_error != NULL || get_private (self)->hint_text != NULL;
}

gboolean
ff_board_is_using_keys (FfBoard *self)
{
  g_return_val_if_fail (FF_IS_BOARD (self), FALSE);

  return get_private (self)->using_keys;
}

gboolean
ff_board_get_move_time (FfBoard *self, double *seconds)
{
  g_return_val_if_fail (FF_IS_BOARD (self), FALSE);

  return ff_animation_get_time (get_private (self)->move_animation, seconds);
}

double
ff_board_get_move_duration (FfBoard *self)
{
  g_return_val_if_fail (FF_IS_BOARD (self), 0);

  AdwAnimation *move_animation = get_private (self)->move_animation;
  double time;

  return ff_animation_get_time (move_animation, &time)
             ? adw_timed_animation_get_value_to (ADW_TIMED_ANIMATION (move_animation))
             : 0;
}

FfSolverMode
ff_board_get_solver_mode (FfBoard *self)
{
  g_return_val_if_fail (FF_IS_BOARD (self), (FfSolverMode){ 0 });

  FfBoardClass *klass = FF_BOARD_GET_CLASS (self);

  return klass->get_solver_mode != NULL ? klass->get_solver_mode (self) : (FfSolverMode){ 0 };
}

void
ff_board_play (FfBoard *self, FfMove move)
{
  g_return_if_fail (FF_IS_BOARD (self));

  FfBoardPrivate *priv = get_private (self);
  const gboolean must_wait = ff_board_get_solver_mode (self).is_computer_turn;

  if (!must_wait && ff_board_game_play (priv->game, move))
    return;

  priv->move_error = must_wait ? _ ("It is the computer’s turn.")
                               : ff_rules_check_move (ff_board_game_get_rules (priv->game),
                                                      ff_board_get_position (self), move);
  ff_animation_play (priv->shake, SHAKE_SECONDS);
  ff_sound_play (FF_EFFECT_INVALID_MOVE, 0);
  ff_announce (self, priv->move_error);
  update_status (self);
}

void
ff_board_show_points (FfBoard *self, FfScorePopup score_popup)
{
  g_return_if_fail (FF_IS_BOARD (self));

  if (score_popup.points > 0)
    ff_score_popups_add (get_private (self)->score_popups, score_popup);
}

AdwAnimation *
ff_board_add_animation (FfBoard *self)
{
  g_return_val_if_fail (FF_IS_BOARD (self), NULL);

  AdwAnimation *animation = ff_animation_new (self);

  g_ptr_array_add (get_private (self)->animations, animation);
  return animation;
}

/* Input */

static FfCell
get_cell_at (FfBoard *self, FfPoint point)
{
  FfPoint world = ff_view_to_world (ff_canvas_get_view (FF_CANVAS (self)), point);
  FfCell cell = { (int) floor (world.x), (int) floor (world.y) };

  return ff_position_contains (ff_board_get_position (self), cell) ? cell : FF_NO_CELL;
}

static void
set_target (FfBoard *self, FfCell cell, gboolean by_keys)
{
  FfBoardPrivate *priv = get_private (self);
  gboolean is_cell = !ff_cell_equal (cell, FF_NO_CELL);
  gboolean by_pointer = is_cell && !by_keys;

  if (by_keys == priv->using_keys && by_pointer == priv->is_hovering &&
      (!is_cell || ff_cell_equal (cell, priv->cursor)))
    return;

  priv->using_keys = by_keys;
  priv->is_hovering = by_pointer;
  if (is_cell)
    priv->cursor = cell;
  if (ff_widget_holds_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  update_target (self);
}

/* The pointer */

/* Moves the target to the pointer. While the keyboard is in use, only real pointer motion does
 * this, and not the board moving under a still pointer. */
static void
follow_pointer (FfBoard *self)
{
  FfBoardPrivate *priv = get_private (self);
  FfPoint pointer;
  gboolean is_here = ff_canvas_get_pointer (FF_CANVAS (self), &pointer);
  FfCell cell = is_here ? get_cell_at (self, pointer) : FF_NO_CELL;
  gboolean has_moved = ff_canvas_is_user_motion (FF_CANVAS (self));

  if (!priv->using_keys || (has_moved && !ff_cell_equal (cell, FF_NO_CELL)))
    set_target (self, cell, FALSE);
}

static void
activate_cell (FfBoard *self, FfBoardCellFunc activate, FfCell cell, gboolean by_keys)
{
  set_target (self, cell, by_keys);
  if (ff_board_is_over (self))
    g_signal_emit_by_name (self, "activated-after-end");
  else if (!ff_cell_equal (cell, FF_NO_CELL))
    activate (self, cell);
}

static void
activate_at_point (FfBoard *self, FfBoardCellFunc activate, FfPoint point)
{
  activate_cell (self, activate, get_cell_at (self, point), FALSE);

  /* After a tap there is no pointer, so this clears the target. A refused move keeps it, so that
   * the error stays visible. */
  if (get_private (self)->move_error == NULL)
    follow_pointer (self);
}

static void
ff_board_click (FfCanvas *canvas, FfPoint point, int n_presses)
{
  activate_at_point (FF_BOARD (canvas), FF_BOARD_GET_CLASS (canvas)->activate, point);
}

static void
ff_board_alternate_click (FfCanvas *canvas, FfPoint point, guint button)
{
  FfBoardClass *klass = FF_BOARD_GET_CLASS (canvas);

  activate_at_point (
      FF_BOARD (canvas),
      button == GDK_BUTTON_SECONDARY ? klass->activate_secondary : klass->activate_middle, point);
}

static gboolean
ff_board_drag_begin (FfCanvas *canvas, FfPoint point)
{
  FfBoardPrivate *priv = get_private (canvas);

  priv->drag = DRAG_UNDECIDED;
  priv->drag_revision = G_MAXUINT;
  priv->drag_point = point;
  priv->drag_cell = get_cell_at (FF_BOARD (canvas), point);
  return !ff_cell_equal (priv->drag_cell, FF_NO_CELL) || ff_canvas_is_fitted (canvas);
}

/* Decides what a drag does, when it first leaves @cell, where it began. */
static Drag
decide_drag (FfBoard *self, FfCell cell)
{
  FfBoardClass *klass = FF_BOARD_GET_CLASS (self);

  if (!ff_position_contains (ff_board_get_position (self), cell) || ff_board_is_over (self))
    return DRAG_PANNING;
  if (klass->paint != NULL)
    return DRAG_PAINTING;
  return klass->begin_drag != NULL && klass->begin_drag (self, cell) ? DRAG_PIECE : DRAG_PANNING;
}

/* Paints each cell from @from to @to, since a fast drag crosses several cells between two events.
 * The whole drag is one undo step. */
static void
paint (FfBoard *self, FfPoint from, FfPoint to)
{
  FfBoardPrivate *priv = get_private (self);
  FfGame *game = FF_GAME (priv->game);
  double pace = ff_canvas_get_view (FF_CANVAS (self))->scale / 2;
  int n_steps = 1 + (int) (ff_point_distance (from, to) / pace);

  for (int i = 0; i <= n_steps; i++)
    {
      FfPoint point = { from.x + (to.x - from.x) * i / n_steps,
                        from.y + (to.y - from.y) * i / n_steps };
      guint revision = ff_game_get_revision (game);

      activate_cell (self, FF_BOARD_GET_CLASS (self)->paint, get_cell_at (self, point), FALSE);
      if (ff_game_get_revision (game) == revision)
        continue;
      if (revision == priv->drag_revision)
        ff_game_join_changes (game);
      priv->drag_revision = ff_game_get_revision (game);
    }
}

static void
ff_board_drag_update (FfCanvas *canvas, FfPoint point)
{
  FfBoard *self = FF_BOARD (canvas);
  FfBoardPrivate *priv = get_private (self);
  FfCell cell = get_cell_at (self, point);

  if (priv->drag == DRAG_UNDECIDED && !ff_cell_equal (cell, priv->drag_cell))
    priv->drag = decide_drag (self, priv->drag_cell);

  /* A board that fits the view does not pan, since such a drag is probably an accident. */
  if (priv->drag == DRAG_PANNING && !ff_canvas_is_fitted (canvas))
    ff_canvas_pan (canvas, priv->drag_point.x - point.x, priv->drag_point.y - point.y, FALSE);
  else if (priv->drag == DRAG_PIECE)
    set_target (self, cell, FALSE);
  else if (priv->drag == DRAG_PAINTING)
    paint (self, priv->drag_point, point);
  priv->drag_point = point;
}

static void
ff_board_drag_end (FfCanvas *canvas, gboolean cancelled)
{
  FfBoardPrivate *priv = get_private (canvas);

  if (!cancelled && (priv->drag == DRAG_UNDECIDED || priv->drag == DRAG_PIECE))
    ff_board_click (canvas, priv->drag_point, 1);
}

/* The keys */

static void
reveal (FfBoard *self, FfCell cell)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));

  for (int corner = 0; corner <= 1 && !ff_canvas_is_fitted (FF_CANVAS (self)); corner++)
    ff_canvas_reveal (FF_CANVAS (self), ff_view_to_screen (view, (FfPoint){ cell.column + corner,
                                                                            cell.row + corner }));
}

static void
move_cursor_to (FfBoard *self, FfCell cell)
{
  set_target (self, cell, TRUE);
  reveal (self, cell);
}

static void
on_move (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfBoard *self = FF_BOARD (widget);
  const FfPosition *position = ff_board_get_position (self);
  FfCell cell = get_private (self)->cursor;
  FfCell step;

  g_variant_get (parameter, "(ii)", &step.column, &step.row);
  cell.column += CLAMP (step.column, -cell.column, position->columns - 1 - cell.column);
  cell.row += CLAMP (step.row, -cell.row, position->rows - 1 - cell.row);
  move_cursor_to (self, cell);
}

static void
activate_at_cursor (GtkWidget *widget, FfBoardCellFunc activate)
{
  FfBoard *self = FF_BOARD (widget);
  FfCell cell = get_private (self)->cursor;

  activate_cell (self, activate, cell, TRUE);
  reveal (self, cell);
}

static void
on_activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  activate_at_cursor (widget, FF_BOARD_GET_CLASS (widget)->activate);
}

static void
on_activate_secondary (GtkWidget *widget, const char *name, GVariant *parameter)
{
  activate_at_cursor (widget, FF_BOARD_GET_CLASS (widget)->activate_secondary);
}

static void
on_activate_middle (GtkWidget *widget, const char *name, GVariant *parameter)
{
  activate_at_cursor (widget, FF_BOARD_GET_CLASS (widget)->activate_middle);
}

/* Arrows with Shift or Ctrl are bound too, because GTK would use an unhandled arrow to move the
 * focus off the board. */
static const FfKey KEYS[] = {
  { "Left|KP_Left|<Shift>Left", "board.move((-1, 0))", N_ ("Aim") },
  { "Up|KP_Up|<Shift>Up", "board.move((0, -1))" },
  { "Down|KP_Down|<Shift>Down", "board.move((0, 1))" },
  { "Right|KP_Right|<Shift>Right", "board.move((1, 0))" },
  { "Home|KP_Home|<Control>Left", "board.move((-1000, 0))", N_ ("Aim at the Left or Right Edge") },
  { "End|KP_End|<Control>Right", "board.move((1000, 0))" },
  { "Page_Up|KP_Page_Up|<Control>Up", "board.move((0, -1000))",
    N_ ("Aim at the Top or Bottom Edge") },
  { "Page_Down|KP_Page_Down|<Control>Down", "board.move((0, 1000))" },
  { "space", "board.activate", N_ ("Play There") },
  { "Return|KP_Enter", "board.activate" },
  { NULL },
};

void
ff_board_class_add_buttons (FfBoardClass *klass,
                            FfBoardCellFunc activate_secondary,
                            FfBoardCellFunc activate_middle)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->activate_secondary = activate_secondary;
  klass->activate_middle = activate_middle;
  FF_CANVAS_CLASS (klass)->alternate_click = ff_board_alternate_click;

  gtk_widget_class_install_action (widget_class, "board.activate-secondary", NULL,
                                   on_activate_secondary);
  gtk_widget_class_install_action (widget_class, "board.activate-middle", NULL, on_activate_middle);
}

/* The focus */

static gboolean
ff_board_grab_focus (GtkWidget *widget)
{
  FfBoardPrivate *priv = get_private (widget);

  return ff_accessible_grid_focus_cell (priv->grid, priv->cursor);
}

/* The whole board is one stop for Tab. */
static gboolean
ff_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWindow *window = ff_widget_get_window (widget);

  if (ff_widget_holds_focus (widget))
    return FALSE;

  if (gtk_window_get_focus_visible (window))
    gtk_widget_activate_action (widget, "board.move", "(ii)", 0, 0);
  return ff_board_grab_focus (widget);
}

/* Hints */

void
ff_board_set_hint_text (FfBoard *self, const char *hint_text)
{
  FfBoardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_BOARD (self));

  ff_set_str (&priv->hint_text, hint_text);
  update_target (self);
}

static int
count_hinted_cells (FfBoard *self)
{
  FfBoardPrivate *priv = get_private (self);

  return priv->has_hint ? ff_board_game_get_rules (priv->game)->move_kinds[priv->hint.kind].n_cells
                        : 0;
}

/* The cursor moves to the hint, so that the keyboard can play it and a screen reader reads its
 * cell. */
void
ff_board_set_hint (FfBoard *self, const FfMove *move)
{
  FfBoardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_BOARD (self));

  priv->has_hint = move != NULL;
  if (move != NULL)
    priv->hint = *move;
  if (count_hinted_cells (self) > 0)
    {
      move_cursor_to (self, priv->hint.cells[0]);
      ff_animation_play (priv->pulse, N_PULSES * PULSE_SECONDS);
    }
  else
    adw_animation_skip (priv->pulse);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ff_board_mark_move (FfBoard *self, FfMove move, gboolean is_mistake)
{
  g_return_if_fail (FF_IS_BOARD (self));

  get_private (self)->hint_is_mistake = is_mistake;
  ff_board_set_hint (self, &move);
  adw_animation_skip (get_private (self)->intro);
}

void
ff_board_trace_cell_outline (const FfDrawContext *context, FfCell cell)
{
  ff_paint_rounded (context->cr,
                    ff_draw_context_snap_rect (context, ff_cell_get_rect (cell, OUTLINE_MARGIN)),
                    context->view->scale / 4);
}

/* Draws the hint's mark. Gold with a dark edge stands out against every ball and background. */
static void
draw_hint (FfBoard *self, const FfDrawContext *context)
{
  static const FfColor gold = FF_RGB (0xffd43b), red = FF_RGB (0xff6b5e), edge = FF_RGB (0x3d2c00);
  const FfColor color = get_private (self)->hint_is_mistake ? red : gold;
  const FfMove *hint = &get_private (self)->hint;
  const double width = CLAMP (context->view->scale / 14, 2.5, 6);
  double time;

  /* The hint refers to the position after the animation, so wait for that to end. */
  if (count_hinted_cells (self) == 0 || ff_board_get_move_time (self, &time))
    return;

  cairo_save (context->cr);
  if (FF_BOARD_GET_CLASS (self)->trace_hint != NULL)
    FF_BOARD_GET_CLASS (self)->trace_hint (self, context, *hint);
  else
    ff_board_trace_cell_outline (context, hint->cells[0]);

  cairo_set_line_cap (context->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (context->cr, CAIRO_LINE_JOIN_ROUND);
  if (ff_animation_get_time (get_private (self)->pulse, &time))
    {
      const double phase = fmod (time / PULSE_SECONDS, 1);

      ff_paint_set_color (context->cr, color, 0.8 * (1 - phase));
      cairo_set_line_width (context->cr, width + phase * PULSE_WIDTH);
      cairo_stroke_preserve (context->cr);
    }
  ff_paint_set_color (context->cr, edge, 1);
  cairo_set_line_width (context->cr, width + 2.5);
  cairo_stroke_preserve (context->cr);
  ff_draw_context_stroke (context, color, 1, width);
  cairo_restore (context->cr);
}

/* Drawing */

static void
draw_cursor (FfBoard *self, const FfDrawContext *context)
{
  FfBoardPrivate *priv = get_private (self);
  double width = context->view->scale < 40 ? 2 : 4;
  double time;

  cairo_save (context->cr);
  if (priv->move_error != NULL && ff_animation_get_time (priv->shake, &time))
    cairo_translate (context->cr, 1.5 * width * sin (6 * G_PI * time / SHAKE_SECONDS), 0);

  ff_paint_rounded (context->cr,
                    ff_draw_context_snap_rect (context, ff_cell_get_rect (priv->cursor, 0)),
                    context->view->scale / 4);
  ff_draw_context_stroke (
      context, priv->move_error != NULL ? context->palette.error : context->palette.foreground, 1,
      width);
  cairo_restore (context->cr);
}

static void
ff_board_draw (FfCanvas *canvas, cairo_t *cr)
{
  FfBoard *self = FF_BOARD (canvas);
  FfBoardPrivate *priv = get_private (self);
  /* The cursor is not drawn over a hint, whose mark it would clutter. */
  const gboolean is_on_hint =
      count_hinted_cells (self) > 0 && ff_cell_equal (priv->hint.cells[0], priv->cursor);
  FfDrawContext context = {
    .cr = cr,
    .view = ff_canvas_get_view (canvas),
    .scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .palette = ff_palette_get (),
    .position = ff_board_get_position (self),
    .intro = 1,
  };
  double time;

  if (priv->sprite_cache == NULL)
    priv->sprite_cache =
        ff_sprite_cache_new (FF_BOARD_GET_CLASS (self)->draw_sprite, context.scale_factor);
  context.sprite_cache = priv->sprite_cache;
  if (!ff_board_get_target (self, &context.target))
    context.target = FF_NO_CELL;
  if (ff_animation_get_time (priv->intro, &time))
    context.intro = time / INTRO_SECONDS;

  ff_draw_context_draw_tray (&context);
  FF_BOARD_GET_CLASS (self)->draw (self, &context);
  if (priv->move_error != NULL ||
      (priv->using_keys && ff_widget_holds_focus (GTK_WIDGET (self)) && !is_on_hint))
    draw_cursor (self, &context);
  draw_hint (self, &context);
  ff_score_popups_draw (priv->score_popups, &context);
}

static void
drop_sprite_cache (FfBoard *self)
{
  g_clear_pointer (&get_private (self)->sprite_cache, ff_sprite_cache_free);
}

/* The widget */

static void
on_moved (FfBoard *self)
{
  if (get_private (self)->game == NULL)
    return;

  follow_pointer (self);
  ff_accessible_grid_queue_allocate (get_private (self)->grid);
}

static void
ff_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (ff_board_parent_class)->size_allocate (widget, width, height, baseline);
  ff_accessible_grid_allocate (get_private (widget)->grid);
}

static void
ff_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STATUS)
    g_value_set_string (value, get_private (object)->status);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_board_dispose (GObject *object)
{
  FfBoardPrivate *priv = get_private (object);

  g_clear_pointer (&priv->grid, ff_accessible_grid_free);
  g_clear_pointer (&priv->score_popups, ff_score_popups_free);
  g_clear_pointer (&priv->status, g_free);
  g_clear_pointer (&priv->hint_text, g_free);
  g_clear_pointer (&priv->animations, g_ptr_array_unref);
  g_clear_object (&priv->game);
  drop_sprite_cache (FF_BOARD (object));

  G_OBJECT_CLASS (ff_board_parent_class)->dispose (object);
}

static void
ff_board_class_init (FfBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfCanvasClass *canvas_class = FF_CANVAS_CLASS (klass);

  object_class->get_property = ff_board_get_property;
  object_class->dispose = ff_board_dispose;
  widget_class->size_allocate = ff_board_size_allocate;
  widget_class->grab_focus = ff_board_grab_focus;
  widget_class->focus = ff_board_focus;
  canvas_class->wants_motion_history = TRUE;
  canvas_class->fit_margin = 12;
  canvas_class->wheel_pans = TRUE;
  canvas_class->draw = ff_board_draw;
  canvas_class->get_content = ff_board_get_content;
  canvas_class->click = ff_board_click;
  canvas_class->drag_begin = ff_board_drag_begin;
  canvas_class->drag_update = ff_board_drag_update;
  canvas_class->drag_end = ff_board_drag_end;
  klass->draw_sprite = ff_ball_draw;
  klass->game_over_status = N_ ("The game is over.");

  properties[PROP_STATUS] =
      g_param_spec_string ("status", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("game-set", FF_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                FF_TYPE_BOARD_GAME);
  g_signal_new ("activated-after-end", FF_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_install_action (widget_class, "board.move", "(ii)", on_move);
  gtk_widget_class_install_action (widget_class, "board.activate", NULL, on_activate);
}

static void
ff_board_init (FfBoard *self)
{
  FfBoardPrivate *priv = get_private (self);

  priv->animations = g_ptr_array_new_with_free_func (g_object_unref);
  priv->move_animation = ff_board_add_animation (self);
  priv->intro = ff_board_add_animation (self);
  priv->shake = ff_board_add_animation (self);
  priv->pulse = ff_board_add_animation (self);
  priv->score_popups = ff_score_popups_new (GTK_WIDGET (self));
  priv->grid = ff_accessible_grid_new (FF_CANVAS (self));

  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE); /* the children of the grid take the focus */
  ff_keys_add (self, N_ ("Board Games"), FF_KEYS_WITH_FOCUS, KEYS);
  g_signal_connect (self, "moved", G_CALLBACK (on_moved), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (drop_sprite_cache), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (drop_sprite_cache), NULL);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
