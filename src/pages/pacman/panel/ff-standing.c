#include "pages/pacman/panel/ff-standing.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/render/ff-sprites.h"
#include "widgets/ff-widget-utils.h"

struct _FfStanding
{
  GtkGrid parent_instance;

  GtkWidget *figure;
  GtkLabel *name;
  GtkLabel *time;
  GtkLabel *tally;

  guint pacman;
};

G_DEFINE_FINAL_TYPE (FfStanding, ff_standing, GTK_TYPE_GRID)

static void
draw_figure (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FfStanding *self = user_data;

  ff_sprite_draw_pacman (cr, (FfPoint){ width / 2.0, height / 2.0 }, MIN (width, height) / 2.0,
                         ff_color_nth (self->pacman), FF_BEARING_AT_REST, FF_MOUTH_AT_REST);
}

static void
ff_standing_class_init (FfStandingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "standing");
  gtk_widget_class_bind_template_child (widget_class, FfStanding, figure);
  gtk_widget_class_bind_template_child (widget_class, FfStanding, name);
  gtk_widget_class_bind_template_child (widget_class, FfStanding, time);
  gtk_widget_class_bind_template_child (widget_class, FfStanding, tally);
}

static void
ff_standing_init (FfStanding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->figure), draw_figure, self, NULL);
}

void
ff_standing_set_pacman (FfStanding *self, guint pacman)
{
  self->pacman = pacman;
  gtk_widget_set_visible (self->figure, TRUE);
  gtk_widget_queue_draw (self->figure);
}

void
ff_standing_show (FfStanding *self, const char *name, const FfMoment *moment)
{
  g_autofree char *time = ff_describe_duration (moment->seconds);
  g_autofree char *tally = ff_describe_totals (moment);

  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->time, time);
  gtk_label_set_label (self->tally, tally);
}
