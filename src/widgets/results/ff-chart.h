/* A line chart of up to two series over the same evenly spaced points, with a legend. It is a
 * picture to a screen reader, so its owner should give it a label that says what it shows. Its
 * parent owns it. Main thread only. */
#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_CHART (ff_chart_get_type ())
G_DECLARE_FINAL_TYPE (FfChart, ff_chart, FF, CHART, GtkDrawingArea)

typedef enum
{
  FF_CHART_MAIN,      /* a solid line in the accent colour */
  FF_CHART_REFERENCE, /* a dashed grey line */
  FF_CHART_N_SERIES
} FfChartSeries;

typedef enum
{
  FF_CHART_PLAIN,
  FF_CHART_DOT,
  FF_CHART_RING,
  FF_CHART_LOSS,          /* the line from here to the next point is in the error colour */
  FF_CHART_SELECTED_LOSS, /* and a band lies behind it */
} FfChartMark;

typedef struct
{
  double values[FF_CHART_N_SERIES]; /* NAN where there is none */
  FfChartMark mark;                 /* on the main series */
} FfChartPoint;

typedef struct
{
  const char *series[FF_CHART_N_SERIES]; /* NULL for one that is not used */
  const char *first, *last;              /* under the ends of the horizontal axis */
} FfChartLabels;

/* Keeps a reference to @points, an array of FfChartPoint, and copies the labels. */
void ff_chart_set_data (FfChart *self, GArray *points, const FfChartLabels *labels);
