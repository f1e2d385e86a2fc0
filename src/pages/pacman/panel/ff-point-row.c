#include "pages/pacman/panel/ff-point-row.h"

#include "widgets/ff-widget-utils.h"

struct _FfPointRow
{
  GtkGrid parent_instance;

  GtkLabel *number, *name, *details, *time;
};

G_DEFINE_FINAL_TYPE (FfPointRow, ff_point_row, GTK_TYPE_GRID)

static void
ff_point_row_class_init (FfPointRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "point-row");
  gtk_widget_class_bind_template_child (widget_class, FfPointRow, number);
  gtk_widget_class_bind_template_child (widget_class, FfPointRow, name);
  gtk_widget_class_bind_template_child (widget_class, FfPointRow, details);
  gtk_widget_class_bind_template_child (widget_class, FfPointRow, time);
}

static void
ff_point_row_init (FfPointRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_point_row_show (
    FfPointRow *self, const char *number, const char *name, const char *details, const char *time)
{
  g_return_if_fail (FF_IS_POINT_ROW (self));

  ff_label_show_or_hide (self->number, number);
  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->details, details);
  ff_label_show_or_hide (self->time, time);
}
