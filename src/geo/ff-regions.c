/* The field is cut into strips at the latitude of every box's edge. A cell is a gap between the
 * boxes of one strip, and union-find joins it to the cells that it touches in the strip before. */

#include "geo/ff-regions.h"

#include <stdlib.h>

#define CELL(cells, index) (&g_array_index ((cells), FfOpenCell, (index)))

static int
compare_doubles (const void *a, const void *b)
{
  double one = *(const double *) a, other = *(const double *) b;

  return (one > other) - (one < other);
}

static int
compare_west_edges (const void *a, const void *b)
{
  return compare_doubles (&((const FfGeoRect *) a)->lon.min, &((const FfGeoRect *) b)->lon.min);
}

static guint
find_region (GArray *cells, guint cell)
{
  while (CELL (cells, cell)->region != cell)
    cell = CELL (cells, cell)->region = CELL (cells, CELL (cells, cell)->region)->region;
  return cell;
}

static void
add_cell (GArray *cells, FfRange lat, FfRange lon)
{
  FfOpenCell cell = { { lat, lon }, cells->len };

  if (lon.min < lon.max)
    g_array_append_val (cells, cell);
}

/* @boxes are in order from the west. */
static void
add_strip (GArray *cells, FfGeoRect strip, const FfGeoRect *boxes, guint n_boxes)
{
  double west = strip.lon.min;

  for (guint i = 0; i < n_boxes; i++)
    if (boxes[i].lat.min < strip.lat.max && boxes[i].lat.max > strip.lat.min)
      {
        add_cell (cells, strip.lat, (FfRange){ west, MIN (boxes[i].lon.min, strip.lon.max) });
        west = MAX (west, boxes[i].lon.max);
      }
  add_cell (cells, strip.lat, (FfRange){ west, strip.lon.max });
}

/* The last two strips begin at the cells @south and @north. */
static void
join_strips (GArray *cells, guint south, guint north)
{
  for (const guint south_end = north; south < south_end && north < cells->len;)
    {
      FfRange a = CELL (cells, south)->rect.lon, b = CELL (cells, north)->rect.lon;

      if (a.min < b.max && b.min < a.max)
        {
          guint region = find_region (cells, south);

          CELL (cells, find_region (cells, north))->region = region;
        }
      if (a.max < b.max)
        south++;
      else
        north++;
    }
}

GArray *
ff_regions_find (FfGeoRect field, const FfGeoRect *boxes, guint n_boxes)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (FfOpenCell));
  g_autofree FfGeoRect *sorted = g_new (FfGeoRect, n_boxes + 1);
  g_autofree double *cuts = g_new (double, 2 * n_boxes + 2);
  guint n_cuts = 0, south = 0;

  cuts[n_cuts++] = field.lat.min;
  cuts[n_cuts++] = field.lat.max;
  for (guint i = 0; i < n_boxes; i++)
    {
      sorted[i] = boxes[i];
      cuts[n_cuts++] = CLAMP (boxes[i].lat.min, field.lat.min, field.lat.max);
      cuts[n_cuts++] = CLAMP (boxes[i].lat.max, field.lat.min, field.lat.max);
    }
  qsort (sorted, n_boxes, sizeof *sorted, compare_west_edges);
  qsort (cuts, n_cuts, sizeof *cuts, compare_doubles);

  for (guint i = 1; i < n_cuts; i++)
    if (cuts[i - 1] < cuts[i])
      {
        guint north = cells->len;

        add_strip (cells, (FfGeoRect){ { cuts[i - 1], cuts[i] }, field.lon }, sorted, n_boxes);
        join_strips (cells, south, north);
        south = north;
      }

  for (guint i = 0; i < cells->len; i++)
    CELL (cells, i)->region = find_region (cells, i);
  return cells;
}

static int
compare_to_cell (const void *key, const void *cell)
{
  const FfGpsLocation *location = key;
  const FfGeoRect *rect = &((const FfOpenCell *) cell)->rect;

  if (location->lat < rect->lat.min || location->lat >= rect->lat.max)
    return location->lat < rect->lat.min ? -1 : 1;
  return (location->lon > rect->lon.max) - (location->lon < rect->lon.min);
}

const FfOpenCell *
ff_regions_get_cell (const GArray *cells, FfGpsLocation location)
{
  if (cells->len == 0)
    return NULL;
  return bsearch (&location, cells->data, cells->len, sizeof (FfOpenCell), compare_to_cell);
}
