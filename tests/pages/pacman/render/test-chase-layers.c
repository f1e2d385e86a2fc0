/* Draws frames of a chase to image surfaces, with no display. */

#include "ff-test.h"

#include "geo/ff-mercator.h"
#include "imagery/ff-image-paint.h"
#include "pages/pacman/render/ff-map-renderer.h"
#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-sprites.h"

#define WIDTH 600
#define HEIGHT 400
#define PIXELS_PER_METRE 4

/* The player goes east from 0, 0. The fruit is out of reach, and only makes the field large. */
#define FIELD "F,a,-0.003,-0.003,99\nF,b,0.003,0.003,99\n"

static const FfMapStyle STYLE = { { { 1, 1, 1 }, { 1, 1, 1 }, { 1, 1, 1 } }, 1 };
static const FfRect WHOLE = { 0, 0, WIDTH, HEIGHT }, RIGHT_EDGE = { WIDTH - 50, 150, 50, 100 };

static FfChaseRecording *
play (const char *rows, int n_ticks)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (rows);
  FfScene *scene = ff_pacman_game_get_scene (game);
  g_autoptr (FfArena) arena = ff_arena_new (scene, NULL);
  FfChaseRecording *recording = ff_chase_recording_new (
      arena, ff_scene_count (scene, FF_KIND_PLAYER) > 0 ? ff_arena_get_offered_start (arena)
                                                        : (FfGpsLocation){ 0, 0 });

  while (n_ticks-- > 0 && !ff_chase_is_over (ff_chase_recording_get_state (recording)))
    ff_chase_recording_tick (recording, 90);
  return recording;
}

static cairo_surface_t *
draw_in_view (FfMapChase chase, const FfView *view)
{
  cairo_surface_t *image = ff_view_new_image (view, CAIRO_FORMAT_RGB24, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (FfMapRenderer) renderer = ff_map_renderer_new ();
  g_auto (FfMapFrame) frame = ff_map_frame_make_chase (view, chase);

  ff_map_renderer_draw (renderer, &frame, &STYLE, cr, layout);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return image;
}

typedef struct
{
  int n_pixels;
  double x; /* their mean */
} Patch;

/* Finds the pixels of about that colour within @area, in a view that is centred on 0, 0. */
static Patch
find_color (FfMapChase chase, FfColor color, FfRect area)
{
  const FfView view = {
    { 0.5, 0.5 }, PIXELS_PER_METRE * ff_mercator_metres_per_unit (0), WIDTH, HEIGHT
  };
  g_autoptr (cairo_surface_t) image = draw_in_view (chase, &view);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  Patch patch = { 0 };

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      const div_t at = div (i, WIDTH);

      if (ff_rect_contains (area, (FfPoint){ at.rem, at.quot }) &&
          fabs ((pixels[i] >> 16 & 0xff) / 255.0 - color.red) < 0.12 &&
          fabs ((pixels[i] >> 8 & 0xff) / 255.0 - color.green) < 0.12 &&
          fabs ((pixels[i] & 0xff) / 255.0 - color.blue) < 0.12)
        patch.x += (at.rem - patch.x) / ++patch.n_pixels;
    }

  return patch;
}

static void
test_the_player_moves_between_ticks (void)
{
  g_autoptr (FfChaseRecording) recording = play (FIELD, 10);
  const FfRect middle = { 200, 150, 300, 100 };
  const double from = find_color ((FfMapChase){ recording, 4, 90 }, FF_PLAYER_COLOR, middle).x;

  for (int quarter = 1; quarter <= 4; quarter++)
    g_assert_cmpfloat_with_epsilon (
        find_color ((FfMapChase){ recording, 4 + quarter / 4.0, 90 }, FF_PLAYER_COLOR, middle).x -
            from,
        quarter / 4.0 * FF_CHASE_PLAYER_STEP * PIXELS_PER_METRE, 0.5);
}

static void
test_only_a_near_ghost_is_marked_at_the_edge (void)
{
  g_autoptr (FfChaseRecording) near = play (FIELD "G,0,0,0.001,0,10,1", 0);
  g_autoptr (FfChaseRecording) far = play (FIELD "G,0,0,0.002,0,10,1", 0);

  g_assert_cmpint (find_color ((FfMapChase){ near }, FF_GHOST_COLOR, RIGHT_EDGE).n_pixels, >, 100);
  g_assert_cmpint (find_color ((FfMapChase){ far }, FF_GHOST_COLOR, RIGHT_EDGE).n_pixels, ==, 0);
}

static void
test_a_ghost_looks_at_the_player (void)
{
  g_autoptr (FfChaseRecording) recording =
      play (FIELD "G,0,0,0.0004,0,10,1\nG,1,0,-0.0004,0,10,1", 0);
  const FfColor pupil = FF_RGB (0x241f31);

  for (int side = -1; side <= 1; side += 2)
    {
      const FfRect area = { WIDTH / 2.0 + side * 178 - 20, 180, 40, 40 };
      const Patch pupils = find_color ((FfMapChase){ recording }, pupil, area);

      g_assert_cmpint (pupils.n_pixels, >, 0);
      g_assert_cmpfloat (side * (pupils.x - area.x - 20), <, -1);
    }
}

static void
test_a_hit_shows_for_a_moment_and_the_safe_seconds_longer (void)
{
  g_autoptr (FfChaseRecording) recording = play (FIELD "G,0,0,0.0006,0,0.001,4", 70);
  const FfColor outline = FF_RGB (0xc01c28);
  const FfRect around = { 480, 100, 119, 200 };

  g_assert_true (ff_chase_recording_get_snapshot (recording, 32)->events & FF_CHASE_HIT);
  g_assert_cmpint (find_color ((FfMapChase){ recording, 31.9 }, outline, WHOLE).n_pixels, ==, 0);
  g_assert_cmpint (find_color ((FfMapChase){ recording, 32 }, outline, WHOLE).n_pixels, >, 100);
  g_assert_cmpint (find_color ((FfMapChase){ recording, 41 }, outline, WHOLE).n_pixels, ==, 0);
  g_assert_cmpint (find_color ((FfMapChase){ recording, 41 }, FF_GHOST_COLOR, around).n_pixels, ==,
                   0);
  g_assert_cmpint (find_color ((FfMapChase){ recording, 65 }, FF_GHOST_COLOR, around).n_pixels, >,
                   50);
}

static void
test_extreme_arenas_are_drawn_at_any_zoom (void)
{
  static const char *const arenas[] = {
    "M,0,10,179.9999\nF,0,10,-179.9995\nG,0,10,-179.999,0,10,1\nB,0,10.0002,179.9,0,10.0003,-179.9",
    "M,0,89.9999,0\nF,0,89.9995,120\nP,0,89.9,0,0,1e9,1\nF,1,89,0",
    "M,0,0,0,0,20,1e6\nF,0,-80,-100\nF,1,80,70\nG,0,1,1,0,1e12,1e12\nP,0,40,40,0,1e7,1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (arenas); i++)
    for (int zoom = 0; zoom <= 24; zoom += 6)
      {
        g_autoptr (FfChaseRecording) recording = play (arenas[i], 40);
        const FfChase *state = ff_chase_recording_get_state (recording);
        const FfView view = { ff_mercator_project (state->player.location), ldexp (256, zoom),
                              WIDTH, HEIGHT };

        cairo_surface_destroy (draw_in_view (
            (FfMapChase){ recording, state->tick - 0.5, .shows_route = TRUE, .is_animated = TRUE },
            &view));
      }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (the_player_moves_between_ticks);
  ff_test_add (only_a_near_ghost_is_marked_at_the_edge);
  ff_test_add (a_ghost_looks_at_the_player);
  ff_test_add (a_hit_shows_for_a_moment_and_the_safe_seconds_longer);
  ff_test_add (extreme_arenas_are_drawn_at_any_zoom);
  return g_test_run ();
}
