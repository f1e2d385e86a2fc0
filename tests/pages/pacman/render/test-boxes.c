/* How boxes are drawn, and how they and their handles are picked. */

#include "ff-test.h"

#include "imagery/ff-image-paint.h"
#include "pages/pacman/render/ff-box-handles.h"
#include "pages/pacman/render/ff-map-renderer.h"
#include "pages/pacman/render/ff-projection.h"

#define WIDTH 400
#define HEIGHT 300

static const FfColor WHITE = { 1, 1, 1 }, BLACK = { 0, 0, 0 };
static const FfRect WALL = { 100, 100, 200, 100 };

typedef struct
{
  FfMapRenderer *renderer;
  FfMapStyle style;
  FfMapFrame frame;
  FfPacmanGame *game;
  FfSelection selection;
  cairo_surface_t *image;
} Fixture;

/* The world's origin falls on a whole pixel, so a box covers exactly the pixels that it is given.
 */
static void
set_up (Fixture *self, gconstpointer data)
{
  self->renderer = ff_map_renderer_new ();
  self->style =
      (FfMapStyle){ { .background = WHITE, .grid_line = WHITE, .dim_foreground = WHITE }, 1 };
  self->frame.view = (FfView){ { 0.6, 0.4 }, 1e8, WIDTH, HEIGHT };
  self->game = ff_pacman_game_new ();
  self->selection =
      (FfSelection){ g_array_new (FALSE, FALSE, sizeof (FfSlot)), { FF_KIND_BOX, 0 } };
  g_array_append_val (self->selection.slots, self->selection.primary);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  ff_map_renderer_free (self->renderer);
  ff_map_frame_clear (&self->frame);
  g_object_unref (self->game);
  g_array_unref (self->selection.slots);
  g_clear_pointer (&self->image, cairo_surface_destroy);
}

static FfGpsLocation
get_location (const Fixture *self, double x, double y)
{
  return ff_projection_to_location (&self->frame.view, (FfPoint){ x, y });
}

static void
renew_frame (Fixture *self)
{
  const FfView view = self->frame.view;

  ff_map_frame_clear (&self->frame);
  self->frame =
      ff_map_frame_make (&view, ff_pacman_game_get_scene (self->game), NULL, FF_BEFORE_RUN);
}

static void
add_box (Fixture *self, FfRect rect)
{
  ff_pacman_game_add_box (self->game, get_location (self, rect.x, rect.y),
                          get_location (self, rect.x + rect.width, rect.y + rect.height));
  renew_frame (self);
}

static void
set_photograph (Fixture *self, FfColor color)
{
  g_autoptr (cairo_t) cr = NULL;

  g_clear_pointer (&self->frame.background, cairo_surface_destroy);
  self->frame.background = ff_view_new_image (&self->frame.view, CAIRO_FORMAT_RGB24, 1);
  cr = cairo_create (self->frame.background);
  cairo_set_source_rgb (cr, color.red, color.green, color.blue);
  cairo_paint (cr);
}

static void
draw (Fixture *self)
{
  g_autoptr (cairo_t) cr = NULL;
  g_autoptr (PangoLayout) layout = NULL;

  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = ff_view_new_image (&self->frame.view, CAIRO_FORMAT_RGB24, self->style.scale_factor);
  cr = cairo_create (self->image);
  layout = pango_cairo_create_layout (cr);
  ff_map_renderer_draw (self->renderer, &self->frame, &self->style, cr, layout);
  cairo_surface_flush (self->image);
}

/* Takes device pixels, and returns 0xRRGGBB. */
static guint32
get_pixel (const Fixture *self, int x, int y)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (self->image);

  return pixels[y * cairo_image_surface_get_width (self->image) + x] & 0xffffff;
}

/* The relative luminance and the contrast ratio are those of WCAG. */
static double
get_luminance (guint32 pixel)
{
  const FfColor color = FF_RGB (pixel);

  return 0.2126 * pow (color.red, 2.2) + 0.7152 * pow (color.green, 2.2) +
         0.0722 * pow (color.blue, 2.2);
}

static double
get_contrast (guint32 a, guint32 b)
{
  const double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_a_box_stands_out_on_any_photograph (Fixture *self, gconstpointer data)
{
  add_box (self, WALL);
  for (int is_dark = FALSE; is_dark <= TRUE; is_dark++)
    for (int grey = 0; grey <= 10; grey++)
      {
        double best = 1;

        self->style.palette.background = self->style.palette.grid_line = is_dark ? BLACK : WHITE;
        set_photograph (self, ff_color_mix (BLACK, WHITE, grey / 10.0));
        draw (self);
        for (int x = 100; x < 106; x++)
          best = fmax (best, get_contrast (get_pixel (self, x, 150), get_pixel (self, 90, 150)));
        g_assert_cmpfloat (best, >=, 2.5);
        g_assert_cmpfloat (get_contrast (get_pixel (self, 100, 150), get_pixel (self, 200, 150)),
                           >=, 4.5);
      }
}

static void
test_a_box_covers_exactly_its_own_pixels (Fixture *self, gconstpointer data)
{
  add_box (self, WALL);
  for (int scale = 1; scale <= 2; scale++)
    {
      self->style.scale_factor = scale;
      draw (self);
      for (int y = 90 * scale; y < 210 * scale; y++)
        for (int x = 90 * scale; x < 310 * scale; x++)
          g_assert_cmpint (
              get_pixel (self, x, y) != 0xffffff, ==,
              ff_rect_contains (WALL, (FfPoint){ (x + 0.5) / scale, (y + 0.5) / scale }));
    }
}

static void
test_boxes_that_touch_or_overlap_are_one_shape (Fixture *self, gconstpointer data)
{
  g_autoptr (cairo_surface_t) whole = NULL;

  add_box (self, WALL);
  draw (self);
  whole = g_steal_pointer (&self->image);

  ff_game_undo (FF_GAME (self->game));
  add_box (self, (FfRect){ 100, 100, 60, 100 });
  add_box (self, (FfRect){ 160, 100, 140, 60 });
  add_box (self, (FfRect){ 159, 160, 141, 40 });
  add_box (self, (FfRect){ 120, 100, 100, 30 });
  draw (self);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      g_assert_cmphex (get_pixel (self, x, y), ==, get_pixel (&(Fixture){ .image = whole }, x, y));
}

static void
test_a_narrow_gap_and_a_thin_wall_show (Fixture *self, gconstpointer data)
{
  add_box (self, (FfRect){ 100, 100, 50, 100 });
  add_box (self, (FfRect){ 151, 100, 50, 100 });
  add_box (self, (FfRect){ 250, 100, 0.1, 100 });
  draw (self);
  g_assert_cmphex (get_pixel (self, 150, 150), ==, 0xffffff);
  for (guint i = 0; i < 5; i++)
    g_assert_cmphex (get_pixel (self, (int[]){ 148, 149, 151, 152, 250 }[i], 150), ==,
                     get_pixel (self, 100, 150));
}

static void
test_a_box_keeps_its_width_as_the_view_scrolls (Fixture *self, gconstpointer data)
{
  add_box (self, (FfRect){ 100.2, 100, 20.5, 100 });
  for (int step = 0; step < 10; step++)
    {
      int width = 0;

      self->frame.view.centre.x += 0.23 / self->frame.view.scale;
      draw (self);
      for (int x = 90; x < 130; x++)
        width += get_pixel (self, x, 150) != 0xffffff;
      g_assert_cmpint (width, ==, 21);
    }
}

static void
test_fruit_shows_in_a_box (Fixture *self, gconstpointer data)
{
  const FfGpsLocation middle = get_location (self, 200, 150);
  guint n_red = 0;

  ff_pacman_game_add (self->game, FF_KIND_FRUIT, &middle, 1);
  add_box (self, WALL);
  draw (self);
  for (int y = 140; y < 160; y++)
    for (int x = 190; x < 210; x++)
      n_red += get_pixel (self, x, y) >> 16 > 180 && (get_pixel (self, x, y) & 0xff) < 100;
  g_assert_cmpuint (n_red, >, 20);
}

static FfEdges
pick_edges (Fixture *self, double x, double y)
{
  self->frame.selection = &self->selection;
  self->frame.marker_kind = FF_TOOL_SELECT;
  return ff_box_handles_pick (&self->frame, (FfPoint){ x, y });
}

static void
test_handles_are_in_reach_of_a_finger (Fixture *self, gconstpointer data)
{
  add_box (self, WALL);
  g_assert_cmpint (pick_edges (self, 86, 86), ==, FF_EDGE_NORTH | FF_EDGE_WEST);
  g_assert_cmpint (pick_edges (self, 286, 186), ==, FF_EDGE_SOUTH | FF_EDGE_EAST);
  g_assert_cmpint (pick_edges (self, 320, 150), ==, FF_EDGE_EAST);
  g_assert_cmpint (pick_edges (self, 150, 203), ==, FF_EDGE_SOUTH);
  g_assert_cmpint (pick_edges (self, 150, 185), ==, FF_EDGES_NONE);
  g_assert_cmpint (pick_edges (self, 330, 150), ==, FF_EDGES_NONE);

  self->frame.marker_kind = FF_KIND_BOX;
  g_assert_cmpint (ff_box_handles_pick (&self->frame, (FfPoint){ 100, 100 }), ==, FF_EDGES_NONE);
}

static void
test_a_tiny_box_can_be_moved_and_resized (Fixture *self, gconstpointer data)
{
  add_box (self, (FfRect){ 198, 148, 4, 4 });
  g_assert_cmpint (pick_edges (self, 205, 155), ==, FF_EDGES_NONE);
  g_assert_cmpint (pick_edges (self, 218, 150), ==, FF_EDGE_EAST);
  g_assert_cmpint (pick_edges (self, 182, 168), ==, FF_EDGE_SOUTH | FF_EDGE_WEST);
}

static int
pick_box (Fixture *self, double x, double y)
{
  FfSlot slot;

  return ff_map_renderer_pick (self->renderer, &self->frame, (FfPoint){ x, y }, 18, &slot)
             ? (int) slot.index
             : -1;
}

static void
test_a_thin_or_covered_box_can_be_picked (Fixture *self, gconstpointer data)
{
  add_box (self, (FfRect){ 150, 120, 60, 60 });
  add_box (self, WALL);
  add_box (self, (FfRect){ 350, 100, 1, 100 });
  g_assert_cmpint (pick_box (self, 190, 160), ==, 0);
  g_assert_cmpint (pick_box (self, 215, 160), ==, 1);
  g_assert_cmpint (pick_box (self, 357, 160), ==, 2);
  g_assert_cmpint (pick_box (self, 325, 160), ==, -1);
}

#define add(name) g_test_add ("/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  add (a_box_stands_out_on_any_photograph);
  add (a_box_covers_exactly_its_own_pixels);
  add (boxes_that_touch_or_overlap_are_one_shape);
  add (a_narrow_gap_and_a_thin_wall_show);
  add (a_box_keeps_its_width_as_the_view_scrolls);
  add (fruit_shows_in_a_box);
  add (handles_are_in_reach_of_a_finger);
  add (a_tiny_box_can_be_moved_and_resized);
  add (a_thin_or_covered_box_can_be_picked);
  return g_test_run ();
}
