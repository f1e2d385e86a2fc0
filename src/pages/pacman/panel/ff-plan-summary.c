#include "pages/pacman/panel/ff-plan-summary.h"

#include "games/pacman/planner/ff-lower-bound.h"
#include "pages/pacman/ff-descriptions.h"
#include "widgets/canvas/ff-paint.h"
#include "widgets/canvas/ff-palette.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROW_HEIGHT 11
#define MAX_CHART_HEIGHT 66
#define OVERHANG 3 /* of the bound's line, above and below the bars */
#define MIN_NOTCHED_ROW 3
#define MIN_GAIN 0.0005 /* the least that shows in tenths of a percent */

struct _FfPlanSummary
{
  GtkBox parent_instance;

  GtkLabel *time;
  GtkLabel *gain;
  GtkLabel *bound;
  GtkDrawingArea *chart;

  FfPlan *plan;
};

G_DEFINE_FINAL_TYPE (FfPlanSummary, ff_plan_summary, GTK_TYPE_BOX)

static gboolean
is_useful (double bound, double time)
{
  return bound >= FF_USEFUL_BOUND * time;
}

/* The chart */

/* Adds a notch for each meal to the path, but at most one in every two pixels. */
static void
add_notches (cairo_t *cr, FfRoute route, FfRect bar, double pixels_per_second)
{
  double free_from = 0;

  for (guint i = 1; i < route.n_stops; i++)
    {
      double x = MAX (ceil (route.stops[i].time * pixels_per_second) - 1, 0);

      if (route.stops[i].fruit == FF_NO_FRUIT || x < free_from)
        continue;
      cairo_rectangle (cr, x, bar.y, 1, bar.height);
      free_from = x + 2;
    }
}

static void
draw_bar (cairo_t *cr, const FfPlan *plan, guint pacman, FfRect row)
{
  const double pixels_per_second = row.width / ff_plan_get_time (plan);
  const double gap = row.height >= MIN_NOTCHED_ROW ? MIN (round (row.height / 5), 2) : 0;
  const FfRect bar = { 0, row.y + floor (gap / 2),
                       ceil (ff_plan_get_last_stop (plan, pacman)->time * pixels_per_second),
                       row.height - gap };

  ff_paint_set_color (cr, ff_color_nth (pacman), gap > 0 ? 0.4 : 1);
  cairo_rectangle (cr, bar.x, bar.y, bar.width, bar.height);
  cairo_fill (cr);

  if (gap > 0)
    add_notches (cr, ff_plan_get_route (plan, pacman), bar, pixels_per_second);
  ff_paint_set_color (cr, ff_color_nth (pacman), 1);
  cairo_fill (cr);
}

static double
get_row_height (const FfPlan *plan)
{
  const double height = MIN (ROW_HEIGHT, (double) MAX_CHART_HEIGHT / ff_plan_count_routes (plan));

  return height >= 1 ? floor (height) : height;
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const FfPlan *plan = FF_PLAN_SUMMARY (user_data)->plan;
  const double row = get_row_height (plan);
  const double bound = ff_plan_get_baselines (plan).bound, time = ff_plan_get_time (plan);

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    draw_bar (cr, plan, pacman, (FfRect){ 0, OVERHANG + pacman * row, width, row });

  if (is_useful (bound, time))
    {
      cairo_move_to (cr, round (bound / time * (width - 1)) + 0.5, 0);
      cairo_rel_line_to (cr, 0, height);
      ff_paint_set_color (cr, ff_palette_get ().foreground, 1);
      cairo_set_dash (cr, (double[]){ 3, 2 }, 2, 0);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
}

/* The labels */

static void
show_gain (GtkLabel *label, double time, FfPlanBaselines baselines)
{
  const double gain = 1 - time / baselines.greedy;

  gtk_widget_set_visible (GTK_WIDGET (label), baselines.greedy > 0);
  if (gain < MIN_GAIN && baselines.bound == 0)
    gtk_label_set_label (label, _ ("The greedy plan"));
  else if (gain < MIN_GAIN)
    gtk_label_set_label (label, _ ("As fast as the greedy"));
  else
    ff_label_printf (label, _ ("%.1f%% sooner than the greedy"), 100 * gain);
}

static void
show_bound (GtkLabel *label, double time, FfPlanBaselines baselines)
{
  /* A lower bound must be rounded down to stay true. */
  g_autofree char *bound = ff_describe_duration (
      baselines.bound < 3600 ? floor (baselines.bound * 10) / 10 : floor (baselines.bound));

  gtk_widget_set_visible (GTK_WIDGET (label), is_useful (baselines.bound, time));
  if (baselines.bound >= time * (1 - 1e-6))
    gtk_label_set_label (label, _ ("No plan is faster"));
  else
    /* Translators: a lower bound, such as "No plan can beat 0:25.4". */
    ff_label_printf (label, _ ("No plan can beat %s"), bound);
}

void
ff_plan_summary_show (FfPlanSummary *self, FfPlan *plan)
{
  const double time = plan != NULL ? ff_plan_get_time (plan) : 0;
  g_autofree char *duration = NULL;

  g_return_if_fail (FF_IS_PLAN_SUMMARY (self));

  gtk_widget_set_visible (GTK_WIDGET (self), time > 0);
  if (plan == self->plan)
    return;

  g_clear_pointer (&self->plan, ff_plan_unref);
  if (time == 0)
    return;

  self->plan = ff_plan_ref (plan);
  duration = ff_describe_duration (time);
  gtk_label_set_label (self->time, duration);
  show_gain (self->gain, time, ff_plan_get_baselines (plan));
  show_bound (self->bound, time, ff_plan_get_baselines (plan));

  gtk_drawing_area_set_content_height (
      self->chart, (int) ceil (get_row_height (plan) * ff_plan_count_routes (plan)) + 2 * OVERHANG);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

/* The widget */

static void
ff_plan_summary_finalize (GObject *object)
{
  g_clear_pointer (&FF_PLAN_SUMMARY (object)->plan, ff_plan_unref);

  G_OBJECT_CLASS (ff_plan_summary_parent_class)->finalize (object);
}

static void
ff_plan_summary_class_init (FfPlanSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_plan_summary_finalize;

  ff_widget_class_set_template (widget_class, "plan-summary");
  gtk_widget_class_bind_template_child (widget_class, FfPlanSummary, time);
  gtk_widget_class_bind_template_child (widget_class, FfPlanSummary, gain);
  gtk_widget_class_bind_template_child (widget_class, FfPlanSummary, bound);
  gtk_widget_class_bind_template_child (widget_class, FfPlanSummary, chart);
}

static void
ff_plan_summary_init (FfPlanSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw_chart, self, NULL);
  ff_palette_redraw_on_change (self->chart);
}
