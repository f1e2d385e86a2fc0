/* What the tests of the real window cannot reach: Xvfb has no touch, and shows no tiny sizes. */

#include "ff-test.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "pages/pacman/map/ff-edit-controller.h"
#include "pages/pacman/render/ff-projection.h"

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
  g_autoptr (FfEditController) controller = ff_edit_controller_new (map, editor, playback);

  ff_map_set_controller (map, FF_MAP_CONTROLLER (controller));
  g_object_set_data (G_OBJECT (map), "editor", editor);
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

static gboolean
count_menu (int *n_menus)
{
  ++*n_menus;
  return TRUE;
}

static void
test_a_long_touch_asks_for_the_menu_unless_it_pans (void)
{
  g_autoptr (FfMap) map = new_map ("P,0,1,2\nF,0,1.01,2.01", 800, 600);
  GtkGesture *drag = find_controller (map, GTK_TYPE_GESTURE_DRAG);
  GtkGesture *long_press = find_controller (map, GTK_TYPE_GESTURE_LONG_PRESS);
  int n_menus = 0;

  g_signal_connect_swapped (map, "context-menu", G_CALLBACK (count_menu), &n_menus);
  g_signal_emit_by_name (drag, "drag-begin", 10.0, 10.0);
  g_signal_emit_by_name (long_press, "pressed", 10.0, 10.0);
  g_assert_cmpint (n_menus, ==, 1);

  g_signal_emit_by_name (drag, "drag-begin", 10.0, 10.0);
  g_signal_emit_by_name (drag, "drag-update", 6.0, 0.0);
  g_signal_emit_by_name (long_press, "pressed", 10.0, 10.0);
  g_assert_cmpint (n_menus, ==, 1);
}

static void
count_secondary_click (FfCanvas *canvas, FfPoint point, guint button)
{
  int *n_clicks = g_object_get_data (G_OBJECT (canvas), "n-clicks");

  *n_clicks += button == GDK_BUTTON_SECONDARY;
}

static void
init_clickable_class (gpointer klass, gpointer data)
{
  FF_CANVAS_CLASS (klass)->alternate_click = count_secondary_click;
}

static void
test_a_long_touch_is_one_secondary_click (void)
{
  const GType type =
      g_type_register_static_simple (FF_TYPE_CANVAS, "Clickable", sizeof (FfCanvasClass),
                                     init_clickable_class, sizeof (FfCanvas), NULL, 0);
  g_autoptr (GObject) canvas = g_object_ref_sink (g_object_new (type, NULL));
  GtkGesture *long_press = find_controller (canvas, GTK_TYPE_GESTURE_LONG_PRESS);
  int n_clicks = 0;

  g_object_set_data (canvas, "n-clicks", &n_clicks);
  g_signal_emit_by_name (find_controller (canvas, GTK_TYPE_GESTURE_DRAG), "drag-begin", 10.0, 10.0);
  g_signal_emit_by_name (long_press, "pressed", 10.0, 10.0);
  g_signal_emit_by_name (long_press, "pressed", 10.0, 10.0);
  g_assert_cmpint (n_clicks, ==, 1);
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

/* At high zoom its ends are hundreds of millions of pixels away, outside the range of Cairo. */
static void
test_a_trail_shows_at_any_zoom (void)
{
  g_autoptr (FfMap) map = new_map ("P,0,0,170\nF,0,0,-150", 800, 600);
  const FfView *view = ff_canvas_get_view (FF_CANVAS (map));
  FfPoint on_trail = ff_projection_to_screen (view, (FfGpsLocation){ 0, -179.5 });

  for (int step = 0; step < 8; step++)
    {
      cairo_surface_t *image = draw (map);

      assert_color (image, on_trail, ff_color_nth (0));
      cairo_surface_destroy (image);
      ff_canvas_zoom (FF_CANVAS (map), 10, on_trail, FALSE);
    }
}

static guint32
get_pixel_when_selected (const char *text, FfSlot slot)
{
  g_autoptr (FfMap) map = new_map (text, 800, 600);
  const FfPoint at =
      ff_projection_to_screen (ff_canvas_get_view (FF_CANVAS (map)), (FfGpsLocation){ 1, 2 });
  cairo_surface_t *image;
  guint32 pixel;

  ff_editor_select (g_object_get_data (G_OBJECT (map), "editor"), &slot);
  image = draw (map);
  pixel = ((guint32 *) cairo_image_surface_get_data (image))[(int) at.y * 800 + (int) at.x - 8];
  cairo_surface_destroy (image);
  return pixel;
}

static void
test_the_selected_pacman_is_on_top (void)
{
  const FfSlot first = { FF_KIND_PACMAN, 0 };

  g_assert_cmphex (get_pixel_when_selected ("P,0,1,2,0,0\nP,1,1,2,0,0\nP,2,1,3\nF,0,1,4", first),
                   ==, get_pixel_when_selected ("P,0,1,2,0,0\nP,2,1,3\nF,0,1,4", first));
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

static void
run_xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

typedef struct
{
  GtkGesture *drag;
  int n_frames, n_frames_pressed;
  gboolean has_ended;
} Click;

static gboolean
lay_out_again (GtkWidget *map, GdkFrameClock *clock, gpointer data)
{
  Click *click = data;

  click->n_frames++;
  gtk_widget_queue_resize (map);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  return G_SOURCE_CONTINUE;
}

/* Releases the button just before GTK queries the pointer, so that the release is still queued. */
static gboolean
release_within_a_frame (GSignalInvocationHint *hint,
                        guint n_values,
                        const GValue *values,
                        gpointer data)
{
  Click *click = data;

  if (gtk_gesture_is_active (click->drag) && ++click->n_frames_pressed == 3)
    run_xdotool ("mouseup 1");
  return TRUE;
}

static void
note_end (Click *click)
{
  click->has_ended = TRUE;
}

static void
test_a_click_survives_a_layout (void)
{
  FfMap *map = new_map ("P,0,1,2\nF,0,1.01,2.01", 400, 300);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", map, "decorated", FALSE,
                                    "default-width", 400, "default-height", 300, NULL);
  FfEditor *editor = g_object_get_data (G_OBJECT (map), "editor");
  Click click = { find_controller (map, GTK_TYPE_GESTURE_DRAG) };
  guint flush_events;
  gulong hook;

  ff_editor_set_tool (editor, FF_KIND_FRUIT);
  g_signal_connect_swapped (click.drag, "drag-end", G_CALLBACK (note_end), &click);
  gtk_widget_add_tick_callback (GTK_WIDGET (map), lay_out_again, &click, NULL);
  gtk_window_present (window);
  while (click.n_frames < 3)
    g_main_context_iteration (NULL, TRUE);

  flush_events = g_signal_lookup ("flush-events", GDK_TYPE_FRAME_CLOCK);
  hook = g_signal_add_emission_hook (flush_events, 0, release_within_a_frame, &click, NULL);
  run_xdotool ("mousemove 200 150 mousedown 1");
  while (!click.has_ended)
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (ff_editor_get_marker (editor));

  g_signal_remove_emission_hook (flush_events, hook);
  gtk_window_destroy (window);
  g_object_unref (map);
}

static void
wait_for_pointer (FfMap *map, gboolean is_over_it)
{
  const gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;
  FfPoint pointer;

  while (ff_canvas_get_pointer (FF_CANVAS (map), &pointer) != is_over_it)
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (1000);
    }
}

/* Nothing else in this window is animated, so no frame comes by chance. */
static void
test_a_still_pointer_is_found_when_its_page_returns (void)
{
  FfMap *map = new_map ("P,0,1,2\nF,0,1.01,2.01", 400, 300);
  GtkWidget *other = gtk_label_new (NULL);
  GtkStack *stack = GTK_STACK (gtk_stack_new ());
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", stack, "decorated", FALSE,
                                    "default-width", 400, "default-height", 300, NULL);

  gtk_widget_set_can_focus (GTK_WIDGET (map), FALSE);
  gtk_stack_add_child (stack, GTK_WIDGET (map));
  gtk_stack_add_child (stack, other);
  gtk_window_present (window);
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
  run_xdotool ("mousemove 100 100");
  wait_for_pointer (map, TRUE);

  for (int round = 0; round < 3; round++)
    {
      gtk_stack_set_visible_child (stack, other);
      gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
      wait_for_pointer (map, FALSE);
      gtk_stack_set_visible_child (stack, GTK_WIDGET (map));
      wait_for_pointer (map, TRUE);
    }

  gtk_window_destroy (window);
  g_object_unref (map);
}

/* As when a click is followed at once by F and a double click. */
static void
test_a_double_click_adds_whatever_came_before (void)
{
  FfMap *map = new_map ("P,0,1,2\nF,0,1.01,2.01", 800, 600);
  FfEditor *editor = g_object_get_data (G_OBJECT (map), "editor");

  for (int first = 1; first <= 2; first++)
    {
      ff_editor_set_tool (editor, FF_KIND_FRUIT);
      for (int n_presses = first; n_presses <= first + 1; n_presses++)
        FF_CANVAS_GET_CLASS (map)->click (FF_CANVAS (map), (FfPoint){ 50, 50 }, n_presses);
      g_assert_cmpuint (ff_scene_count (ff_editor_get_scene (editor), FF_KIND_FRUIT), ==,
                        1 + first);
    }
  g_assert_finalize_object (map);
}

static void
test_another_controller_takes_over (void)
{
  FfMap *map = new_map ("P,0,1,2\nF,0,1.01,2.01", 800, 600);
  g_autoptr (FfMapController) first = g_object_ref (ff_map_get_controller (map));
  FfEditor *old_editor = g_object_get_data (G_OBJECT (map), "editor");
  g_autoptr (FfEditor) editor = ff_editor_new ();
  g_autoptr (FfPlayback) playback = ff_playback_new ();
  g_autoptr (FfEditController) second = ff_edit_controller_new (map, editor, playback);

  ff_map_set_controller (map, FF_MAP_CONTROLLER (second));
  ff_editor_set_tool (old_editor, FF_KIND_FRUIT);
  g_assert_null (gtk_widget_get_cursor (GTK_WIDGET (map)));
  ff_editor_set_tool (editor, FF_KIND_FRUIT);
  FF_CANVAS_GET_CLASS (map)->click (FF_CANVAS (map), (FfPoint){ 50, 50 }, 1);
  gtk_widget_activate_action (GTK_WIDGET (map), "map.activate", NULL);
  g_assert_cmpuint (ff_scene_count (ff_editor_get_scene (editor), FF_KIND_FRUIT), ==, 1);
  g_assert_null (ff_editor_get_marker (old_editor));

  ff_map_set_controller (map, first);
  gtk_widget_activate_action (GTK_WIDGET (map), "map.select-all", NULL);
  g_assert_cmpuint (ff_editor_count_selected (old_editor), ==, 2);
  g_assert_finalize_object (map);
}

static gboolean
note_key (GString *unhandled, guint keyval)
{
  g_string_append_printf (unhandled, "%s ", gdk_keyval_name (keyval));
  return GDK_EVENT_STOP;
}

/* The last key is bound to nothing, so it shows that the others have arrived. */
static void
press_keys (GString *unhandled)
{
  g_string_truncate (unhandled, 0);
  run_xdotool ("mousemove 100 100 key b space Left Escape F12");
  while (!g_str_has_suffix (unhandled->str, "F12 "))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_detached_controller_takes_no_keys (void)
{
  static const GActionEntry page_actions[] = { { "add-box" }, { "play-pause" } };
  g_autoptr (FfMap) map = new_map ("P,0,1,2\nF,0,1.01,2.01", 400, 300);
  FfMapController *controller = ff_map_get_controller (map);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", box, "decorated", FALSE,
                                    "default-width", 400, "default-height", 300, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GString) unhandled = g_string_new (NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), page_actions,
                                   G_N_ELEMENTS (page_actions), NULL);
  gtk_widget_insert_action_group (box, "pacman", G_ACTION_GROUP (actions));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (note_key), unhandled);
  gtk_widget_add_controller (box, keys);
  gtk_widget_set_hexpand (GTK_WIDGET (map), TRUE);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (map));
  gtk_window_present (window);
  gtk_widget_grab_focus (GTK_WIDGET (map));
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));

  FF_MAP_CONTROLLER_GET_IFACE (controller)->detach (controller);
  press_keys (unhandled);
  g_assert_cmpstr (unhandled->str, ==, "b space Left Escape F12 ");

  FF_MAP_CONTROLLER_GET_IFACE (controller)->attach (controller);
  press_keys (unhandled);
  g_assert_cmpstr (unhandled->str, ==, "F12 ");
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  ff_test_add (a_pinch_zooms_by_its_scale);
  ff_test_add (a_trail_shows_at_any_zoom);
  ff_test_add (draws_anywhere_at_any_size);
  ff_test_add (a_click_survives_a_layout);
  ff_test_add (a_still_pointer_is_found_when_its_page_returns);
  ff_test_add (a_double_click_adds_whatever_came_before);
  ff_test_add (another_controller_takes_over);
  ff_test_add (a_detached_controller_takes_no_keys);
  ff_test_add (a_long_touch_asks_for_the_menu_unless_it_pans);
  ff_test_add (a_long_touch_is_one_secondary_click);
  ff_test_add (the_selected_pacman_is_on_top);
  return g_test_run ();
}
