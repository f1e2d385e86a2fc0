#include "imagery/ff-street-map.h"

#include "imagery/ff-image-paint.h"

/* A position in the grid of tiles. The world repeats horizontally, so unlike an FfTile's, this x
 * may be negative or past the last column. */
typedef struct
{
  int zoom;
  gint64 x, y;
} GridCell;

static FfTile
get_tile (GridCell cell)
{
  return (FfTile){ cell.zoom, (int) (cell.x & ((1 << cell.zoom) - 1)), (int) cell.y };
}

static FfRect
get_screen_rect (const FfView *view, GridCell cell)
{
  const double side = ldexp (1, -cell.zoom);
  const FfPoint corner =
      ff_view_to_screen (view, (FfPoint){ (double) cell.x * side, (double) cell.y * side });

  return (FfRect){ corner.x, corner.y, side * view->scale, side * view->scale };
}

static double
get_distance_from_middle (const FfView *view, GridCell cell)
{
  const FfRect rect = get_screen_rect (view, cell);

  return ff_point_distance (ff_view_get_middle (view),
                            (FfPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 });
}

static int
compare_nearest_first (gconstpointer a, gconstpointer b, gpointer view)
{
  const double difference = get_distance_from_middle (view, *(const GridCell *) a) -
                            get_distance_from_middle (view, *(const GridCell *) b);

  return (difference > 0) - (difference < 0);
}

static GArray *
list_cells (const FfView *view, int max_zoom)
{
  const int zoom = (int) CLAMP (round (log2 (view->scale / FF_TILE_SIDE)), 0, max_zoom);
  const double n = 1 << zoom, half_width = MIN (view->width / view->scale, 1) / 2;
  const double top = MAX (ff_view_to_world (view, (FfPoint){ 0, 0 }).y, 0);
  const double bottom = MIN (ff_view_to_world (view, (FfPoint){ 0, view->height }).y, 1);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GridCell));

  for (gint64 y = (gint64) floor (top * n); (double) y < bottom * n; y++)
    for (gint64 x = (gint64) floor ((view->centre.x - half_width) * n);
         (double) x < (view->centre.x + half_width) * n; x++)
      g_array_append_vals (cells, &(GridCell){ zoom, x, y }, 1);

  g_array_sort_with_data (cells, compare_nearest_first, (gpointer) view);
  return cells;
}

GArray *
ff_street_map_list (const FfView *view, int max_zoom)
{
  g_autoptr (GArray) cells = list_cells (view, max_zoom);
  GArray *tiles = g_array_sized_new (FALSE, FALSE, sizeof (FfTile), cells->len);

  g_array_set_size (tiles, cells->len);
  for (guint i = 0; i < cells->len; i++)
    g_array_index (tiles, FfTile, i) = get_tile (g_array_index (cells, GridCell, i));

  return tiles;
}

static gboolean
paint (FfTileLoader *tiles, const FfView *view, GridCell source, GridCell target, cairo_t *cr)
{
  cairo_surface_t *image = ff_tile_loader_peek (tiles, get_tile (source));

  if (image != NULL)
    ff_image_paint_region (cr, image, get_screen_rect (view, source),
                           get_screen_rect (view, target));
  return image != NULL;
}

/* Draws the cell's own tile if it is in memory. Otherwise it draws the nearest loaded ancestor,
 * as left by zooming in, and over that any loaded children, as left by zooming out. */
static void
draw_cell (FfTileLoader *tiles, const FfView *view, GridCell cell, cairo_t *cr)
{
  int up = 0;

  while (up <= cell.zoom &&
         !paint (tiles, view, (GridCell){ cell.zoom - up, cell.x >> up, cell.y >> up }, cell, cr))
    up++;

  for (int quarter = 0; quarter < 4 && up > 0; quarter++)
    {
      const GridCell finer = { cell.zoom + 1, 2 * cell.x + quarter % 2, 2 * cell.y + quarter / 2 };

      paint (tiles, view, finer, finer, cr);
    }
}

void
ff_street_map_draw (FfTileLoader *tiles, const FfView *view, int max_zoom, cairo_t *cr)
{
  g_autoptr (GArray) cells = list_cells (view, max_zoom);

  for (guint i = 0; i < cells->len; i++)
    draw_cell (tiles, view, g_array_index (cells, GridCell, i), cr);
}
