#include "pages/pacman/chase/ff-steering-input.h"

#include "geo/ff-gps-location.h"

/* Two keys are never let go at quite the same moment. For this long after a release, the keys that
 * are still held do not count, or no diagonal would outlast its keys. */
#define RELEASE_GRACE_US (70 * 1000)

#define DEAD_ZONE 10 /* pixels round the player, where the pointer gives no direction */
#define TAKE_OVER_DISTANCE                                                                         \
  8 /* pixels that the pointer must move, so that a nudge does not count                           \
     */

static const struct
{
  guint keyvals[3];
  FfPoint direction;
} DIRECTIONS[] = {
  { { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w }, { 0, -1 } },
  { { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a }, { -1, 0 } },
  { { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s }, { 0, 1 } },
  { { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d }, { 1, 0 } },
};

typedef struct
{
  guint keycode;
  FfPoint direction;
} HeldKey;

typedef enum
{
  SOURCE_KEYS,
  SOURCE_POINTER,
  SOURCE_FINGER,
} Source;

struct _FfSteeringInput
{
  FfCanvas *canvas;
  GtkEventController *keys, *touch;
  FfDirectionFunc on_direction;
  FfChordFunc on_chord;
  gpointer user_data;

  Source source;
  GArray *held;       /* of HeldKey, in the order of pressing */
  FfPoint pressed;    /* the direction at the last press, until it is polled; a tap is that short */
  gboolean has_chord; /* a key was pressed since the last release */
  gint64 release_time;
  FfPoint resting_pointer; /* where the pointer was when it last lost control */
  FfPoint finger;
};

static double
get_heading (FfPoint direction)
{
  return atan2 (direction.x, -direction.y) / FF_RADIANS_PER_DEGREE;
}

/* Of two opposite keys, the later one wins. */
static FfPoint
get_held_direction (const FfSteeringInput *self)
{
  FfPoint sum = { 0, 0 };

  for (guint i = 0; i < self->held->len; i++)
    {
      const FfPoint direction = g_array_index (self->held, HeldKey, i).direction;

      sum = direction.x != 0 ? (FfPoint){ direction.x, sum.y } : (FfPoint){ sum.x, direction.y };
    }

  return sum;
}

static gboolean
find_held_key (const FfSteeringInput *self, guint keycode, guint *index)
{
  for (*index = 0; *index < self->held->len; ++*index)
    if (g_array_index (self->held, HeldKey, *index).keycode == keycode)
      return TRUE;

  return FALSE;
}

/* Matching the event, and not its keyval, allows for Caps Lock and for non-Latin layouts. */
static gboolean
find_direction (GdkEvent *event, FfPoint *direction)
{
  for (guint i = 0; i < G_N_ELEMENTS (DIRECTIONS); i++)
    for (guint j = 0; j < G_N_ELEMENTS (DIRECTIONS[i].keyvals); j++)
      if (gdk_key_event_matches (event, DIRECTIONS[i].keyvals[j], 0) != GDK_KEY_MATCH_NONE)
        {
          *direction = DIRECTIONS[i].direction;
          return TRUE;
        }

  return FALSE;
}

static gboolean
on_key_pressed (FfSteeringInput *self, guint keyval, guint keycode)
{
  HeldKey key = { keycode };
  guint index;

  if (!find_direction (gtk_event_controller_get_current_event (self->keys), &key.direction))
    return GDK_EVENT_PROPAGATE;
  if (find_held_key (self, keycode, &index) || self->on_direction (key.direction, self->user_data))
    return GDK_EVENT_STOP;

  g_array_append_val (self->held, key);
  self->pressed = get_held_direction (self);
  self->has_chord = TRUE;
  ff_steering_input_forget_pointer (self);
  return GDK_EVENT_STOP;
}

static void
on_key_released (FfSteeringInput *self, guint keyval, guint keycode)
{
  guint index;

  if (!find_held_key (self, keycode, &index))
    return;

  if (self->has_chord)
    self->on_chord (get_heading (get_held_direction (self)), self->user_data);
  self->has_chord = FALSE;
  g_array_remove_index (self->held, index);
  self->release_time = g_get_monotonic_time ();
}

static void
on_canvas_moved (FfSteeringInput *self)
{
  FfPoint pointer;

  if (ff_canvas_is_user_motion (self->canvas) && ff_canvas_get_pointer (self->canvas, &pointer) &&
      self->held->len == 0 && self->source == SOURCE_KEYS &&
      ff_point_distance (pointer, self->resting_pointer) >= TAKE_OVER_DISTANCE)
    self->source = SOURCE_POINTER;
}

static void
on_finger_moved (FfSteeringInput *self)
{
  GtkGesture *touch = GTK_GESTURE (self->touch);

  if (gtk_gesture_get_bounding_box_center (touch, &self->finger.x, &self->finger.y))
    self->source = SOURCE_FINGER;
}

static GtkEventController *
add_controller (FfSteeringInput *self, gpointer controller)
{
  /* In the capture phase, WASD arrive here before the canvas pans with them. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), controller);
  return controller;
}

FfSteeringInput *
ff_steering_input_new (FfCanvas *canvas,
                       FfDirectionFunc on_direction,
                       FfChordFunc on_chord,
                       gpointer user_data)
{
  FfSteeringInput *self = g_new0 (FfSteeringInput, 1);

  self->canvas = g_object_ref (canvas);
  self->on_direction = on_direction;
  self->on_chord = on_chord;
  self->user_data = user_data;
  self->held = g_array_new (FALSE, FALSE, sizeof (HeldKey));
  self->keys = add_controller (self, gtk_event_controller_key_new ());
  self->touch =
      add_controller (self, g_object_new (GTK_TYPE_GESTURE_DRAG, "touch-only", TRUE, NULL));
  ff_steering_input_forget_pointer (self);

  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (self->touch, "drag-begin", G_CALLBACK (on_finger_moved), self);
  g_signal_connect_swapped (self->touch, "drag-update", G_CALLBACK (on_finger_moved), self);
  g_signal_connect_swapped (self->touch, "drag-end", G_CALLBACK (ff_steering_input_forget_pointer),
                            self);
  g_signal_connect_swapped (canvas, "moved", G_CALLBACK (on_canvas_moved), self);
  return self;
}

void
ff_steering_input_free (FfSteeringInput *self)
{
  g_signal_handlers_disconnect_by_data (self->canvas, self);
  gtk_widget_remove_controller (GTK_WIDGET (self->canvas), self->keys);
  gtk_widget_remove_controller (GTK_WIDGET (self->canvas), self->touch);
  g_object_unref (self->canvas);
  g_array_unref (self->held);
  g_free (self);
}

void
ff_steering_input_release_keys (FfSteeringInput *self)
{
  g_array_set_size (self->held, 0);
}

void
ff_steering_input_forget_pointer (FfSteeringInput *self)
{
  self->source = SOURCE_KEYS;
  ff_canvas_get_pointer (self->canvas, &self->resting_pointer);
}

static FfPoint
poll_keys (FfSteeringInput *self)
{
  const FfPoint pressed = self->pressed;

  self->pressed = (FfPoint){ 0, 0 };
  return g_get_monotonic_time () - self->release_time < RELEASE_GRACE_US || self->held->len == 0
             ? pressed
             : get_held_direction (self);
}

gboolean
ff_steering_input_aim (FfPoint player, FfPoint target, double *heading)
{
  *heading = get_heading ((FfPoint){ target.x - player.x, target.y - player.y });
  return ff_point_distance (target, player) >= DEAD_ZONE;
}

gboolean
ff_steering_input_poll (FfSteeringInput *self, FfPoint player, double *heading)
{
  FfPoint direction = poll_keys (self), target = self->finger;

  if (self->source == SOURCE_POINTER && !ff_canvas_get_pointer (self->canvas, &target))
    return FALSE;
  if (self->source != SOURCE_KEYS && ff_steering_input_aim (player, target, heading))
    return TRUE;

  *heading = get_heading (direction);
  return direction.x != 0 || direction.y != 0;
}
