/* Turns pointer, touch and keys into a cell that is aimed at, and into acting on it. */

#include "widgets/board/ff-board-private.h"

#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

static FfCell
get_cell_at (FfBoard *self, FfPoint point)
{
  FfPoint place = ff_view_to_world (ff_canvas_get_view (FF_CANVAS (self)), point);
  FfCell cell = { (int) floor (place.x), (int) floor (place.y) };

  return ff_position_contains (ff_board_get_position (self), cell) ? cell : FF_NO_CELL;
}

static void
set_target (FfBoard *self, FfCell cell, gboolean by_keys)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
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

/* A pointer that lies still does not take the aim from the keys when the board moves under it. */
void
ff_board_follow_pointer (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  FfPoint pointer;
  gboolean is_here = ff_canvas_get_pointer (FF_CANVAS (self), &pointer);
  FfCell cell = is_here ? get_cell_at (self, pointer) : FF_NO_CELL;
  gboolean has_moved = ff_canvas_is_hand_moving (FF_CANVAS (self));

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

  /* A finger that has lifted aims at nothing, but a refusal must stay to be seen. */
  if (ff_board_get_private (self)->move_error == NULL)
    ff_board_follow_pointer (self);
}

static void
ff_board_click (FfCanvas *canvas, FfPoint point, int n_presses)
{
  activate_at_point (FF_BOARD (canvas), FF_BOARD_GET_CLASS (canvas)->activate, point);
}

static void
ff_board_click_other (FfCanvas *canvas, FfPoint point, guint button)
{
  FfBoardClass *klass = FF_BOARD_GET_CLASS (canvas);

  activate_at_point (
      FF_BOARD (canvas),
      button == GDK_BUTTON_SECONDARY ? klass->activate_secondary : klass->activate_middle, point);
}

static gboolean
ff_board_grab (FfCanvas *canvas, FfPoint point)
{
  FfBoardPrivate *priv = ff_board_get_private (FF_BOARD (canvas));

  priv->drag = FF_DRAG_UNDECIDED;
  priv->drag_revision = G_MAXUINT;
  priv->drag_point = point;
  priv->drag_cell = get_cell_at (FF_BOARD (canvas), point);
  return !ff_cell_equal (priv->drag_cell, FF_NO_CELL) || ff_canvas_is_fitted (canvas);
}

/* What a drag becomes as it leaves its first cell. */
static FfDrag
decide_drag (FfBoard *self, FfCell cell)
{
  FfBoardClass *klass = FF_BOARD_GET_CLASS (self);

  if (!ff_position_contains (ff_board_get_position (self), cell) || ff_board_is_over (self))
    return FF_DRAG_PANNING;
  if (klass->paint != NULL)
    return FF_DRAG_PAINTING;
  return klass->begin_drag != NULL && klass->begin_drag (self, cell) ? FF_DRAG_PIECE
                                                                     : FF_DRAG_PANNING;
}

/* A quick hand crosses several cells between two events. The whole stroke is one step of undo. */
static void
paint (FfBoard *self, FfPoint from, FfPoint to)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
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
ff_board_drag (FfCanvas *canvas, FfPoint point)
{
  FfBoard *self = FF_BOARD (canvas);
  FfBoardPrivate *priv = ff_board_get_private (self);
  FfCell cell = get_cell_at (self, point);

  if (priv->drag == FF_DRAG_UNDECIDED && !ff_cell_equal (cell, priv->drag_cell))
    priv->drag = decide_drag (self, priv->drag_cell);

  /* A board that is all in view stays put under a slip of the hand. */
  if (priv->drag == FF_DRAG_PANNING && !ff_canvas_is_fitted (canvas))
    ff_canvas_pan (canvas, priv->drag_point.x - point.x, priv->drag_point.y - point.y, FALSE);
  else if (priv->drag == FF_DRAG_PIECE)
    set_target (self, cell, FALSE);
  else if (priv->drag == FF_DRAG_PAINTING)
    paint (self, priv->drag_point, point);
  priv->drag_point = point;
}

static void
ff_board_drop (FfCanvas *canvas, gboolean cancelled)
{
  FfBoardPrivate *priv = ff_board_get_private (FF_BOARD (canvas));

  if (!cancelled && (priv->drag == FF_DRAG_UNDECIDED || priv->drag == FF_DRAG_PIECE))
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

void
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
  FfCell cell = ff_board_get_private (self)->cursor;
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
  FfCell cell = ff_board_get_private (self)->cursor;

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

static void
on_cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (FF_BOARD_GET_CLASS (widget)->cancel != NULL)
    FF_BOARD_GET_CLASS (widget)->cancel (FF_BOARD (widget));
}

/* An arrow that went unhandled, with whatever modifier, would take the focus off the board. */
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
ff_board_add_keys (FfBoard *self)
{
  ff_keys_add (self, N_ ("Board Games"), FF_KEYS_WITH_FOCUS, KEYS);
}

void
ff_board_class_add_input (FfBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfCanvasClass *canvas_class = FF_CANVAS_CLASS (klass);

  canvas_class->click = ff_board_click;
  canvas_class->grab = ff_board_grab;
  canvas_class->drag = ff_board_drag;
  canvas_class->drop = ff_board_drop;
  canvas_class->traces_drags = TRUE;

  gtk_widget_class_install_action (widget_class, "board.move", "(ii)", on_move);
  gtk_widget_class_install_action (widget_class, "board.activate", NULL, on_activate);
  gtk_widget_class_install_action (widget_class, "board.cancel", NULL, on_cancel);
}

void
ff_board_class_add_buttons (FfBoardClass *klass,
                            FfBoardCellFunc activate_secondary,
                            FfBoardCellFunc activate_middle)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->activate_secondary = activate_secondary;
  klass->activate_middle = activate_middle;
  FF_CANVAS_CLASS (klass)->click_other = ff_board_click_other;

  gtk_widget_class_install_action (widget_class, "board.activate-secondary", NULL,
                                   on_activate_secondary);
  gtk_widget_class_install_action (widget_class, "board.activate-middle", NULL, on_activate_middle);
}
