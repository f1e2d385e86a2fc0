#include "imagery/ff-street-map.h"

#include "imagery/ff-patch.h"

/* The world repeats sideways, so here @x may be of any turn of it. */
typedef struct
{
  int zoom;
  gint64 x, y;
} Square;

static FfTile
get_tile (Square square)
{
  return (FfTile){ square.zoom, (int) (square.x & ((1 << square.zoom) - 1)), (int) square.y };
}

static FfRect
locate (const FfView *view, Square square)
{
  const double side = ldexp (1, -square.zoom);
  const FfPoint corner =
      ff_view_to_screen (view, (FfPoint){ (double) square.x * side, (double) square.y * side });

  return (FfRect){ corner.x, corner.y, side * view->scale, side * view->scale };
}

static double
measure_from_middle (const FfView *view, Square square)
{
  const FfRect rect = locate (view, square);

  return ff_point_distance (ff_view_get_middle (view),
                            (FfPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 });
}

static int
compare_nearest_first (gconstpointer a, gconstpointer b, gpointer view)
{
  const double difference = measure_from_middle (view, *(const Square *) a) -
                            measure_from_middle (view, *(const Square *) b);

  return (difference > 0) - (difference < 0);
}

static GArray *
list_squares (const FfView *view, int last_zoom)
{
  const int zoom = (int) CLAMP (round (log2 (view->scale / FF_TILE_SIDE)), 0, last_zoom);
  const double n = 1 << zoom, half_width = MIN (view->width / view->scale, 1) / 2;
  const double top = MAX (ff_view_to_world (view, (FfPoint){ 0, 0 }).y, 0);
  const double bottom = MIN (ff_view_to_world (view, (FfPoint){ 0, view->height }).y, 1);
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (Square));

  for (gint64 y = (gint64) floor (top * n); (double) y < bottom * n; y++)
    for (gint64 x = (gint64) floor ((view->centre.x - half_width) * n);
         (double) x < (view->centre.x + half_width) * n; x++)
      g_array_append_vals (squares, &(Square){ zoom, x, y }, 1);

  g_array_sort_with_data (squares, compare_nearest_first, (gpointer) view);
  return squares;
}

GArray *
ff_street_map_list (const FfView *view, int last_zoom)
{
  g_autoptr (GArray) squares = list_squares (view, last_zoom);
  GArray *tiles = g_array_sized_new (FALSE, FALSE, sizeof (FfTile), squares->len);

  for (guint i = 0; i < squares->len; i++)
    {
      const FfTile tile = get_tile (g_array_index (squares, Square, i));

      g_array_append_val (tiles, tile);
    }

  return tiles;
}

static gboolean
paint (FfTiles *tiles, const FfView *view, Square source, Square target, cairo_t *cr)
{
  cairo_surface_t *image = ff_tiles_peek (tiles, get_tile (source));

  if (image != NULL)
    ff_patch_paint (cr, image, locate (view, source), locate (view, target));
  return image != NULL;
}

/* After zooming in there are coarser tiles to stand in, and after zooming out finer ones. */
static void
draw_square (FfTiles *tiles, const FfView *view, Square square, cairo_t *cr)
{
  int up = 0;

  while (up <= square.zoom &&
         !paint (tiles, view, (Square){ square.zoom - up, square.x >> up, square.y >> up }, square,
                 cr))
    up++;

  for (int quarter = 0; quarter < 4 && up > 0; quarter++)
    {
      const Square finer = { square.zoom + 1, 2 * square.x + quarter % 2,
                             2 * square.y + quarter / 2 };

      paint (tiles, view, finer, finer, cr);
    }
}

void
ff_street_map_draw (FfTiles *tiles, const FfView *view, int last_zoom, cairo_t *cr)
{
  g_autoptr (GArray) squares = list_squares (view, last_zoom);

  for (guint i = 0; i < squares->len; i++)
    draw_square (tiles, view, g_array_index (squares, Square, i), cr);
}
