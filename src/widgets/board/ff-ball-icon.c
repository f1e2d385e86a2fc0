#include "widgets/board/ff-ball-icon.h"

#include "widgets/board/ff-ball.h"
#include "widgets/ff-widget-utils.h"

struct _FfBallIcon
{
  GtkWidget parent_instance;

  int color;
};

G_DEFINE_FINAL_TYPE (FfBallIcon, ff_ball_icon, GTK_TYPE_WIDGET)

static void
ff_ball_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  ff_ball_draw (cr, (FfPoint){ width / 2.0, height / 2.0 }, MIN (width, height) * 0.43,
                FF_BALL_ICON (widget)->color);
  cairo_destroy (cr);
}

static void
ff_ball_icon_class_init (FfBallIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ff_ball_icon_snapshot;
  gtk_widget_class_set_css_name (widget_class, "ball");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ff_ball_icon_init (FfBallIcon *self)
{
}

GtkWidget *
ff_ball_icon_new (int color)
{
  FfBallIcon *self = g_object_new (FF_TYPE_BALL_ICON, NULL);

  ff_ball_icon_set_color (self, color);
  return GTK_WIDGET (self);
}

void
ff_ball_icon_set_color (FfBallIcon *self, int color)
{
  g_return_if_fail (FF_IS_BALL_ICON (self));
  g_return_if_fail (color >= 1 && color <= FF_BALL_UNKNOWN);

  self->color = color;
  ff_widget_set_accessible_label (self, ff_ball_get_name (color));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
