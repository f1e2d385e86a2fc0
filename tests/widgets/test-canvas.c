/* What the tests of the real window cannot reach: Xvfb has no touch, and shows no tiny sizes. */

#include "ff-test.h"

#include "games/pacman/ff-greedy.h"
#include "pages/pacman/ff-map.h"

#include <adwaita.h>
#include <math.h>

static FfMap *
new_map (const char *text, int width, int height)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  g_autoptr (FfPlan) plan = ff_greedy_plan (ff_pacman_game_get_scene (game), NULL, NULL);
  g_autoptr (FfEditor) editor = ff_editor_new ();
  g_autoptr (FfPlayback) playback = ff_playback_new ();
  FfMap *map = g_object_ref_sink (g_object_new (FF_TYPE_MAP, NULL));

  ff_map_bind (map, editor, playback);
  ff_editor_set_game (editor, game);
  ff_playback_set_plan (playback, plan);
  ff_playback_seek (playback, ff_plan_get_time (plan) / 2);
  ff_map_show_all (map);
  GTK_WIDGET_GET_CLASS (map)->size_allocate (GTK_WIDGET (map), width, height, -1);
  return map;
}

static gpointer
find_controller (gpointer widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }

  g_assert_not_reached ();
}

static void
test_a_pinch_zooms_by_its_scale (void)
{
  FfMap *map = new_map ("P,0,1,2\nF,0,1.01,2.01", 800, 600);
  GtkGesture *pinch = find_controller (map, GTK_TYPE_GESTURE_ZOOM);
  const FfView *view = ff_canvas_get_view (FF_CANVAS (map));
  double before = view->scale;

  g_signal_emit_by_name (pinch, "begin", NULL);
  g_signal_emit_by_name (pinch, "scale-changed", 1.5);
  g_signal_emit_by_name (pinch, "scale-changed", 3.0);
  g_assert_cmpfloat_with_epsilon (view->scale / before, 3, 1e-9);
  g_assert_finalize_object (map);
}

static cairo_surface_t *
draw (FfMap *map)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (map));
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) view->width, (int) view->height);
  cairo_t *cr = cairo_create (image);

  FF_CANVAS_GET_CLASS (map)->draw (FF_CANVAS (map), cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return image;
}

static void
assert_color (cairo_surface_t *image, FfPoint at, FfColor color)
{
  const guchar *row =
      cairo_image_surface_get_data (image) + (int) at.y * cairo_image_surface_get_stride (image);
  guint32 pixel = ((const guint32 *) row)[(int) at.x];
  FfColor found = FF_RGB (pixel & 0xffffff);

  g_assert_cmpfloat (fabs (found.red - color.red) + fabs (found.green - color.green) +
                         fabs (found.blue - color.blue),
                     <, 0.02);
}

/* Its ends are then hundreds of millions of pixels away, beyond what Cairo can hold. */
static void
test_a_trail_shows_at_any_zoom (void)
{
  g_autoptr (FfMap) map = new_map ("P,0,0,170\nF,0,0,-150", 800, 600);
  const FfView *view = ff_canvas_get_view (FF_CANVAS (map));
  FfPoint on_trail = ff_projection_to_screen (view, (FfPlace){ 0, -179.5 });

  for (int step = 0; step < 8; step++)
    {
      cairo_surface_t *image = draw (map);

      assert_color (image, on_trail, ff_color_nth (0));
      cairo_surface_destroy (image);
      ff_canvas_zoom (FF_CANVAS (map), 10, on_trail, FALSE);
    }
}

static void
test_draws_anywhere_at_any_size (void)
{
  static const int sizes[] = { 1, 30, 900 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int power = -6; power <= 9; power += 3)
      {
        g_autoptr (FfMap) map = new_map (
            "P,0,90,0,0,1,1e300\nP,1,-90,180\nF,0,0,-180\nG,0,5,5\nM,0,6,6\nB,0,-90,-170,0,90,10",
            sizes[i], sizes[i]);

        ff_canvas_zoom (FF_CANVAS (map), pow (10, power), (FfPoint){ 0, 0 }, FALSE);
        cairo_surface_destroy (draw (map));
      }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  ff_test_add (a_pinch_zooms_by_its_scale);
  ff_test_add (a_trail_shows_at_any_zoom);
  ff_test_add (draws_anywhere_at_any_size);
  return g_test_run ();
}
