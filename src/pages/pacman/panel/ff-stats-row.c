#include "pages/pacman/panel/ff-stats-row.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/render/ff-sprites.h"
#include "widgets/ff-widget-utils.h"

struct _FfStatsRow
{
  GtkGrid parent_instance;

  GtkWidget *icon;
  GtkLabel *name;
  GtkLabel *time;
  GtkLabel *totals;

  guint pacman;
};

G_DEFINE_FINAL_TYPE (FfStatsRow, ff_stats_row, GTK_TYPE_GRID)

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FfStatsRow *self = user_data;

  ff_sprite_draw_pacman (cr, (FfPoint){ width / 2.0, height / 2.0 }, MIN (width, height) / 2.0,
                         ff_color_nth (self->pacman), FF_BEARING_AT_REST, FF_MOUTH_AT_REST);
}

static void
ff_stats_row_class_init (FfStatsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "stats-row");
  gtk_widget_class_bind_template_child (widget_class, FfStatsRow, icon);
  gtk_widget_class_bind_template_child (widget_class, FfStatsRow, name);
  gtk_widget_class_bind_template_child (widget_class, FfStatsRow, time);
  gtk_widget_class_bind_template_child (widget_class, FfStatsRow, totals);
}

static void
ff_stats_row_init (FfStatsRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->icon), draw_icon, self, NULL);
}

void
ff_stats_row_set_pacman (FfStatsRow *self, guint pacman)
{
  g_return_if_fail (FF_IS_STATS_ROW (self));

  if (pacman == self->pacman && gtk_widget_get_visible (self->icon))
    return;

  self->pacman = pacman;
  gtk_widget_set_visible (self->icon, TRUE);
  gtk_widget_queue_draw (self->icon);
}

void
ff_stats_row_show (FfStatsRow *self,
                   const char *name,
                   const FfPacmanState *state,
                   const FfRouteRules *rules)
{
  g_autofree char *time = ff_describe_time (rules, state->seconds);
  g_autofree char *totals = ff_describe_totals (state);

  g_return_if_fail (FF_IS_STATS_ROW (self));

  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->time, time);
  gtk_label_set_label (self->totals, totals);
}
