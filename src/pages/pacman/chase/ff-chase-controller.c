#include "pages/pacman/chase/ff-chase-controller.h"

#include "games/pacman/chase/ff-chase-motion.h"
#include "pages/pacman/chase/ff-chase-camera.h"
#include "pages/pacman/chase/ff-steering-input.h"
#include "pages/pacman/render/ff-projection.h"
#include "widgets/ff-page.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

/* If frames stall for longer than this, the game waits for them, so that nobody is hit unseen. */
#define MAX_FRAME_SECONDS 0.25

#define SETTLING_SECONDS 0.9 /* in which the view comes to rest after a step */

#define START_STEP 12 /* pixels by which a key moves the start */

struct _FfChaseController
{
  GObject parent_instance;

  FfCanvas *map; /* not owned */
  FfChaseRound *round;
  GtkEventController *keys;

  /* Added before any chase, since it reports only the loss of a focus that it saw arrive. */
  GtkEventController *focus;

  /* While it is attached. */
  FfSteeringInput *input;
  FfChaseCamera camera;
  FfRoundPhase phase; /* that the view is set up for */
  double time;        /* of the round, when the view last followed it */
  double settling;    /* the seconds left of that */
  FfPoint view_size;
};

static void controller_iface_init (FfMapControllerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (FfChaseController,
                               ff_chase_controller,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (FF_TYPE_MAP_CONTROLLER,
                                                      controller_iface_init))

static FfPage *
get_page (FfChaseController *self)
{
  return FF_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self->map), FF_TYPE_PAGE));
}

static FfMover
get_player (FfChaseController *self)
{
  return ff_chase_recording_get_mover (ff_chase_round_get_recording (self->round), FF_PLAYER_SLOT,
                                       ff_chase_round_get_time (self->round));
}

static FfPoint
locate_player (FfChaseController *self)
{
  return ff_projection_to_screen (ff_canvas_get_view (self->map), get_player (self).location);
}

static gboolean
is_steered (FfChaseController *self)
{
  return self->phase != FF_ROUND_OVER &&
         ff_chase_round_get_autopilot (self->round) == FF_AUTOPILOT_OFF &&
         !ff_chase_round_is_at_end (self->round);
}

/* Frames */

/* The player looks the way that is asked for at once, although it turns only on the next tick. */
static FfMapFrame
make_frame (FfMapController *controller, const FfView *view)
{
  FfChaseController *self = FF_CHASE_CONTROLLER (controller);
  const GArray *shadow = ff_chase_round_get_shadow (self->round);
  FfMapChase chase = {
    ff_chase_round_get_recording (self->round),
    ff_chase_round_get_time (self->round),
    is_steered (self) ? ff_chase_round_get_heading (self->round) : get_player (self).heading,
    .has_shadow = shadow != NULL,
    .shows_route = self->phase == FF_ROUND_OVER,
    .shows_aim = self->phase <= FF_ROUND_COUNTDOWN,
    .is_animated = adw_get_enable_animations (GTK_WIDGET (self->map)),
  };

  if (shadow != NULL)
    chase.shadow = ff_chase_path_get_mover (shadow, chase.tick);
  return ff_map_frame_make_chase (view, chase);
}

static void
follow (FfChaseController *self, double seconds)
{
  self->time = ff_chase_round_get_time (self->round);
  ff_chase_camera_follow (&self->camera, self->map, ff_chase_round_get_arena (self->round),
                          get_player (self).location,
                          adw_get_enable_animations (GTK_WIDGET (self->map)) ? seconds : INFINITY);
}

static void
update_ticking (FfChaseController *self)
{
  ff_map_set_ticking (FF_MAP (self->map),
                      ff_chase_round_is_running (self->round) || self->settling > 0);
}

static void
tick (FfMapController *controller, double seconds)
{
  FfChaseController *self = FF_CHASE_CONTROLLER (controller);
  double heading;

  if (ff_steering_input_poll (self->input, locate_player (self), &heading) &&
      !ff_chase_round_is_stepping (self->round))
    ff_chase_round_set_heading (self->round, heading);
  ff_chase_round_advance (self->round, MIN (seconds, MAX_FRAME_SECONDS));
  follow (self, seconds);
  self->settling -= seconds;
  update_ticking (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

/* The start is chosen, and the result looked at, with the whole field in view. */
static void
enter_phase (FfChaseController *self, FfRoundPhase phase)
{
  const gboolean was_played = self->phase == FF_ROUND_COUNTDOWN || self->phase == FF_ROUND_PLAYING;

  if (phase == FF_ROUND_CHOOSING || phase == FF_ROUND_OVER)
    {
      self->camera.is_zooming_in = FALSE;
      gtk_widget_activate_action (GTK_WIDGET (self->map), "canvas.fit", NULL);
    }
  else if (!was_played)
    {
      self->camera.is_zooming_in = TRUE;
      ff_steering_input_forget_pointer (self->input);
      if (!ff_chase_round_is_paused (self->round))
        ff_page_hide_toast (get_page (self));
    }

  self->phase = phase;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->map),
                                   phase != FF_ROUND_OVER ? "crosshair" : NULL);
}

static void
on_round_changed (FfChaseController *self)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (self->round);
  const gboolean is_running = ff_chase_round_is_running (self->round);

  if (phase != self->phase)
    enter_phase (self, phase);
  else if (phase == FF_ROUND_OVER && !is_running &&
           ff_chase_round_get_time (self->round) != self->time)
    follow (self, INFINITY);

  self->settling = ff_chase_round_is_stepping (self->round) ? SETTLING_SECONDS : 0;
  update_ticking (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

/* Nothing ticks while a round waits, as it does when a phone is turned. */
static void
on_view_moved (FfChaseController *self)
{
  const FfView *view = ff_canvas_get_view (self->map);
  const FfPoint size = { view->width, view->height };

  if (ff_point_distance (size, self->view_size) == 0)
    return;

  self->view_size = size;
  if (self->phase == FF_ROUND_PLAYING && !ff_chase_round_is_running (self->round))
    follow (self, INFINITY);
}

/* Input */

static void
on_focus_lost (FfChaseController *self)
{
  ff_steering_input_release_keys (self->input);
  if (!ff_chase_round_is_stepping (self->round))
    ff_chase_round_set_paused (self->round, TRUE);
}

/* Takes the first open place in that direction, and so jumps over a box. */
static void
move_start (FfChaseController *self, FfPoint direction)
{
  const FfView *view = ff_canvas_get_view (self->map);
  const FfPoint from = locate_player (self);

  for (int pixels = START_STEP; pixels < MAX (view->width, view->height); pixels += START_STEP)
    if (ff_chase_round_choose (self->round, ff_projection_to_location (
                                                view, (FfPoint){ from.x + pixels * direction.x,
                                                                 from.y + pixels * direction.y })))
      break;

  ff_canvas_reveal (self->map, locate_player (self));
}

/* After the end, the keys pan only a view that is zoomed: the player may still be steering. */
static gboolean
on_direction (FfPoint direction, gpointer user_data)
{
  FfChaseController *self = user_data;

  if (self->phase == FF_ROUND_CHOOSING)
    move_start (self, direction);
  else if (self->phase == FF_ROUND_OVER && !ff_canvas_is_fitted (self->map))
    gtk_widget_activate_action (GTK_WIDGET (self->map), "canvas.pan", "(ii)", (int) direction.x,
                                (int) direction.y);
  return self->phase == FF_ROUND_CHOOSING || self->phase == FF_ROUND_OVER;
}

static void
on_chord (double heading, gpointer user_data)
{
  ff_chase_round_step (FF_CHASE_CONTROLLER (user_data)->round, heading);
}

static void
click (FfMapController *controller, FfPoint point, int n_presses)
{
  FfChaseController *self = FF_CHASE_CONTROLLER (controller);
  double heading;

  if (ff_chase_round_is_stepping (self->round) && !ff_chase_round_is_paused (self->round) &&
      ff_steering_input_aim (locate_player (self), point, &heading))
    ff_chase_round_step (self->round, heading);
  else if (self->phase == FF_ROUND_COUNTDOWN || self->phase == FF_ROUND_PLAYING)
    ff_chase_round_set_paused (self->round, FALSE);
  else if (self->phase != FF_ROUND_CHOOSING)
    return;
  else if (ff_chase_round_choose (
               self->round, ff_projection_to_location (ff_canvas_get_view (self->map), point)))
    ff_chase_round_begin (self->round);
  else
    ff_page_show_toast (get_page (self), _ ("Start within the field, and outside the boxes"));
}

/* In real time, a drag steers, which the input sees for itself. It must not pan as well. */
static gboolean
drag_begin (FfMapController *controller, FfPoint point)
{
  FfChaseController *self = FF_CHASE_CONTROLLER (controller);

  return self->phase != FF_ROUND_OVER && ff_chase_round_is_running (self->round) &&
         !ff_chase_round_is_stepping (self->round);
}

static void
drag_update (FfMapController *controller, FfPoint point)
{
}

static void
drag_end (FfMapController *controller, gboolean cancelled)
{
}

/* FfSteeringInput reads the direction keys, since it needs their releases too. */
static const FfKey KEYS[] = {
  { "Left", NULL, N_ ("Steer, or Move the Start") },
  { "Up" },
  { "Down" },
  { "Right" },
  { "w", NULL, N_ ("Steer with the Left Hand") },
  { "a" },
  { "s" },
  { "d" },
  { "t", "chase.steps", N_ ("Play in Steps or in Real Time") },
  { "KP_8", "chase.step(0)", N_ ("Step Straight with the Keypad") },
  { "KP_6", "chase.step(90)" },
  { "KP_2", "chase.step(180)" },
  { "KP_4", "chase.step(270)" },
  { "KP_9", "chase.step(45)", N_ ("Step Diagonally with the Keypad") },
  { "KP_3", "chase.step(135)" },
  { "KP_1", "chase.step(225)" },
  { "KP_7", "chase.step(315)" },
  { "space", "chase.pause", N_ ("Pause or Resume") },
  { "Return|KP_Enter", "chase.activate", N_ ("Start, or Play Again") },
  { "Home", "chase.again", N_ ("Restart") },
  { "BackSpace", "chase.choose-start", N_ ("Choose the Start") },
  { "<Control><Shift>h", "chase.show-me", N_ ("Show Me") },
  { "Escape", "chase.back", N_ ("Pause, or Leave the Chase") },
  { NULL },
};

/* The object */

static void
attach (FfMapController *controller)
{
  FfChaseController *self = FF_CHASE_CONTROLLER (controller);

  self->phase = FF_ROUND_CLOSED;
  self->input = ff_steering_input_new (self->map, on_direction, on_chord, self);
  ff_keys_set_enabled (self->keys, TRUE);

  g_signal_connect_swapped (self->focus, "leave", G_CALLBACK (on_focus_lost), self);
  g_signal_connect_swapped (self->map, "unmap", G_CALLBACK (on_focus_lost), self);
  g_signal_connect_swapped (self->map, "moved", G_CALLBACK (on_view_moved), self);
  g_signal_connect_swapped (self->round, "changed", G_CALLBACK (on_round_changed), self);
  ff_map_show_all (FF_MAP (self->map));
  on_round_changed (self);
}

static void
detach (FfMapController *controller)
{
  FfChaseController *self = FF_CHASE_CONTROLLER (controller);

  g_signal_handlers_disconnect_by_data (self->map, self);
  g_signal_handlers_disconnect_by_data (self->focus, self);
  g_signal_handlers_disconnect_by_data (self->round, self);
  g_clear_pointer (&self->input, ff_steering_input_free);
  ff_keys_set_enabled (self->keys, FALSE);
  gtk_widget_set_cursor (GTK_WIDGET (self->map), NULL);
}

static void
controller_iface_init (FfMapControllerInterface *iface)
{
  iface->attach = attach;
  iface->detach = detach;
  iface->make_frame = make_frame;
  iface->tick = tick;
  iface->click = click;
  iface->drag_begin = drag_begin;
  iface->drag_update = drag_update;
  iface->drag_end = drag_end;
}

static void
ff_chase_controller_finalize (GObject *object)
{
  g_clear_object (&FF_CHASE_CONTROLLER (object)->round);

  G_OBJECT_CLASS (ff_chase_controller_parent_class)->finalize (object);
}

static void
ff_chase_controller_class_init (FfChaseControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_chase_controller_finalize;
}

static void
ff_chase_controller_init (FfChaseController *self)
{
}

FfChaseController *
ff_chase_controller_new (FfMap *map, FfChaseRound *round)
{
  FfChaseController *self;

  g_return_val_if_fail (FF_IS_MAP (map) && FF_IS_CHASE_ROUND (round), NULL);

  self = g_object_new (FF_TYPE_CHASE_CONTROLLER, NULL);
  self->map = FF_CANVAS (map);
  self->round = g_object_ref (round);
  self->keys = ff_keys_add_switchable (map, N_ ("The Chase"), KEYS);
  self->focus = gtk_event_controller_focus_new ();
  gtk_widget_add_controller (GTK_WIDGET (map), self->focus);
  return self;
}
