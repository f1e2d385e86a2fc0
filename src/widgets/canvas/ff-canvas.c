#include "widgets/canvas/ff-canvas.h"

#include "widgets/canvas/ff-palette.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-click-guard.h"
#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define KEY_ZOOM_FACTOR G_SQRT2
#define KEY_PAN_PIXELS 80
#define REVEAL_MARGIN 60
#define ANIMATION_MS 160
#define WHEEL_ZOOM_FACTOR 1.25
#define PIXELS_PER_WHEEL_STEP 30
#define DRAG_THRESHOLD 4
#define DOUBLE_CLICK_DISTANCE 12
#define TOUCH_TOLERANCE 2.5 /* by which those two grow for a finger */

typedef enum
{
  PRESS_PENDING, /* has not moved far, so it may still be a click */
  PRESS_PANNING,
  PRESS_DRAGGING,
  PRESS_ENDED,
} PressState;

typedef struct
{
  FfViewLimits limits;
  FfView view;

  /* The view animates from origin to target. Zooms and pans apply to the target, so that quick
   * key presses add up even while an animation is running. */
  FfView origin, target;
  AdwAnimation *animation;

  FfRect content;
  gboolean fitted;

  FfPoint pointer;
  gboolean has_pointer;
  gboolean is_user_motion;

  PressState press;
  double tolerance;          /* of the last press */
  GdkModifierType modifiers; /* at the start of the last press */
  FfPoint last_point;        /* of the press, or of the centre of the pinch */
  double pinch_scale;

  int n_clicks; /* of a double or triple click; the next two describe the last */
  FfPoint click_point;
  guint32 click_time;
} FfCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfCanvas, ff_canvas, GTK_TYPE_WIDGET)

static guint moved_signal;
static guint context_menu_signal;

static FfCanvasPrivate *
get_private (FfCanvas *self)
{
  return ff_canvas_get_instance_private (self);
}

static void
on_animation_frame (double fraction, gpointer user_data)
{
  FfCanvas *self = user_data;
  FfCanvasPrivate *priv = get_private (self);

  priv->view = ff_view_interpolate (&priv->origin, &priv->target, fraction);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static void
go_to_target (FfCanvas *self, gboolean animate)
{
  FfCanvasPrivate *priv = get_private (self);

  priv->origin = animate ? priv->view : priv->target;
  if (animate)
    adw_animation_play (priv->animation);
  else
    on_animation_frame (1, self);
}

static void
fit_target (FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);

  priv->fitted = TRUE;
  ff_view_fit (&priv->target, &priv->limits, priv->content, FF_CANVAS_GET_CLASS (self)->fit_margin);
}

/* Mouse, touchpad and touch screen */

static void
on_motion (GtkEventControllerMotion *controller, double x, double y, FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (controller));
  FfPoint point = { x, y };

  /* GTK synthesises a motion event without a time after each layout. */
  priv->is_user_motion = time != GDK_CURRENT_TIME && ff_point_distance (point, priv->pointer) >= 1;
  priv->has_pointer = TRUE;
  priv->pointer = point;
  g_signal_emit (self, moved_signal, 0);
  priv->is_user_motion = FALSE;
}

static void
on_leave (GtkEventControllerMotion *controller, FfCanvas *self)
{
  get_private (self)->has_pointer = get_private (self)->is_user_motion = FALSE;
  g_signal_emit (self, moved_signal, 0);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, FfCanvas *self)
{
  GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double pixels = is_wheel ? PIXELS_PER_WHEEL_STEP : 1;
  FfCanvasPrivate *priv = get_private (self);

  if (!FF_CANVAS_GET_CLASS (self)->wheel_pans || (held & GDK_CONTROL_MASK) != 0)
    ff_canvas_zoom (self, pow (WHEEL_ZOOM_FACTOR, -dy * pixels / PIXELS_PER_WHEEL_STEP),
                    priv->pointer, is_wheel);
  else if (!priv->fitted)
    ff_canvas_pan (self, dx * pixels, dy * pixels, is_wheel);

  return GDK_EVENT_STOP;
}

static void
pan_to_follow (FfCanvas *self, FfPoint point)
{
  FfCanvasPrivate *priv = get_private (self);

  ff_canvas_pan (self, priv->last_point.x - point.x, priv->last_point.y - point.y, FALSE);
  priv->last_point = point;
}

static void
end_press (FfCanvas *self, gboolean cancelled)
{
  FfCanvasPrivate *priv = get_private (self);

  if (priv->press == PRESS_DRAGGING)
    FF_CANVAS_GET_CLASS (self)->drag_end (self, cancelled);
  priv->press = PRESS_ENDED;
}

/* Returns the new state of a press that has moved past the drag threshold. */
static PressState
begin_drag_or_pan (FfCanvas *self, guint button, FfPoint start)
{
  FfCanvasClass *klass = FF_CANVAS_GET_CLASS (self);

  /* If the subclass uses secondary clicks, a click that slips must not turn into a pan. */
  if (button == GDK_BUTTON_SECONDARY && klass->alternate_click != NULL)
    return PRESS_PENDING;

  return button == GDK_BUTTON_PRIMARY && klass->drag_begin (self, start) ? PRESS_DRAGGING
                                                                         : PRESS_PANNING;
}

/* Returns whether it was used. */
static gboolean
handle_secondary_click (FfCanvas *self)
{
  const FfPoint point = get_private (self)->last_point;
  FfCanvasClass *klass = FF_CANVAS_GET_CLASS (self);
  gboolean is_used = klass->alternate_click != NULL;

  if (is_used)
    klass->alternate_click (self, point, GDK_BUTTON_SECONDARY);
  else
    g_signal_emit (self, context_menu_signal, 0, point.x, point.y, &is_used);
  return is_used;
}

static void
on_long_press (FfCanvas *self)
{
  if (get_private (self)->press == PRESS_PENDING && handle_secondary_click (self))
    end_press (self, TRUE);
}

static void
handle_click (FfCanvas *self, guint button, guint32 time)
{
  FfCanvasPrivate *priv = get_private (self);
  FfCanvasClass *klass = FF_CANVAS_GET_CLASS (self);
  int double_click_time;

  if (button == GDK_BUTTON_PRIMARY)
    {
      /* GtkGestureClick would miss a double click that comes soon after a click elsewhere. */
      g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time",
                    &double_click_time, NULL);
      if (ff_point_distance (priv->last_point, priv->click_point) >
              DOUBLE_CLICK_DISTANCE * priv->tolerance ||
          time - priv->click_time > (guint) double_click_time)
        priv->n_clicks = 0;

      priv->click_point = priv->last_point;
      priv->click_time = time;
      klass->click (self, priv->last_point, ++priv->n_clicks);
    }
  else if (button == GDK_BUTTON_SECONDARY)
    handle_secondary_click (self);
  else if (button <= GDK_BUTTON_MIDDLE && klass->alternate_click != NULL)
    klass->alternate_click (self, priv->last_point, button);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);
  const gboolean is_touch =
      gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;

  priv->press = PRESS_PENDING;
  priv->tolerance = is_touch ? TOUCH_TOLERANCE : 1;
  priv->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  priv->last_point = (FfPoint){ x, y };
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* @dx and @dy are relative to the start of the press. */
static void
move_press (FfCanvas *self, GtkGestureDrag *gesture, double dx, double dy)
{
  FfCanvasPrivate *priv = get_private (self);
  FfCanvasClass *klass = FF_CANVAS_GET_CLASS (self);
  FfPoint start;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  if (priv->press == PRESS_PENDING && hypot (dx, dy) > DRAG_THRESHOLD * priv->tolerance)
    priv->press = begin_drag_or_pan (
        self, gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)), start);

  if (priv->press == PRESS_DRAGGING)
    klass->drag_update (self, (FfPoint){ start.x + dx, start.y + dy });
  else if (priv->press == PRESS_PANNING)
    pan_to_follow (self, (FfPoint){ start.x + dx, start.y + dy });
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, FfCanvas *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  FfPoint end = { 0, 0 };

  /* GTK merges the motions of a frame into the last, which would cut the corners of a fast drag. */
  if (FF_CANVAS_GET_CLASS (self)->wants_motion_history && event != NULL &&
      gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
      gdk_event_get_position (event, &end.x, &end.y))
    history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) != 0 && (history[i].flags & GDK_AXIS_FLAG_Y) != 0)
      move_press (self, gesture, dx + history[i].axes[GDK_AXIS_X] - end.x,
                  dy + history[i].axes[GDK_AXIS_Y] - end.y);
  move_press (self, gesture, dx, dy);
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_DELETE;
  gboolean released = type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END; /* and not interrupted */

  if (priv->press == PRESS_PENDING && released)
    handle_click (self, gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)),
                  gdk_event_get_time (event));
  end_press (self, !released);
}

static FfPoint
find_pinch_centre (FfCanvas *self, GtkGesture *gesture)
{
  FfPoint centre = get_private (self)->last_point;

  if (gtk_gesture_is_active (gesture))
    gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  return centre;
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);

  end_press (self, TRUE);
  priv->pinch_scale = 1;
  priv->last_point = find_pinch_centre (self, gesture);
}

static void
on_pinch (GtkGesture *gesture, double scale, FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);
  FfPoint centre = find_pinch_centre (self, gesture);

  pan_to_follow (self, centre);
  ff_canvas_zoom (self, scale / priv->pinch_scale, centre, FALSE);
  priv->pinch_scale = scale;
}

static void
add_controllers (FfCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *long_press =
      g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, drag);
  gtk_widget_add_controller (widget, pinch);
  gtk_widget_add_controller (widget, long_press);
  ff_click_guard_add (widget);

  /* "enter" is not used, because after a dialog closes it reports a wrong position. */
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
}

/* Actions and the widget */

static void
on_zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (widget));
  double factor = g_str_equal (name, "canvas.zoom-in") ? KEY_ZOOM_FACTOR : 1 / KEY_ZOOM_FACTOR;

  ff_canvas_zoom (FF_CANVAS (widget), factor, ff_view_get_middle (view), TRUE);
}

static void
on_pan_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  int x, y;

  g_variant_get (parameter, "(ii)", &x, &y);
  ff_canvas_pan (FF_CANVAS (widget), x * KEY_PAN_PIXELS, y * KEY_PAN_PIXELS, TRUE);
}

static void
on_fit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfCanvas *self = FF_CANVAS (widget);
  FfRect content;

  if (FF_CANVAS_GET_CLASS (self)->get_content (self, &content))
    get_private (self)->content = content;

  fit_target (self);
  go_to_target (self, TRUE);
}

/* A page that is shown again at its old size gets no allocation, and without one it would not
 * learn where the pointer is. */
static void
ff_canvas_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ff_canvas_parent_class)->map (widget);
  gtk_widget_queue_allocate (widget);
}

static void
ff_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FfCanvas *self = FF_CANVAS (widget);
  FfCanvasPrivate *priv = get_private (self);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  /* After a layout, GTK reports the position of a resting pointer only when the next frame
   * begins. An idle window has no next frame, so request one. */
  if (clock != NULL)
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);

  if (priv->target.width == width && priv->target.height == height)
    return;

  priv->target.width = width;
  priv->target.height = height;
  if (priv->fitted)
    fit_target (self);
  go_to_target (self, FALSE);
}

static void
ff_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  FF_CANVAS_GET_CLASS (widget)->draw (FF_CANVAS (widget), cr);
  cairo_destroy (cr);
}

static void
ff_canvas_dispose (GObject *object)
{
  g_clear_object (&get_private (FF_CANVAS (object))->animation);

  G_OBJECT_CLASS (ff_canvas_parent_class)->dispose (object);
}

static const FfKey KEYS[] = {
  { "plus|equal|KP_Add|<Control>plus|<Control>equal", "canvas.zoom-in", N_ ("Zoom In") },
  { "minus|KP_Subtract|<Control>minus", "canvas.zoom-out", N_ ("Zoom Out") },
  { "0|KP_0|<Control>0", "canvas.fit", N_ ("Show the Whole Game") },
  { "w", "canvas.pan((0, -1))", N_ ("Pan") },
  { "a", "canvas.pan((-1, 0))" },
  { "s", "canvas.pan((0, 1))" },
  { "d", "canvas.pan((1, 0))" },
  { NULL },
};

static void
ff_canvas_class_init (FfCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_canvas_dispose;
  widget_class->map = ff_canvas_map;
  widget_class->size_allocate = ff_canvas_size_allocate;
  widget_class->snapshot = ff_canvas_snapshot;

  moved_signal = g_signal_new ("moved", FF_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  context_menu_signal = g_signal_new ("context-menu", FF_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                                      g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                      2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "canvas.zoom-in", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "canvas.zoom-out", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "canvas.fit", NULL, on_fit_action);
  gtk_widget_class_install_action (widget_class, "canvas.pan", "(ii)", on_pan_action);
}

static void
ff_canvas_init (FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->view = priv->target = (FfView){ .scale = 1 };
  priv->content = (FfRect){ 0, 0, 1, 1 };
  priv->animation =
      adw_timed_animation_new (widget, 0, 1, ANIMATION_MS,
                               adw_callback_animation_target_new (on_animation_frame, self, NULL));

  ff_widget_keep_left_to_right (widget);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  add_controllers (self);
  ff_keys_add (self, N_ ("View"), FF_KEYS_WITH_FOCUS, KEYS);
  ff_palette_redraw_on_change (self);
}

void
ff_canvas_set_limits (FfCanvas *self, FfViewLimits limits)
{
  g_return_if_fail (FF_IS_CANVAS (self));

  get_private (self)->limits = limits;
}

gboolean
ff_canvas_is_fitted (FfCanvas *self)
{
  g_return_val_if_fail (FF_IS_CANVAS (self), FALSE);

  return get_private (self)->fitted;
}

const FfView *
ff_canvas_get_view (FfCanvas *self)
{
  g_return_val_if_fail (FF_IS_CANVAS (self), NULL);

  return &get_private (self)->view;
}

gboolean
ff_canvas_get_pointer (FfCanvas *self, FfPoint *point)
{
  g_return_val_if_fail (FF_IS_CANVAS (self), FALSE);

  *point = get_private (self)->pointer;
  return get_private (self)->has_pointer;
}

gboolean
ff_canvas_is_user_motion (FfCanvas *self)
{
  g_return_val_if_fail (FF_IS_CANVAS (self), FALSE);

  return get_private (self)->is_user_motion;
}

GdkModifierType
ff_canvas_get_modifiers (FfCanvas *self)
{
  g_return_val_if_fail (FF_IS_CANVAS (self), 0);

  return get_private (self)->modifiers;
}

void
ff_canvas_fit_to (FfCanvas *self, FfRect content)
{
  g_return_if_fail (FF_IS_CANVAS (self));

  get_private (self)->content = content;
  fit_target (self);
  go_to_target (self, FALSE);
}

void
ff_canvas_set_view (FfCanvas *self, FfPoint centre, double scale)
{
  FfCanvasPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_CANVAS (self));

  priv->target.centre = centre;
  priv->target.scale = CLAMP (scale, priv->limits.min_scale, priv->limits.max_scale);
  ff_canvas_pan (self, 0, 0, FALSE);
}

void
ff_canvas_set_centre (FfCanvas *self, FfPoint centre)
{
  FfCanvasPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_CANVAS (self));

  priv->fitted = FALSE;
  priv->view.centre = priv->origin.centre = priv->target.centre = centre;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

void
ff_canvas_zoom (FfCanvas *self, double factor, FfPoint anchor, gboolean animate)
{
  g_return_if_fail (FF_IS_CANVAS (self));

  get_private (self)->fitted = FALSE;
  ff_view_zoom (&get_private (self)->target, &get_private (self)->limits, factor, anchor);
  go_to_target (self, animate);
}

void
ff_canvas_pan (FfCanvas *self, double dx, double dy, gboolean animate)
{
  g_return_if_fail (FF_IS_CANVAS (self));

  get_private (self)->fitted = FALSE;
  ff_view_pan (&get_private (self)->target, &get_private (self)->limits, dx, dy);
  go_to_target (self, animate);
}

/* Returns how far to pan along one axis. A nearby point is brought just inside the margin, and a
 * distant one to the middle. */
static double
get_reveal_offset (double position, double length)
{
  gboolean is_far = ABS (position - length / 2) > length;
  double margin = is_far ? length / 2 : MIN (REVEAL_MARGIN, length / 2);

  return position - CLAMP (position, margin, length - margin);
}

void
ff_canvas_reveal (FfCanvas *self, FfPoint point)
{
  FfCanvasPrivate *priv = get_private (self);
  FfPoint settled;

  g_return_if_fail (FF_IS_CANVAS (self));

  settled = ff_view_to_screen (&priv->target, ff_view_to_world (&priv->view, point));

  if (!ff_view_shows (&priv->target, settled, 0))
    ff_canvas_pan (self, get_reveal_offset (settled.x, priv->target.width),
                   get_reveal_offset (settled.y, priv->target.height), TRUE);
}

/* The window activates these on Space, but only once the key has passed their ancestors. A tab is
 * already active when it has the focus. */
static gboolean
takes_space (GtkWidget *focus)
{
  return (GTK_IS_BUTTON (focus) || GTK_IS_CHECK_BUTTON (focus) || GTK_IS_SWITCH (focus) ||
          GTK_IS_EXPANDER (focus)) &&
         !GTK_IS_STACK_SWITCHER (gtk_widget_get_parent (focus));
}

static gboolean
on_unhandled_key (GtkEventControllerKey *controller,
                  guint keyval,
                  guint keycode,
                  GdkModifierType state,
                  GtkWidget *canvas)
{
  gboolean is_character = g_unichar_isprint (gdk_keyval_to_unicode (keyval));

  if (keyval == GDK_KEY_space && takes_space (gtk_root_get_focus (gtk_widget_get_root (canvas))))
    return FALSE;

  return is_character && !ff_widget_holds_focus (canvas) &&
         gtk_event_controller_key_forward (controller, canvas) && gtk_widget_grab_focus (canvas);
}

void
ff_canvas_forward_keys_from (FfCanvas *self, GtkWidget *ancestor)
{
  GtkEventController *keys;

  g_return_if_fail (FF_IS_CANVAS (self));

  keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_unhandled_key), self, 0);
  gtk_widget_add_controller (ancestor, keys);
}
