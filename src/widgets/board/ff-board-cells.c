/* A widget for each cell. They draw nothing and take no clicks, but one of them holds the focus,
 * and they give screen readers a grid to read. */

#include "widgets/board/ff-board-private.h"

#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

#define SETTLING_MS 100

static gboolean
ff_board_grab_focus (GtkWidget *widget)
{
  FfBoardPrivate *priv = ff_board_get_private (FF_BOARD (widget));
  int index = ff_position_get_index (ff_board_get_position (FF_BOARD (widget)), priv->cursor);

  return gtk_widget_grab_focus (g_ptr_array_index (priv->cells, index));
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

void
ff_board_class_add_cells (GtkWidgetClass *klass)
{
  klass->grab_focus = ff_board_grab_focus;
  klass->focus = ff_board_focus;
  gtk_widget_class_set_accessible_role (klass, GTK_ACCESSIBLE_ROLE_GRID);
}

void
ff_board_make_cells (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  guint n_cells = ff_position_count_cells (ff_board_get_position (self));

  while (priv->cells->len < n_cells)
    {
      GtkWidget *cell =
          g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, "focusable",
                        TRUE, "can-target", FALSE, NULL);

      gtk_widget_set_parent (cell, GTK_WIDGET (self));
      g_ptr_array_add (priv->cells, cell);
    }

  /* The focus would leave the board with a cell that is removed. */
  if (ff_widget_holds_focus (GTK_WIDGET (self)))
    ff_board_grab_focus (GTK_WIDGET (self));
  g_ptr_array_set_size (priv->cells, n_cells);
  priv->cells_size = ff_position_get_size (ff_board_get_position (self));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
ff_board_label_cells (FfBoard *self)
{
  GPtrArray *cells = ff_board_get_private (self)->cells;

  for (guint i = 0; i < cells->len; i++)
    {
      FfCell cell = ff_position_get_cell (ff_board_get_position (self), i);
      g_autofree char *contents = FF_BOARD_GET_CLASS (self)->describe_cell (self, cell);
      g_autofree char *label =
          /* Translators: read aloud, such as "Row 3, column 5, red circle, group of 7". */
          g_strdup_printf (_ ("Row %d, column %d, %s"), cell.row + 1, cell.column + 1, contents);

      ff_widget_set_accessible_label (g_ptr_array_index (cells, i), label);
    }
}

void
ff_board_place_cells (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  FfDrawContext context = { .view = ff_canvas_get_view (FF_CANVAS (self)), .scale_factor = 1 };

  g_clear_handle_id (&priv->cells_timer, g_source_remove);
  priv->cells_view = *context.view;

  for (guint i = 0; i < priv->cells->len; i++)
    {
      FfCell cell = ff_position_get_cell (ff_board_get_position (self), i);
      FfRect rect = ff_draw_context_snap_rect (&context, ff_cell_get_rect (cell, 0));
      GtkAllocation box = { (int) rect.x, (int) rect.y, (int) rect.width, (int) rect.height };
      GtkWidget *widget = g_ptr_array_index (priv->cells, i);

      gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (widget, &box, -1);
    }
}

static void
on_settled (gpointer board)
{
  ff_board_get_private (board)->cells_timer = 0;
  gtk_widget_queue_allocate (board);
}

/* Moving hundreds of widgets in each frame of a zoom would make it stutter. */
void
ff_board_place_cells_soon (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));

  if (view->scale == priv->cells_view.scale &&
      ff_point_distance (view->centre, priv->cells_view.centre) == 0)
    return;

  g_clear_handle_id (&priv->cells_timer, g_source_remove);
  priv->cells_timer = g_timeout_add_once (SETTLING_MS, on_settled, self);
}
