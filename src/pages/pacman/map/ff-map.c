#include "pages/pacman/map/ff-map.h"

#include "geo/ff-mercator.h"
#include "imagery/ff-image-paint.h"
#include "pages/pacman/render/ff-projection.h"

/* From the whole world in 256 pixels to about a centimetre a pixel. */
static const FfViewLimits LIMITS = { 256, 4e9, { -1000, 0, 2000, 1 } };

/* What a new map shows: the campus on which the course's games are set. */
static const FfGpsLocation HOME[] = { { 32.1030, 35.2060 }, { 32.1046, 35.2088 } };

struct _FfMap
{
  FfCanvas parent_instance;

  FfMapController *controller;
  const FfMapControllerInterface *iface; /* the controller's */
  FfMapRenderer *renderer;
  guint tick;
  gint64 frame_time; /* of the last tick, or 0 */

  FfBackground *background;
  cairo_surface_t *cached_background; /* as rendered for @cached_view, or NULL */
  FfView cached_view;
};

G_DEFINE_INTERFACE (FfMapController, ff_map_controller, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (FfMap, ff_map, FF_TYPE_CANVAS)

static guint controller_changed_signal;

static void
ff_map_controller_default_init (FfMapControllerInterface *iface)
{
}

static void
invalidate_background (FfMap *self)
{
  g_clear_pointer (&self->cached_background, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_background_view (FfMap *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));

  ff_background_set_view (self->background,
                          gtk_widget_get_mapped (GTK_WIDGET (self)) ? view : NULL);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

/* Draws through an image, since the renderer writes dense fruit straight into pixels. Showing the
 * image as a texture would be slower in GTK 4.8's software renderer. */
static void
ff_map_draw (FfCanvas *canvas, cairo_t *widget_cr)
{
  FfMap *self = FF_MAP (canvas);
  const FfView *view = ff_canvas_get_view (canvas);
  const FfMapStyle style = { ff_palette_get (), gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                             .is_incremental = TRUE };
  g_auto (FfMapFrame) frame = ff_map_make_frame (self);
  g_autoptr (cairo_surface_t) image =
      ff_view_new_image (view, CAIRO_FORMAT_RGB24, style.scale_factor);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);

  if (self->cached_background == NULL || !ff_view_equal (view, &self->cached_view))
    {
      g_clear_pointer (&self->cached_background, cairo_surface_destroy);
      self->cached_background = ff_background_render (self->background, view, style.scale_factor);
      self->cached_view = *view;
    }

  frame.background = cairo_surface_reference (self->cached_background);
  frame.credit = ff_background_get_credit (self->background);
  if (!ff_map_renderer_draw (self->renderer, &frame, &style, cr, layout))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), draw_again, NULL, NULL);

  cairo_set_source_surface (widget_cr, image, 0, 0);
  cairo_paint (widget_cr);
}

static gboolean
ff_map_get_content (FfCanvas *canvas, FfRect *content)
{
  g_auto (FfMapFrame) frame = ff_map_make_frame (FF_MAP (canvas));
  const FfBounds bounds = ff_scene_get_bounds (frame.scene);

  if (ff_bounds_is_empty (&bounds))
    return FALSE;

  *content = frame.chase.recording == NULL
                 ? ff_projection_get_extent (&bounds)
                 : ff_projection_get_rect_extent (ff_arena_get_field (
                       ff_chase_recording_get_state (frame.chase.recording)->arena));
  return TRUE;
}

static void
ff_map_click (FfCanvas *canvas, FfPoint point, int n_presses)
{
  FF_MAP (canvas)->iface->click (FF_MAP (canvas)->controller, point, n_presses);
}

static gboolean
ff_map_drag_begin (FfCanvas *canvas, FfPoint point)
{
  return FF_MAP (canvas)->iface->drag_begin (FF_MAP (canvas)->controller, point);
}

static void
ff_map_drag_update (FfCanvas *canvas, FfPoint point)
{
  FF_MAP (canvas)->iface->drag_update (FF_MAP (canvas)->controller, point);
}

static void
ff_map_drag_end (FfCanvas *canvas, gboolean cancelled)
{
  FF_MAP (canvas)->iface->drag_end (FF_MAP (canvas)->controller, cancelled);
}

/* The controller is released this late because a gesture can still end while the widget is being
 * disposed. It is not detached: its signal handlers and actions go with the map. */
static void
ff_map_finalize (GObject *object)
{
  FfMap *self = FF_MAP (object);

  g_clear_object (&self->controller);
  g_clear_object (&self->background);
  g_clear_pointer (&self->cached_background, cairo_surface_destroy);
  ff_map_renderer_free (self->renderer);

  G_OBJECT_CLASS (ff_map_parent_class)->finalize (object);
}

static void
ff_map_class_init (FfMapClass *klass)
{
  FfCanvasClass *canvas_class = FF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_map_finalize;
  canvas_class->fit_margin = 64;
  canvas_class->draw = ff_map_draw;
  canvas_class->get_content = ff_map_get_content;
  canvas_class->click = ff_map_click;
  canvas_class->drag_begin = ff_map_drag_begin;
  canvas_class->drag_update = ff_map_drag_update;
  canvas_class->drag_end = ff_map_drag_end;

  controller_changed_signal = g_signal_new ("controller-changed", FF_TYPE_MAP, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ff_map_init (FfMap *self)
{
  FfBounds home = ff_bounds_empty ();

  self->renderer = ff_map_renderer_new ();
  self->background = ff_background_new ();
  g_signal_connect_object (self->background, "changed", G_CALLBACK (invalidate_background), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (invalidate_background), NULL);
  g_signal_connect (self, "moved", G_CALLBACK (update_background_view), NULL);
  g_signal_connect (self, "map", G_CALLBACK (update_background_view), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (update_background_view), NULL);

  ff_bounds_add (&home, HOME[0]);
  ff_bounds_add (&home, HOME[1]);
  ff_canvas_set_limits (FF_CANVAS (self), LIMITS);
  ff_canvas_fit_to (FF_CANVAS (self), ff_projection_get_extent (&home));
}

void
ff_map_set_controller (FfMap *self, FfMapController *controller)
{
  g_return_if_fail (FF_IS_MAP (self) && FF_IS_MAP_CONTROLLER (controller));

  if (self->controller != NULL)
    self->iface->detach (self->controller);
  ff_map_set_ticking (self, FALSE);
  g_set_object (&self->controller, controller);
  self->iface = FF_MAP_CONTROLLER_GET_IFACE (controller);
  self->iface->attach (controller);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, controller_changed_signal, 0);
}

FfMapFrame
ff_map_make_frame (FfMap *self)
{
  g_return_val_if_fail (FF_IS_MAP (self) && self->controller != NULL, (FfMapFrame){ 0 });

  return self->iface->make_frame (self->controller, ff_canvas_get_view (FF_CANVAS (self)));
}

FfMapController *
ff_map_get_controller (FfMap *self)
{
  g_return_val_if_fail (FF_IS_MAP (self), NULL);

  return self->controller;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FfMap *self = FF_MAP (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const gint64 previous = self->frame_time != 0 ? self->frame_time : now;

  self->frame_time = now;
  self->iface->tick (self->controller, (double) (now - previous) / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

void
ff_map_set_ticking (FfMap *self, gboolean is_ticking)
{
  g_return_if_fail (FF_IS_MAP (self));

  if (is_ticking && self->tick == 0)
    {
      self->frame_time = 0;
      self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
  else if (!is_ticking && self->tick != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
      self->tick = 0;
    }
}

FfBackground *
ff_map_get_background (FfMap *self)
{
  g_return_val_if_fail (FF_IS_MAP (self), NULL);

  return self->background;
}

FfMapRenderer *
ff_map_get_renderer (FfMap *self)
{
  g_return_val_if_fail (FF_IS_MAP (self), NULL);

  return self->renderer;
}

void
ff_map_show_all (FfMap *self)
{
  FfRect content;

  g_return_if_fail (FF_IS_MAP (self) && self->controller != NULL);

  if (ff_map_get_content (FF_CANVAS (self), &content))
    ff_canvas_fit_to (FF_CANVAS (self), content);
}

void
ff_map_reveal_background (FfMap *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));
  FfPoint low, high, middle;
  FfCorners corners;
  FfRect extent;

  g_return_if_fail (FF_IS_MAP (self));

  if (!ff_background_get_corners (self->background, &corners))
    return;

  low = ff_mercator_project (corners.south_west);
  high = ff_mercator_project (corners.north_east);
  extent = (FfRect){ low.x, high.y, ff_corners_get_width (&corners) / 360, low.y - high.y };
  middle = ff_projection_world_to_screen (
      view, (FfPoint){ extent.x + extent.width / 2, extent.y + extent.height / 2 });
  if (!ff_view_shows (view, middle, MIN (extent.width, extent.height) * view->scale / 2))
    ff_canvas_fit_to (FF_CANVAS (self), extent);
}
