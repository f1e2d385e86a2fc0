/* Draws frames to image surfaces, with no display. */

#include "ff-test.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "geo/ff-mercator.h"
#include "imagery/ff-image-paint.h"
#include "pages/pacman/render/ff-map-renderer.h"
#include "pages/pacman/render/ff-projection.h"

/* The pacman walks east to an orange, and then north to another. */
#define GAME                                                                                       \
  "P,p,10.0002,20.0002,0,10,0\nF,a,10.0002,20.0012,0,2\nF,b,10.0009,20.0012,0,2\n"                 \
  "B,x,10.0008,20.0001,0,10.0011,20.0005"

static const FfSlot PACMAN = { FF_KIND_PACMAN, 0 }, BOX = { FF_KIND_BOX, 0 };
static const FfSlot FIRST = { FF_KIND_FRUIT, 0 }, SECOND = { FF_KIND_FRUIT, 1 };
static const FfGpsLocation EMPTY_GROUND = { 10.0005, 20.0007 };
static const FfMapStyle STYLE = {
  { .background = { 1, 1, 1 }, .grid_line = { 0.9, 0.9, 0.9 }, .accent = { 0, 0, 1 } }, 1
};

typedef struct
{
  FfMapRenderer *renderer;
  FfView view;
  FfPlan *plan;
  FfSelection selection;
} Fixture;

static FfPlan *
load_plan (const char *text)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);

  return ff_greedy_plan (ff_pacman_game_get_scene (game), NULL, NULL);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->renderer = ff_map_renderer_new ();
  self->view = (FfView){ ff_mercator_project ((FfGpsLocation){ 10.0006, 20.0007 }), 1e8, 600, 500 };
  self->plan = load_plan (GAME);
  self->selection = (FfSelection){ g_array_new (FALSE, FALSE, sizeof (FfSlot)), FIRST };
  g_array_append_vals (self->selection.slots, &FIRST, 1);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  ff_map_renderer_free (self->renderer);
  ff_plan_unref (self->plan);
  g_array_unref (self->selection.slots);
}

static FfMapFrame
make_frame (const Fixture *self, double time)
{
  return ff_map_frame_make (&self->view, ff_plan_get_scene (self->plan), self->plan, time);
}

/* Where the scene has an item, by the projection alone. */
static FfPoint
project (const Fixture *self, FfSlot slot)
{
  return ff_projection_to_screen (
      &self->view, ff_scene_get (ff_plan_get_scene (self->plan), slot.kind, slot.index)->location);
}

static cairo_surface_t *
draw_in_style (const Fixture *self, const FfMapFrame *frame, const FfMapStyle *style)
{
  cairo_surface_t *image =
      ff_view_new_image (&frame->view, CAIRO_FORMAT_RGB24, style->scale_factor);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);

  ff_map_renderer_draw (self->renderer, frame, style, cr, layout);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return image;
}

/* Returns the pixels, row by row, as 0xRRGGBB. */
static guint32 *
draw (const Fixture *self, const FfMapFrame *frame)
{
  g_autoptr (cairo_surface_t) image = draw_in_style (self, frame, &STYLE);
  const gsize n_pixels = (gsize) (frame->view.width * frame->view.height);
  guint32 *pixels = g_memdup2 (cairo_image_surface_get_data (image), n_pixels * sizeof *pixels);

  for (gsize i = 0; i < n_pixels; i++)
    pixels[i] &= 0xffffff;
  return pixels;
}

static gboolean
draws_as (const Fixture *self, const FfMapFrame *frame, const guint32 *expected)
{
  g_autofree guint32 *pixels = draw (self, frame);

  return memcmp (pixels, expected, (gsize) (frame->view.width * frame->view.height) * 4) == 0;
}

static guint32
get_pixel (const Fixture *self, const FfMapFrame *frame, FfPoint at)
{
  g_autofree guint32 *pixels = draw (self, frame);

  return pixels[(int) at.y * (int) frame->view.width + (int) at.x];
}

static gboolean
shows_orange (const Fixture *self, const FfMapFrame *frame, FfPoint at)
{
  const guint32 pixel = get_pixel (self, frame, at);
  const guint red = pixel >> 16, green = pixel >> 8 & 0xff, blue = pixel & 0xff;

  return red > 220 && green > 110 && green < 190 && blue < 110;
}

static gboolean
picks (const Fixture *self, const FfMapFrame *frame, FfPoint at, FfSlot expected)
{
  FfSlot slot;

  return ff_map_renderer_pick (self->renderer, frame, at, 10, &slot) &&
         ff_slot_compare (&slot, &expected) == 0;
}

static void
test_fruit_is_where_the_projection_says (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) frame = make_frame (self, FF_BEFORE_RUN);
  const FfPoint at = project (self, FIRST), beside = { at.x + 30, at.y };
  FfSlot slot;

  g_assert_true (shows_orange (self, &frame, at));
  g_assert_true (picks (self, &frame, at, FIRST));
  g_assert_false (shows_orange (self, &frame, beside));
  g_assert_false (ff_map_renderer_pick (self->renderer, &frame, beside, 10, &slot));
}

static void
test_eaten_fruit_is_gone_and_leaves_a_trail (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) before = make_frame (self, FF_BEFORE_RUN);
  g_auto (FfMapFrame) frame = make_frame (self, ff_plan_get_meal_time (self->plan, 0) + 4);
  const FfPoint start = project (self, PACMAN), on_trail = { start.x + 100, start.y };
  const FfPoint now = ff_map_frame_locate (&frame, PACMAN);
  const guint32 trail = get_pixel (self, &frame, on_trail);

  g_assert_false (shows_orange (self, &frame, project (self, FIRST)));
  g_assert_true (shows_orange (self, &frame, project (self, SECOND)));
  g_assert_cmphex (trail, !=, get_pixel (self, &before, on_trail));
  g_assert_cmpfloat_with_epsilon ((trail & 0xff) / 255.0, ff_color_nth (0).blue, 0.01);
  g_assert_cmpfloat_with_epsilon (now.x, project (self, FIRST).x, 0.01);
  g_assert_true (picks (self, &frame, now, PACMAN));
  g_assert_true (picks (self, &frame, start, PACMAN));
}

static void
test_fruit_in_reach_stays_until_the_run (Fixture *self, gconstpointer data)
{
  ff_plan_unref (self->plan);
  self->plan = load_plan ("P,p,10.0002,20.0002,0,10,1000\nF,a,10.0002,20.0012,0,2");

  for (int has_begun = FALSE; has_begun <= TRUE; has_begun++)
    {
      g_auto (FfMapFrame) frame = make_frame (self, has_begun ? 0 : FF_BEFORE_RUN);

      g_assert_cmpint (shows_orange (self, &frame, project (self, FIRST)), ==, !has_begun);
    }
}

static void
test_fruit_bursts_only_when_animated (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) frame = make_frame (self, ff_plan_get_meal_time (self->plan, 0) + 4);
  const FfPoint on_ring = { project (self, FIRST).x + 18, project (self, FIRST).y };
  const guint32 ground = get_pixel (self, &frame, on_ring);

  ff_map_frame_animate (&frame, 1);
  g_assert_cmphex (get_pixel (self, &frame, on_ring), ==, ground);
  ff_map_frame_animate (&frame, 40);
  g_assert_cmphex (get_pixel (self, &frame, on_ring), !=, ground);
}

static void
test_a_dragged_item_moves (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) frame = make_frame (self, FF_BEFORE_RUN);
  const FfPoint from = project (self, FIRST),
                to = ff_projection_to_screen (&self->view, EMPTY_GROUND);

  frame.selection = &self->selection;
  self->selection.destination = EMPTY_GROUND;
  for (int step = 0; step < 3; step++)
    {
      const gboolean is_dragging = self->selection.is_dragging = step == 1;

      g_assert_cmpint (shows_orange (self, &frame, to), ==, is_dragging);
      g_assert_cmpint (picks (self, &frame, to, FIRST), ==, is_dragging);
      g_assert_cmpint (shows_orange (self, &frame, from), ==, !is_dragging);
      g_assert_cmpint (picks (self, &frame, from, FIRST), ==, !is_dragging);
      g_assert_true (shows_orange (self, &frame, project (self, SECOND)));
    }
}

static gboolean
shows_accent (const Fixture *self, const FfMapFrame *frame)
{
  g_autofree guint32 *pixels = draw (self, frame);

  for (int i = 0; i < frame->view.width * frame->view.height; i++)
    if (pixels[i] == 0x0000ff)
      return TRUE;
  return FALSE;
}

static void
test_editing_aids_show_only_in_frames_that_have_them (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) plain = make_frame (self, FF_BEFORE_RUN);
  FfMapFrame aided[] = { plain, plain, plain };

  aided[0].selection = &self->selection;
  aided[1].marker = &EMPTY_GROUND;
  aided[2].rubber_band = &(FfRect){ 20, 20, 50, 50 };
  for (guint i = 0; i < G_N_ELEMENTS (aided); i++)
    {
      g_assert_true (shows_accent (self, &aided[i]));
      g_assert_false (shows_accent (self, &plain));
    }
}

static void
test_a_rectangle_picks_only_whole_boxes (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) frame = make_frame (self, FF_BEFORE_RUN);
  const FfRect box = ff_map_frame_locate_box (&frame, BOX);
  const FfPoint middle = { box.x + box.width / 2, box.y + box.height / 2 };
  g_autoptr (GArray) all =
      ff_map_renderer_pick_rect (self->renderer, &frame, (FfRect){ 0, 0, 600, 500 });
  g_autoptr (GArray) west =
      ff_map_renderer_pick_rect (self->renderer, &frame, (FfRect){ 0, 0, middle.x, 500 });

  g_assert_true (picks (self, &frame, middle, BOX));
  g_assert_cmpuint (all->len, ==, 4);
  g_assert_cmpmem (west->data, west->len * sizeof (FfSlot), &PACMAN, sizeof PACMAN);
}

static FfPlan *
load_dense_plan (int n_fruit)
{
  g_autoptr (GString) text = g_string_new ("P,p,10.0002,20.0002\n");

  for (int i = 0; i < n_fruit; i++)
    g_string_append_printf (text, "F,%d,10.%06d,20.%06d\n", i, i * 37 % 1201, i * 101 % 1399);
  return load_plan (text->str);
}

/* The other frames are dense enough for dots and for the bitmap, and have another scale factor. */
static void
test_a_frame_always_gives_the_same_pixels (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) frame = make_frame (self, 5);
  g_autofree guint32 *first = draw (self, &frame);

  g_assert_true (draws_as (self, &frame, first));
  g_assert_false (ff_map_renderer_is_dense (self->renderer, &frame));
  for (int n_fruit = 1000; n_fruit <= 9000; n_fruit += 8000)
    {
      g_autoptr (FfPlan) plan = load_dense_plan (n_fruit);
      g_auto (FfMapFrame) other =
          ff_map_frame_make (&self->view, ff_plan_get_scene (plan), plan, 50);

      g_assert_false (draws_as (self, &other, first));
      g_assert_true (ff_map_renderer_is_dense (self->renderer, &other));
      cairo_surface_destroy (draw_in_style (self, &other, &(FfMapStyle){ STYLE.palette, 2 }));
      g_assert_true (draws_as (self, &frame, first));
    }
}

/* How many pixels have the red of cherries. */
static guint
count_red (const Fixture *self, const FfMapFrame *frame, gboolean is_for_export)
{
  g_autoptr (cairo_surface_t) image =
      draw_in_style (self, frame, &(FfMapStyle){ STYLE.palette, 1, is_for_export });
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  guint count = 0;

  for (int i = 0; i < frame->view.width * frame->view.height; i++)
    count += (pixels[i] >> 16 & 0xff) > 180 && (pixels[i] >> 8 & 0xff) < 90;
  return count;
}

/* As sprites, as dots and as the bitmap. */
static void
test_an_export_keeps_eaten_fruit (Fixture *self, gconstpointer data)
{
  static const int counts[] = { 20, 1000, 9000 };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (FfPlan) plan = load_dense_plan (counts[i]);
      FfScene *scene = ff_plan_get_scene (plan);
      g_auto (FfMapFrame) before = ff_map_frame_make (&self->view, scene, plan, FF_BEFORE_RUN);
      g_auto (FfMapFrame) after =
          ff_map_frame_make (&self->view, scene, plan, ff_plan_get_time (plan));

      g_assert_cmpuint (count_red (self, &after, FALSE), ==, 0);
      g_assert_cmpuint (count_red (self, &after, TRUE), >, count_red (self, &before, TRUE) / 2);
    }
}

static void
test_a_visited_stop_has_a_mark (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) frame = make_frame (self, ff_plan_get_time (self->plan));
  const FfPoint at = project (self, FIRST);
  guint32 darkest = 0xffffff;

  /* The route arrives from the west and leaves to the north. */
  for (int down = 4; down < 9; down++)
    {
      const guint32 pixel = get_pixel (self, &frame, (FfPoint){ at.x, at.y + down });

      darkest = MIN (darkest, pixel);
    }
  g_assert_cmphex (darkest, <, 0xa00000);
}

static void
test_a_selected_pacman_dims_the_others (Fixture *self, gconstpointer data)
{
  g_auto (FfMapFrame) frame = { 0 };
  FfPoint on_route;

  ff_plan_unref (self->plan);
  self->plan = load_plan (GAME "\nP,q,10.001,20.0012,0,1,0");
  frame = make_frame (self, FF_BEFORE_RUN);
  frame.selection = &self->selection;
  on_route = (FfPoint){ project (self, PACMAN).x + 60, project (self, PACMAN).y };

  for (guint pacman = 0; pacman < 2; pacman++)
    {
      self->selection.primary = (FfSlot){ FF_KIND_PACMAN, pacman };
      g_array_index (self->selection.slots, FfSlot, 0) = self->selection.primary;
      g_assert_cmpint (shows_orange (self, &frame, project (self, FIRST)), ==, pacman == 0);
      g_assert_cmpint ((get_pixel (self, &frame, on_route) & 0xff) < 60, ==, pacman == 0);
    }
}

static void
test_a_mouth_rests_during_a_stay (Fixture *self, gconstpointer data)
{
  g_autoptr (FfScene) scene =
      ff_scene_make_writable (ff_scene_ref (ff_plan_get_scene (self->plan)));

  ff_scene_set_rules (scene, &(FfRouteRules){ .stay = 10 });
  ff_plan_unref (self->plan);
  self->plan = ff_greedy_plan (scene, NULL, NULL);

  for (int seconds = -1; seconds < 12; seconds += 2)
    {
      g_auto (FfMapFrame) frame =
          make_frame (self, ff_plan_get_meal_time (self->plan, 0) + seconds);
      const double at_rest = frame.pacmen[0].mouth;

      ff_map_frame_animate (&frame, 1);
      g_assert_cmpint (frame.pacmen[0].mouth == at_rest, ==, seconds > 0 && seconds < 10);
    }
}

static void
test_an_edit_shows_in_the_next_frame (Fixture *self, gconstpointer data)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);

  for (int is_removed = FALSE; is_removed <= TRUE; is_removed++)
    {
      FfMapFrame frame =
          ff_map_frame_make (&self->view, ff_pacman_game_get_scene (game), NULL, FF_BEFORE_RUN);

      g_assert_cmpint (shows_orange (self, &frame, project (self, FIRST)), ==, !is_removed);
      ff_map_frame_clear (&frame);
      ff_pacman_game_remove (game, &FIRST, 1);
    }
}

/* The route runs east, and the view holds only the middle of one leg. */
static void
test_every_leg_of_a_long_route_shows_close_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new ("P,p,10.0002,20,0,10,0\n");

  for (int i = 1; i <= 70; i++)
    g_string_append_printf (text, "F,%d,10.0002,20.%03d\n", i - 1, i);
  ff_plan_unref (self->plan);
  self->plan = load_plan (text->str);

  for (int leg = 0; leg < 70; leg++)
    {
      const FfView view = { ff_mercator_project ((FfGpsLocation){ 10.0002, 20.0005 + leg * 0.001 }),
                            4e8, 200, 200 };
      g_auto (FfMapFrame) frame = ff_map_frame_make (&view, ff_plan_get_scene (self->plan),
                                                     self->plan, ff_plan_get_time (self->plan));

      g_assert_cmpfloat_with_epsilon ((get_pixel (self, &frame, (FfPoint){ 100, 100 }) & 0xff) /
                                          255.0,
                                      ff_color_nth (0).blue, 0.01);
    }
}

#define add(name) g_test_add ("/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  add (fruit_is_where_the_projection_says);
  add (eaten_fruit_is_gone_and_leaves_a_trail);
  add (fruit_in_reach_stays_until_the_run);
  add (fruit_bursts_only_when_animated);
  add (a_dragged_item_moves);
  add (editing_aids_show_only_in_frames_that_have_them);
  add (a_rectangle_picks_only_whole_boxes);
  add (a_frame_always_gives_the_same_pixels);
  add (an_export_keeps_eaten_fruit);
  add (a_visited_stop_has_a_mark);
  add (a_selected_pacman_dims_the_others);
  add (a_mouth_rests_during_a_stay);
  add (an_edit_shows_in_the_next_frame);
  add (every_leg_of_a_long_route_shows_close_up);
  return g_test_run ();
}
