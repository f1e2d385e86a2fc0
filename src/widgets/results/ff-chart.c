#include "widgets/results/ff-chart.h"

#include "widgets/canvas/ff-paint.h"
#include "widgets/canvas/ff-palette.h"

#include <math.h>
#include <pango/pangocairo.h>

#define GAP 6 /* pixels */
#define DOT_RADIUS 4
#define KEY_WIDTH 18
#define MAX_INTERVALS 3

struct _FfChart
{
  GtkDrawingArea parent_instance;

  GArray *points;
  char *names[FF_CHART_N_SERIES];
  char *first, *last;
};

G_DEFINE_FINAL_TYPE (FfChart, ff_chart, GTK_TYPE_DRAWING_AREA)

/* One frame. */
typedef struct
{
  cairo_t *cr;
  FfPalette palette;
  PangoLayout *layout;
  const FfChartPoint *points;
  guint n_points;
  double low, high, step; /* of the vertical axis */
  FfRect area;            /* within the axes, in pixels */
} Plot;

/* Chooses a step of 1, 2 or 5 times a power of ten, and widens the range to multiples of it. */
static void
choose_axis (Plot *plot)
{
  double low = INFINITY, high = -INFINITY;

  for (guint i = 0; i < plot->n_points; i++)
    for (int series = 0; series < FF_CHART_N_SERIES; series++)
      {
        low = fmin (low, plot->points[i].values[series]);
        high = fmax (high, plot->points[i].values[series]);
      }
  if (low > high)
    low = high = 0;

  plot->step = 1;
  for (int i = 0; plot->step * MAX_INTERVALS < high - low; i++)
    plot->step *= i % 3 == 1 ? 2.5 : 2;
  plot->low = floor (low / plot->step) * plot->step;
  plot->high = fmax (ceil (high / plot->step) * plot->step, plot->low + plot->step);
}

static double
get_y (const Plot *plot, double value)
{
  return plot->area.y + plot->area.height * (plot->high - value) / (plot->high - plot->low);
}

static FfPoint
locate (const Plot *plot, guint index, FfChartSeries series)
{
  const double share = plot->n_points > 1 ? (double) index / (plot->n_points - 1) : 0.5;

  return (FfPoint){ plot->area.x + plot->area.width * share,
                    get_y (plot, plot->points[index].values[series]) };
}

/* Returns the size of the text. */
static FfPoint
set_text (const Plot *plot, const char *text)
{
  int width, height;

  pango_layout_set_text (plot->layout, text, -1);
  pango_layout_get_pixel_size (plot->layout, &width, &height);
  return (FfPoint){ width, height };
}

static FfPoint
set_number (const Plot *plot, double number)
{
  g_autofree char *text = g_strdup_printf ("\u200e%'d", (int) number);

  return set_text (plot, text);
}

static void
show_text (const Plot *plot, double x, double y)
{
  ff_paint_set_color (plot->cr, plot->palette.dim_foreground, 1);
  cairo_move_to (plot->cr, x, y);
  pango_cairo_show_layout (plot->cr, plot->layout);
  cairo_new_path (plot->cr);
}

static void
draw_grid (const Plot *plot)
{
  for (int i = 0; plot->low + i * plot->step <= plot->high; i++)
    {
      const double y = floor (get_y (plot, plot->low + i * plot->step));
      const FfPoint size = set_number (plot, plot->low + i * plot->step);

      show_text (plot, plot->area.x - size.x - 2 * GAP, y - size.y / 2);
      ff_paint_set_color (plot->cr, plot->palette.foreground, 0.12);
      cairo_rectangle (plot->cr, plot->area.x - GAP, y, plot->area.width + 2 * GAP, 1);
      cairo_fill (plot->cr);
    }
}

static void
stroke_series (const Plot *plot, FfChartSeries series)
{
  const gboolean is_main = series == FF_CHART_MAIN;

  ff_paint_set_color (plot->cr, is_main ? plot->palette.accent : plot->palette.dim_foreground, 1);
  cairo_set_line_width (plot->cr, is_main ? 2.5 : 2);
  cairo_set_dash (plot->cr, (double[]){ 3, 5 }, is_main ? 0 : 2, 0);
  cairo_stroke (plot->cr);
  cairo_set_dash (plot->cr, NULL, 0, 0);
}

/* A gap in the main series is left open. */
static void
draw_series (const Plot *plot, FfChartSeries series)
{
  for (guint i = 0; i < plot->n_points; i++)
    {
      const FfPoint at = locate (plot, i, series);

      if (!isnan (at.y))
        cairo_line_to (plot->cr, at.x, at.y);
      else if (series == FF_CHART_MAIN)
        cairo_new_sub_path (plot->cr);
    }

  stroke_series (plot, series);
}

static void
draw_dot (const Plot *plot, FfPoint at, FfColor color, gboolean is_filled)
{
  ff_paint_circle (plot->cr, at, DOT_RADIUS - 1);
  ff_paint_set_color (plot->cr, is_filled ? color : plot->palette.background, 1);
  cairo_fill_preserve (plot->cr);
  ff_paint_set_color (plot->cr, color, 1);
  cairo_set_line_width (plot->cr, 2);
  cairo_stroke (plot->cr);
}

static void
draw_loss (const Plot *plot, guint index)
{
  const FfPoint from = locate (plot, index, FF_CHART_MAIN);
  const FfPoint to = locate (plot, index + 1, FF_CHART_MAIN);

  if (plot->points[index].mark == FF_CHART_SELECTED_LOSS)
    {
      ff_paint_rounded (plot->cr,
                        (FfRect){ from.x - GAP, plot->area.y - GAP, to.x - from.x + 2 * GAP,
                                  plot->area.height + 2 * GAP },
                        GAP);
      ff_paint_set_color (plot->cr, plot->palette.error, 0.15);
      cairo_fill (plot->cr);
    }

  if (!isnan (to.y))
    {
      cairo_move_to (plot->cr, from.x, from.y);
      cairo_line_to (plot->cr, to.x, to.y);
      ff_paint_set_color (plot->cr, plot->palette.error, 1);
      cairo_set_line_width (plot->cr, 3.5);
      cairo_stroke (plot->cr);
    }
  draw_dot (plot, from, plot->palette.error, TRUE);
}

static void
draw_marks (const Plot *plot)
{
  for (guint i = 0; i < plot->n_points; i++)
    {
      const FfChartMark mark = plot->points[i].mark;
      const gboolean has_dot = mark == FF_CHART_DOT || mark == FF_CHART_RING;

      if (has_dot && !isnan (plot->points[i].values[FF_CHART_REFERENCE]))
        draw_dot (plot, locate (plot, i, FF_CHART_REFERENCE), plot->palette.dim_foreground, TRUE);
      if (has_dot)
        draw_dot (plot, locate (plot, i, FF_CHART_MAIN), plot->palette.accent,
                  mark == FF_CHART_DOT);
      else if (mark != FF_CHART_PLAIN && i + 1 < plot->n_points)
        draw_loss (plot, i);
    }
}

/* Draws it from @x on, wrapping a name that would reach past @right. Returns its height. */
static double
draw_legend (FfChart *self, const Plot *plot, double x, double right)
{
  double height = 0;

  for (int series = 0; series < FF_CHART_N_SERIES && self->names[series] != NULL; series++)
    {
      const FfPoint size = set_text (plot, self->names[series]);
      const double room = right - x - KEY_WIDTH - GAP;

      if (size.x > room)
        pango_layout_set_width (plot->layout, pango_units_from_double (fmax (room, 1)));
      height = fmax (height, set_text (plot, self->names[series]).y);

      cairo_move_to (plot->cr, x, size.y / 2);
      cairo_rel_line_to (plot->cr, KEY_WIDTH, 0);
      stroke_series (plot, series);
      show_text (plot, x + KEY_WIDTH + GAP, 0);
      x += KEY_WIDTH + size.x + 4 * GAP;
      pango_layout_set_width (plot->layout, -1);
    }

  return height;
}

static void
draw_labels (FfChart *self, const Plot *plot)
{
  const double bottom = plot->area.y + plot->area.height + GAP;
  double x;

  set_text (plot, self->first);
  show_text (plot, plot->area.x - GAP, bottom);
  x = plot->area.x + plot->area.width + GAP - set_text (plot, self->last).x;
  show_text (plot, x, bottom);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FfChart *self = FF_CHART (area);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  Plot plot = { cr, ff_palette_get (), layout };
  FfPoint size;
  double left, top;

  if (self->points == NULL)
    return;

  plot.points = (const FfChartPoint *) self->points->data;
  plot.n_points = self->points->len;
  choose_axis (&plot);
  size = set_number (&plot, plot.high);
  left = fmax (size.x, set_number (&plot, plot.low).x) + 2 * GAP;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  top = draw_legend (self, &plot, left, width) + 2 * GAP;
  plot.area = (FfRect){ left, top, width - left - GAP, height - top - size.y - GAP };
  draw_grid (&plot);
  draw_series (&plot, FF_CHART_REFERENCE);
  draw_series (&plot, FF_CHART_MAIN);
  draw_marks (&plot);
  draw_labels (self, &plot);
}

static void
clear_data (FfChart *self)
{
  g_clear_pointer (&self->points, g_array_unref);
  for (int i = 0; i < FF_CHART_N_SERIES; i++)
    g_free (self->names[i]);
  g_free (self->first);
  g_free (self->last);
}

void
ff_chart_set_data (FfChart *self, GArray *points, const FfChartLabels *labels)
{
  g_return_if_fail (FF_IS_CHART (self));

  clear_data (self);
  self->points = g_array_ref (points);
  for (int i = 0; i < FF_CHART_N_SERIES; i++)
    self->names[i] = g_strdup (labels->series[i]);
  self->first = g_strdup (labels->first);
  self->last = g_strdup (labels->last);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ff_chart_finalize (GObject *object)
{
  clear_data (FF_CHART (object));

  G_OBJECT_CLASS (ff_chart_parent_class)->finalize (object);
}

static void
ff_chart_class_init (FfChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_chart_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chart");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ff_chart_init (FfChart *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ff_palette_redraw_on_change (self);
}
