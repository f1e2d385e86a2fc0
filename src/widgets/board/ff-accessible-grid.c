#include "widgets/board/ff-accessible-grid.h"

#include "widgets/board/ff-draw-context.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

#define SETTLING_MS 100

struct _FfAccessibleGrid
{
  GtkWidget *canvas;
  GPtrArray *cells; /* of widgets, row by row */
  FfCell size;
  FfView view; /* at the last allocation */
  guint timer;
};

FfAccessibleGrid *
ff_accessible_grid_new (FfCanvas *canvas)
{
  FfAccessibleGrid *self = g_new0 (FfAccessibleGrid, 1);

  self->canvas = GTK_WIDGET (canvas);
  self->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  return self;
}

void
ff_accessible_grid_free (FfAccessibleGrid *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_ptr_array_unref (self->cells);
  g_free (self);
}

static GtkWidget *
get_widget (FfAccessibleGrid *self, FfCell cell)
{
  return g_ptr_array_index (self->cells, cell.row * self->size.column + cell.column);
}

FfCell
ff_accessible_grid_get_size (FfAccessibleGrid *self)
{
  return self->size;
}

void
ff_accessible_grid_resize (FfAccessibleGrid *self, FfCell size, FfCell focus)
{
  const guint n_cells = size.column * size.row;

  self->size = size;
  while (self->cells->len < n_cells)
    {
      GtkWidget *cell =
          g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, "focusable",
                        TRUE, "can-target", FALSE, NULL);

      gtk_widget_set_parent (cell, self->canvas);
      g_ptr_array_add (self->cells, cell);
    }

  /* Move the focus first, because removing the focused cell would take it off the board. */
  if (ff_widget_holds_focus (self->canvas))
    ff_accessible_grid_focus_cell (self, focus);

  g_ptr_array_set_size (self->cells, n_cells);
  gtk_widget_queue_allocate (self->canvas);
}

gboolean
ff_accessible_grid_focus_cell (FfAccessibleGrid *self, FfCell cell)
{
  return gtk_widget_grab_focus (get_widget (self, cell));
}

void
ff_accessible_grid_label_cell (FfAccessibleGrid *self, FfCell cell, const char *contents)
{
  g_autofree char *label =
      /* Translators: read aloud, such as "Row 3, column 5, red circle, group of 7". */
      g_strdup_printf (_ ("Row %d, column %d, %s"), cell.row + 1, cell.column + 1, contents);

  ff_widget_set_accessible_label (get_widget (self, cell), label);
}

void
ff_accessible_grid_allocate (FfAccessibleGrid *self)
{
  const FfDrawContext context = { .view = &self->view, .scale_factor = 1 };

  g_clear_handle_id (&self->timer, g_source_remove);
  self->view = *ff_canvas_get_view (FF_CANVAS (self->canvas));

  for (int i = 0; i < (int) self->cells->len; i++)
    {
      FfCell cell = { i % self->size.column, i / self->size.column };
      FfRect rect = ff_draw_context_snap_rect (&context, ff_cell_get_rect (cell, 0));
      GtkAllocation box = { (int) rect.x, (int) rect.y, (int) rect.width, (int) rect.height };
      GtkWidget *widget = get_widget (self, cell);

      gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (widget, &box, -1);
    }
}

static void
on_settled (gpointer data)
{
  FfAccessibleGrid *self = data;

  self->timer = 0;
  gtk_widget_queue_allocate (self->canvas);
}

void
ff_accessible_grid_queue_allocate (FfAccessibleGrid *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self->canvas));

  if (view->scale == self->view.scale && ff_point_distance (view->centre, self->view.centre) == 0)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (SETTLING_MS, on_settled, self);
}
