/* The graticule, which is the grid of meridians and parallels, its labels, and the scale bar. */

#include "geo/ff-mercator.h"
#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/render/ff-map-layers.h"

#define MAX_CELL_WIDTH 260 /* pixels; the narrowest is two fifths of it */
#define MAX_SCALE_BAR_LENGTH 130
#define SCALE_BAR_HEIGHT 28
#define INSET 6
#define LABEL_ROW_HEIGHT 24
#define LABEL_WIDTH 85
#define BUTTON_ROW_HEIGHT 66

typedef enum
{
  LINES,
  LABELS,
} Part;

/* The largest of 1, 2 and 5 times a power of ten that is no more than @limit. */
static double
round_down (double limit)
{
  double power = pow (10, floor (log10 (limit)));

  if (limit >= 5 * power)
    return 5 * power;
  return limit >= 2 * power ? 2 * power : power;
}

/* The degrees between neighbouring lines. */
static double
choose_step (double degrees_per_pixel)
{
  double limit = degrees_per_pixel * MAX_CELL_WIDTH;

  /* A coarse step must divide 360°, which 50° and 100° do not. */
  if (limit >= 180)
    return 90;
  return limit >= 50 ? 30 : round_down (limit);
}

static int
count_decimals (double step)
{
  return MAX (0, (int) ceil (-log10 (step) - 1e-9));
}

static void
fill_rect (const FfMapContext *context, FfRect rect)
{
  ff_paint_set_color (context->cr, context->palette.grid_line, 1);
  cairo_rectangle (context->cr, floor (rect.x), floor (rect.y), rect.width, rect.height);
  cairo_fill (context->cr);
}

static void
draw_label (const FfMapContext *context,
            char *(*describe) (double, int),
            double degrees,
            double step,
            FfPoint bottom_left)
{
  g_autofree char *label = describe (degrees, count_decimals (step));
  FfRect rect;
  int width, height;

  pango_layout_set_text (context->layout, label, -1);
  pango_layout_get_pixel_size (context->layout, &width, &height);
  rect = (FfRect){ bottom_left.x, bottom_left.y - height, width, height };
  if ((ff_occupancy_get (context->occupancy, rect) & ~FF_OCCUPANT_LINE) != 0)
    return;

  ff_occupancy_add_rect (context->occupancy, rect, FF_OCCUPANT_SYMBOL);
  ff_map_context_draw_text (context, label, bottom_left, (FfPoint){ 0, 1 },
                            context->palette.dim_foreground);
}

static void
draw_meridians (const FfMapContext *context, Part part)
{
  const FfView *view = context->view;
  double degrees_per_pixel = 360 / view->scale;
  double step = choose_step (degrees_per_pixel);
  double west = (ff_view_to_world (view, (FfPoint){ 0, 0 }).x - 0.5) * 360;

  for (gint64 n = llround (ceil (west / step)); n * step < west + view->width * degrees_per_pixel;
       n++)
    {
      double x = (n * step - west) / degrees_per_pixel;

      if (part == LINES)
        fill_rect (context, (FfRect){ x, 0, 1, view->height });
      else if (x + LABEL_WIDTH < view->width)
        draw_label (context, ff_describe_longitude, ff_longitude_wrap (n * step), step,
                    (FfPoint){ x + INSET, view->height - 3 });
    }
}

static void
draw_parallels (const FfMapContext *context, Part part)
{
  const FfView *view = context->view;
  double north = ff_projection_to_location (view, (FfPoint){ 0, 0 }).lat;
  double south = ff_projection_to_location (view, (FfPoint){ 0, view->height }).lat;
  double step = choose_step (ff_projection_metres_per_pixel (view, (north + south) / 2) /
                             FF_METRES_PER_DEGREE);

  step = MIN (step, 30);
  for (gint64 n = llround (ceil (south / step)); n * step <= north; n++)
    {
      double y = ff_projection_to_screen (view, (FfGpsLocation){ .lat = n * step }).y;

      if (part == LINES)
        fill_rect (context, (FfRect){ 0, y, view->width, 1 });
      else if (y > BUTTON_ROW_HEIGHT && y < view->height - LABEL_ROW_HEIGHT)
        draw_label (context, ff_describe_latitude, n * step, step, (FfPoint){ INSET, y - 1 });
    }
}

/* Shades what lies outside the world: Web Mercator ends at 85°, and the world is drawn only once.
 */
static void
shade_beyond_the_world (const FfMapContext *context)
{
  const FfView *view = context->view;
  double top = ff_view_to_screen (view, (FfPoint){ 0, 0 }).y;
  double bottom = top + view->scale;
  double side = (view->width - view->scale) / 2;

  if (side > 0)
    {
      fill_rect (context, (FfRect){ 0, 0, side, view->height });
      fill_rect (context, (FfRect){ view->width - side, 0, side + 1, view->height });
    }
  if (top > 0)
    fill_rect (context, (FfRect){ 0, 0, view->width, top });
  if (bottom < view->height)
    fill_rect (context, (FfRect){ 0, bottom, view->width, view->height });
}

void
ff_grid_layer_draw_lines (const FfMapContext *context)
{
  shade_beyond_the_world (context);
  draw_meridians (context, LINES);
  draw_parallels (context, LINES);
}

void
ff_grid_layer_draw_labels (const FfMapContext *context)
{
  draw_meridians (context, LABELS);
  draw_parallels (context, LABELS);
}

/* Keeps labels off the scale bar, and off the credit below it. */
void
ff_grid_layer_reserve_room (const FfMapContext *context)
{
  const FfView *view = context->view;
  const FfOccupants occupant = context->is_for_export ? FF_OCCUPANT_SYMBOL : FF_OCCUPANT_OVERLAY;
  const double width = MAX_SCALE_BAR_LENGTH + 3 * INSET;
  const double bottom = view->height - LABEL_ROW_HEIGHT;

  ff_occupancy_add_rect (context->occupancy,
                         (FfRect){ view->width - width, bottom - SCALE_BAR_HEIGHT, width,
                                   SCALE_BAR_HEIGHT - INSET / 2.0 },
                         occupant);
  if (context->frame->credit != NULL)
    ff_occupancy_add_rect (context->occupancy,
                           (FfRect){ view->width / 2, bottom, view->width / 2, LABEL_ROW_HEIGHT },
                           occupant);
}

void
ff_grid_layer_draw_scale_bar (const FfMapContext *context)
{
  const FfView *view = context->view;
  double metres_per_pixel =
      ff_projection_metres_per_pixel (view, ff_mercator_unproject (view->centre).lat);
  double metres = MAX (1, round_down (MAX_SCALE_BAR_LENGTH * metres_per_pixel));
  double length = round (metres / metres_per_pixel);
  FfPoint end = { view->width - 2 * INSET - 2, view->height - LABEL_ROW_HEIGHT - INSET };
  g_autofree char *label = ff_describe_distance (metres);
  cairo_t *cr = context->cr;

  ff_map_context_draw_text (context, label, (FfPoint){ end.x - length / 2, end.y - 2 },
                            (FfPoint){ 0.5, 1 }, context->palette.foreground);

  cairo_move_to (cr, end.x - length, end.y - INSET);
  cairo_rel_line_to (cr, 0, INSET);
  cairo_rel_line_to (cr, length, 0);
  cairo_rel_line_to (cr, 0, -INSET);
  ff_map_context_stroke (context, context->palette.foreground);
}
