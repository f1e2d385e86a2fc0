#include "widgets/canvas/ff-canvas-private.h"

#include "widgets/canvas/ff-palette.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define KEY_ZOOM_FACTOR G_SQRT2
#define KEY_PAN_PIXELS 80
#define REVEAL_MARGIN 60
#define GLIDE_MS 160

typedef struct
{
  FfViewLimits limits;
  FfView view;

  /* Moves add up on the target, so quick keys lose nothing to an unfinished glide. */
  FfView origin, target;
  AdwAnimation *glide;

  FfRect content;
  gboolean fitted;

  FfPoint pointer;
  gboolean has_pointer;
  gboolean is_hand_moving;
} FfCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfCanvas, ff_canvas, GTK_TYPE_WIDGET)

static guint moved_signal;

static FfCanvasPrivate *
get_private (FfCanvas *self)
{
  return ff_canvas_get_instance_private (self);
}

static const FfViewLimits *
get_limits (FfCanvas *self)
{
  return &get_private (self)->limits;
}

static void
on_glide (double fraction, gpointer user_data)
{
  FfCanvas *self = user_data;
  FfCanvasPrivate *priv = get_private (self);

  priv->view = ff_view_between (&priv->origin, &priv->target, fraction);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static void
go_to_target (FfCanvas *self, gboolean animate)
{
  FfCanvasPrivate *priv = get_private (self);

  priv->origin = animate ? priv->view : priv->target;
  if (animate)
    adw_animation_play (priv->glide);
  else
    on_glide (1, self);
}

static void
fit_target (FfCanvas *self)
{
  FfCanvasPrivate *priv = get_private (self);

  priv->fitted = TRUE;
  ff_view_fit (&priv->target, get_limits (self), priv->content,
               FF_CANVAS_GET_CLASS (self)->fit_margin);
}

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

/* A page that returns at its old size would not be allocated, and so not find the pointer. */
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

  /* After a layout, GTK tells where a still pointer now is, but only as the next frame begins. A
   * window at rest has no next frame. */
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
  g_clear_object (&get_private (FF_CANVAS (object))->glide);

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
  priv->glide = adw_timed_animation_new (widget, 0, 1, GLIDE_MS,
                                         adw_callback_animation_target_new (on_glide, self, NULL));

  ff_widget_keep_left_to_right (widget);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  ff_canvas_add_gestures (self);
  ff_keys_add (self, N_ ("View"), FF_KEYS_WITH_FOCUS, KEYS);
  ff_palette_redraw_on_change (self);
}

void
ff_canvas_set_limits (FfCanvas *self, FfViewLimits limits)
{
  get_private (self)->limits = limits;
}

gboolean
ff_canvas_is_fitted (FfCanvas *self)
{
  return get_private (self)->fitted;
}

const FfView *
ff_canvas_get_view (FfCanvas *self)
{
  return &get_private (self)->view;
}

gboolean
ff_canvas_get_pointer (FfCanvas *self, FfPoint *point)
{
  *point = get_private (self)->pointer;
  return get_private (self)->has_pointer;
}

void
ff_canvas_set_pointer (FfCanvas *self, const FfPoint *point, gboolean by_hand)
{
  FfCanvasPrivate *priv = get_private (self);

  priv->is_hand_moving = by_hand && ff_point_distance (*point, priv->pointer) >= 1;
  priv->has_pointer = point != NULL;
  if (point != NULL)
    priv->pointer = *point;
  g_signal_emit (self, moved_signal, 0);
  priv->is_hand_moving = FALSE;
}

gboolean
ff_canvas_is_hand_moving (FfCanvas *self)
{
  return get_private (self)->is_hand_moving;
}

void
ff_canvas_show (FfCanvas *self, FfRect content)
{
  get_private (self)->content = content;
  fit_target (self);
  go_to_target (self, FALSE);
}

void
ff_canvas_look_at (FfCanvas *self, FfPoint centre, double scale)
{
  FfCanvasPrivate *priv = get_private (self);

  priv->target.centre = centre;
  priv->target.scale = CLAMP (scale, priv->limits.min_scale, priv->limits.max_scale);
  ff_canvas_pan (self, 0, 0, FALSE);
}

void
ff_canvas_zoom (FfCanvas *self, double factor, FfPoint anchor, gboolean animate)
{
  get_private (self)->fitted = FALSE;
  ff_view_zoom (&get_private (self)->target, get_limits (self), factor, anchor);
  go_to_target (self, animate);
}

void
ff_canvas_pan (FfCanvas *self, double dx, double dy, gboolean animate)
{
  get_private (self)->fitted = FALSE;
  ff_view_pan (&get_private (self)->target, get_limits (self), dx, dy);
  go_to_target (self, animate);
}

/* What is just outside is brought just inside; what is far away, to the middle. */
static double
overshoot (double position, double length)
{
  gboolean is_far = ABS (position - length / 2) > length;
  double margin = is_far ? length / 2 : MIN (REVEAL_MARGIN, length / 2);

  return position - CLAMP (position, margin, length - margin);
}

void
ff_canvas_reveal (FfCanvas *self, FfPoint point)
{
  FfCanvasPrivate *priv = get_private (self);
  FfPoint settled = ff_view_to_screen (&priv->target, ff_view_to_world (&priv->view, point));

  if (!ff_view_shows (&priv->target, settled, 0))
    ff_canvas_pan (self, overshoot (settled.x, priv->target.width),
                   overshoot (settled.y, priv->target.height), TRUE);
}

static gboolean
on_spare_key (GtkEventControllerKey *controller,
              guint keyval,
              guint keycode,
              GdkModifierType state,
              GtkWidget *canvas)
{
  gboolean is_character = g_unichar_isprint (gdk_keyval_to_unicode (keyval));

  return is_character && !ff_widget_holds_focus (canvas) &&
         gtk_event_controller_key_forward (controller, canvas) && gtk_widget_grab_focus (canvas);
}

void
ff_canvas_catch_keys (FfCanvas *self, GtkWidget *ancestor)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_spare_key), self, 0);
  gtk_widget_add_controller (ancestor, keys);
}
