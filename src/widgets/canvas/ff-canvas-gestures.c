/* Turns mouse, touchpad and touch screen into a canvas's zoom, pan, click and drag. */

#include "widgets/canvas/ff-canvas-private.h"

#include "widgets/input/ff-click-guard.h"

#include <math.h>

#define GESTURES_KEY "ff-gestures"
#define WHEEL_ZOOM_FACTOR 1.25
#define PIXELS_PER_CLICK 30
#define DRAG_THRESHOLD 4
#define DOUBLE_CLICK_DISTANCE 12

typedef enum
{
  PRESS_STILL, /* may yet be a click */
  PRESS_PANNING,
  PRESS_DRAGGING,
  PRESS_OVER,
} Press;

typedef struct
{
  FfCanvas *canvas;
  Press press;
  GdkModifierType modifiers;
  FfPoint last;
  double pinch_scale;

  int n_clicks;
  FfPoint click_point;
  guint32 click_time;
} Gestures;

static void
on_motion (GtkEventControllerMotion *controller, double x, double y, Gestures *self)
{
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (controller));

  /* GTK makes up a motion without a time after each new layout. */
  ff_canvas_set_pointer (self->canvas, &(FfPoint){ x, y }, time != GDK_CURRENT_TIME);
}

static void
on_leave (GtkEventControllerMotion *controller, Gestures *self)
{
  ff_canvas_set_pointer (self->canvas, NULL, FALSE);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, Gestures *self)
{
  GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double pixels = is_wheel ? PIXELS_PER_CLICK : 1;
  FfPoint pointer;

  ff_canvas_get_pointer (self->canvas, &pointer);
  if (!FF_CANVAS_GET_CLASS (self->canvas)->wheel_pans || (held & GDK_CONTROL_MASK) != 0)
    ff_canvas_zoom (self->canvas, pow (WHEEL_ZOOM_FACTOR, -dy * pixels / PIXELS_PER_CLICK), pointer,
                    is_wheel);
  else if (!ff_canvas_is_fitted (self->canvas))
    ff_canvas_pan (self->canvas, dx * pixels, dy * pixels, is_wheel);

  return GDK_EVENT_STOP;
}

static void
pan_along (Gestures *self, FfPoint point)
{
  ff_canvas_pan (self->canvas, self->last.x - point.x, self->last.y - point.y, FALSE);
  self->last = point;
}

static void
end_press (Gestures *self, gboolean cancelled)
{
  if (self->press == PRESS_DRAGGING)
    FF_CANVAS_GET_CLASS (self->canvas)->drop (self->canvas, cancelled);
  self->press = PRESS_OVER;
}

/* Not GtkGestureClick, which misses a double click that comes soon after a click elsewhere. */
static void
click (Gestures *self, guint32 time)
{
  double distance = ff_point_distance (self->last, self->click_point);
  int longest_wait;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self->canvas)), "gtk-double-click-time",
                &longest_wait, NULL);
  if (distance > DOUBLE_CLICK_DISTANCE || time - self->click_time > (guint) longest_wait)
    self->n_clicks = 0;

  self->click_point = self->last;
  self->click_time = time;
  FF_CANVAS_GET_CLASS (self->canvas)->click (self->canvas, self->last, ++self->n_clicks);
}

static guint
get_button (GtkGestureDrag *gesture)
{
  return gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
}

/* What a press becomes once it has moved. */
static Press
start_moving (Gestures *self, guint button, FfPoint start)
{
  FfCanvasClass *klass = FF_CANVAS_GET_CLASS (self->canvas);

  /* Where the secondary button plays, a hasty click must not pan instead. */
  if (button == GDK_BUTTON_SECONDARY && klass->click_other != NULL)
    return PRESS_STILL;

  return button == GDK_BUTTON_PRIMARY && klass->grab (self->canvas, start) ? PRESS_DRAGGING
                                                                           : PRESS_PANNING;
}

static void
end_still (Gestures *self, guint button, guint32 time)
{
  FfCanvasClass *klass = FF_CANVAS_GET_CLASS (self->canvas);

  if (button == GDK_BUTTON_PRIMARY)
    click (self, time);
  else if (button <= GDK_BUTTON_SECONDARY && klass->click_other != NULL)
    klass->click_other (self->canvas, self->last, button);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, Gestures *self)
{
  self->press = PRESS_STILL;
  self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  self->last = (FfPoint){ x, y };
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

/* The offset is from where the press began. */
static void
move_press (Gestures *self, GtkGestureDrag *gesture, double dx, double dy)
{
  FfCanvasClass *klass = FF_CANVAS_GET_CLASS (self->canvas);
  FfPoint start;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  if (self->press == PRESS_STILL && hypot (dx, dy) > DRAG_THRESHOLD)
    self->press = start_moving (self, get_button (gesture), start);

  if (self->press == PRESS_DRAGGING)
    klass->drag (self->canvas, (FfPoint){ start.x + dx, start.y + dy });
  else if (self->press == PRESS_PANNING)
    pan_along (self, (FfPoint){ start.x + dx, start.y + dy });
}

/* GTK merges the motions of a frame into the last, which alone would cut a quick hand's corners. */
static void
retrace_motions (Gestures *self, GtkGestureDrag *gesture, double dx, double dy)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  FfPoint end;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &end.x, &end.y))
    return;

  history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) != 0 && (history[i].flags & GDK_AXIS_FLAG_Y) != 0)
      move_press (self, gesture, dx + history[i].axes[GDK_AXIS_X] - end.x,
                  dy + history[i].axes[GDK_AXIS_Y] - end.y);
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, Gestures *self)
{
  if (FF_CANVAS_GET_CLASS (self->canvas)->traces_drags)
    retrace_motions (self, gesture, dx, dy);
  move_press (self, gesture, dx, dy);
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, Gestures *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_DELETE;
  gboolean released = type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END; /* and not interrupted */

  if (self->press == PRESS_STILL && released)
    end_still (self, get_button (gesture), gdk_event_get_time (event));
  end_press (self, !released);
}

static FfPoint
find_pinch_centre (const Gestures *self, GtkGesture *gesture)
{
  FfPoint centre = self->last;

  if (gtk_gesture_is_active (gesture))
    gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  return centre;
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, Gestures *self)
{
  end_press (self, TRUE);
  self->pinch_scale = 1;
  self->last = find_pinch_centre (self, gesture);
}

static void
on_pinch (GtkGesture *gesture, double scale, Gestures *self)
{
  FfPoint centre = find_pinch_centre (self, gesture);

  pan_along (self, centre);
  ff_canvas_zoom (self->canvas, scale / self->pinch_scale, centre, FALSE);
  self->pinch_scale = scale;
}

static gpointer
add (FfCanvas *canvas, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (canvas), controller);
  return controller;
}

void
ff_canvas_add_gestures (FfCanvas *canvas)
{
  Gestures *self = g_new0 (Gestures, 1);
  GtkEventController *motion = add (canvas, gtk_event_controller_motion_new ());
  GtkEventController *scroll =
      add (canvas, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
  GtkGestureSingle *drag = add (canvas, gtk_gesture_drag_new ());
  GtkGesture *pinch = add (canvas, gtk_gesture_zoom_new ());

  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), GESTURES_KEY, self, g_free);
  gtk_gesture_single_set_button (drag, 0);
  ff_click_guard_add (GTK_WIDGET (canvas));

  /* Not "enter", which after a dialog gives a place where the pointer is not. */
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
}

GdkModifierType
ff_canvas_get_modifiers (FfCanvas *self)
{
  return ((const Gestures *) g_object_get_data (G_OBJECT (self), GESTURES_KEY))->modifiers;
}
