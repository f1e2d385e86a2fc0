#include "pages/pacman/map/ff-map-private.h"

#include "base/ff-random.h"
#include "geo/ff-mercator.h"
#include "imagery/ff-patch.h"
#include "pages/pacman/ff-descriptions.h"

#include <adwaita.h>

#define LONGEST_FRAME 1.0 /* seconds. A window that is minimized has no frames */
#define SCATTER_MARGIN 24 /* pixels */
#define STREET_SCALE (256.0 * (1 << 17))
#define COORDINATE_DECIMALS 6

/* From the world in 256 pixels to about a centimetre a pixel. */
static const FfViewLimits LIMITS = { 256, 4e9, { -1000, 0, 2000, 1 } };

/* Where a first game is made: the campus on which the course's games are set. */
static const FfGpsLocation HOME[] = { { 32.1030, 35.2060 }, { 32.1046, 35.2088 } };

G_DEFINE_FINAL_TYPE (FfMap, ff_map, FF_TYPE_CANVAS)

FfMapPicture
ff_map_get_picture (FfMap *self)
{
  return (FfMapPicture){ .view = ff_canvas_get_view (FF_CANVAS (self)),
                         .editor = self->editor,
                         .playback = self->playback,
                         .cache = self->cache,
                         .band = self->has_band ? &self->band : NULL };
}

/* The background */

static void
redraw_background (FfMap *self)
{
  g_clear_pointer (&self->still, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_background_the_view (FfMap *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));

  ff_background_set_view (self->background,
                          gtk_widget_get_mapped (GTK_WIDGET (self)) ? view : NULL);
}

static cairo_surface_t *
get_still (FfMap *self, const FfView *view, int scale_factor)
{
  if (self->still == NULL || !ff_view_equal (view, &self->still_view))
    {
      g_clear_pointer (&self->still, cairo_surface_destroy);
      self->still = ff_background_render (self->background, view, scale_factor);
      self->still_view = *view;
    }

  return self->still;
}

static gboolean
frame_background (FfMap *self, FfRect *frame)
{
  FfCorners corners;
  FfPoint low, high;

  if (!ff_background_get_corners (self->background, &corners))
    return FALSE;

  low = ff_mercator_project (corners.south_west);
  high = ff_mercator_project (corners.north_east);
  *frame = (FfRect){ low.x, high.y, ff_corners_get_width (&corners) / 360, low.y - high.y };
  return TRUE;
}

/* The canvas */

/* By way of an image, since a crowd is written straight into pixels. As a texture it would
 * be slower in GTK 4.8's software renderer. */
static void
ff_map_draw (FfCanvas *canvas, cairo_t *widget_cr)
{
  FfMap *self = FF_MAP (canvas);
  GtkWidget *widget = GTK_WIDGET (canvas);
  const int scale_factor = gtk_widget_get_scale_factor (widget);
  FfMapPicture picture = ff_map_get_picture (self);
  g_autoptr (cairo_surface_t) image =
      ff_view_new_image (picture.view, CAIRO_FORMAT_RGB24, scale_factor);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autofree char *credit = ff_background_get_credit (self->background);

  picture.cr = cr;
  picture.layout = layout;
  picture.scale_factor = scale_factor;
  picture.palette = ff_palette_get ();
  picture.animated =
      ff_playback_is_playing (picture.playback) && adw_get_enable_animations (widget);
  picture.background = get_still (self, picture.view, scale_factor);
  picture.credit = credit;
  ff_map_picture_draw (&picture);

  cairo_set_source_surface (widget_cr, image, 0, 0);
  cairo_paint (widget_cr);
}

static gboolean
ff_map_get_content (FfCanvas *canvas, FfRect *content)
{
  FfBounds bounds = ff_scene_get_bounds (ff_editor_get_scene (FF_MAP (canvas)->editor));

  if (ff_bounds_is_empty (&bounds))
    return FALSE;

  *content = ff_projection_get_extent (&bounds);
  return TRUE;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FfMap *self = FF_MAP (widget);
  gint64 previous = self->frame_time;

  self->frame_time = gdk_frame_clock_get_frame_time (clock);
  if (previous != 0)
    ff_playback_advance (
        self->playback,
        MIN ((double) (self->frame_time - previous) / G_USEC_PER_SEC, LONGEST_FRAME));
  return G_SOURCE_CONTINUE;
}

/* The frame clock runs only while there is something to play, and somebody to see it. */
static void
on_playback_changed (FfMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean playing = ff_playback_is_playing (self->playback) && gtk_widget_get_mapped (widget);

  if (playing && self->tick == 0)
    {
      self->frame_time = 0;
      self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
    }
  else if (!playing && self->tick != 0)
    {
      gtk_widget_remove_tick_callback (widget, self->tick);
      self->tick = 0;
    }

  gtk_widget_queue_draw (widget);
}

static void
on_editor_changed (FfMap *self)
{
  const char *cursor = NULL;

  if (ff_editor_is_dragging (self->editor))
    cursor = "grabbing";
  else if (ff_editor_get_tool (self->editor) != FF_TOOL_SELECT)
    cursor = "crosshair";

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ff_map_finalize (GObject *object)
{
  FfMap *self = FF_MAP (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->playback);
  g_clear_object (&self->background);
  g_clear_pointer (&self->still, cairo_surface_destroy);
  ff_map_cache_free (self->cache);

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

  ff_map_class_add_pointer (canvas_class);
  ff_map_class_add_actions (GTK_WIDGET_CLASS (klass));
}

static void
ff_map_init (FfMap *self)
{
  ff_canvas_set_limits (FF_CANVAS (self), LIMITS);
  ff_map_add_keys (self);

  self->cache = ff_map_cache_new ();
  self->background = ff_background_new ();
  g_signal_connect_object (self->background, "changed", G_CALLBACK (redraw_background), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw_background), NULL);
  g_signal_connect (self, "moved", G_CALLBACK (show_background_the_view), NULL);
  g_signal_connect (self, "map", G_CALLBACK (show_background_the_view), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (show_background_the_view), NULL);
  g_signal_connect (self, "map", G_CALLBACK (on_playback_changed), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_playback_changed), NULL);
}

FfBackground *
ff_map_get_background (FfMap *self)
{
  return self->background;
}

void
ff_map_bind (FfMap *self, FfEditor *editor, FfPlayback *playback)
{
  FfBounds home = ff_bounds_empty ();

  self->editor = g_object_ref (editor);
  self->playback = g_object_ref (playback);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);

  ff_bounds_add (&home, HOME[0]);
  ff_bounds_add (&home, HOME[1]);
  ff_canvas_show (FF_CANVAS (self), ff_projection_get_extent (&home));
}

void
ff_map_show_all (FfMap *self)
{
  FfRect content;

  if (ff_map_get_content (FF_CANVAS (self), &content))
    ff_canvas_show (FF_CANVAS (self), content);
}

gboolean
ff_map_get_focus (FfMap *self, FfPoint *point)
{
  FfMapPicture picture = ff_map_get_picture (self);
  const FfGpsLocation *marker = ff_editor_get_marker (self->editor);
  const FfSlot *selection = ff_editor_get_primary (self->editor);

  if (marker != NULL)
    *point = ff_projection_to_screen (picture.view, *marker);
  else if (selection != NULL)
    *point = ff_map_picture_locate (&picture, *selection);
  else
    *point = ff_view_get_middle (picture.view);

  return marker != NULL || selection != NULL;
}

void
ff_map_reveal_focus (FfMap *self)
{
  FfPoint point;

  if (ff_editor_list_selected (self->editor)->len <= 1 && ff_map_get_focus (self, &point))
    ff_canvas_reveal (FF_CANVAS (self), point);
}

void
ff_map_reveal_background (FfMap *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));
  FfPoint middle;
  FfRect frame;

  if (!frame_background (self, &frame))
    return;

  middle = ff_projection_world_to_screen (
      view, (FfPoint){ frame.x + frame.width / 2, frame.y + frame.height / 2 });
  if (!ff_view_shows (view, middle, MIN (frame.width, frame.height) * view->scale / 2))
    ff_canvas_show (FF_CANVAS (self), frame);
}

void
ff_map_go_to (FfMap *self, FfGpsLocation location)
{
  const double scale = ff_canvas_get_view (FF_CANVAS (self))->scale;

  /* From much further out, the place would be lost in its region. */
  ff_canvas_look_at (FF_CANVAS (self), ff_mercator_project (location),
                     scale < STREET_SCALE / 16 ? STREET_SCALE : scale);
  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select (self->editor, NULL);
  ff_editor_set_marker (self->editor, location);
}

void
ff_map_scatter (FfMap *self, guint count, guint32 seed)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));
  const double width = MIN (view->width - 2 * SCATTER_MARGIN, view->scale);
  const double north = ff_view_to_screen (view, (FfPoint){ 0, 0 }).y;
  const double top = MAX (SCATTER_MARGIN, north);
  const double bottom = MIN (view->height - SCATTER_MARGIN, north + view->scale);
  g_autofree FfGpsLocation *locations = g_new (FfGpsLocation, count);
  FfRandom random = ff_random_start (seed, 0);

  for (guint i = 0; i < count; i++)
    {
      const double x = view->width / 2 + width * (ff_random_fraction (&random) - 0.5);

      locations[i] = ff_projection_to_location (
          view, (FfPoint){ x, top + (bottom - top) * ff_random_fraction (&random) });
    }

  ff_editor_add_fruit (self->editor, locations, count);
}

void
ff_map_select_within (FfMap *self, FfRect rect)
{
  const FfMapPicture picture = ff_map_get_picture (self);
  g_autoptr (GArray) slots = ff_map_picture_list_within (&picture, rect);

  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select_many (self->editor, (const FfSlot *) slots->data, slots->len);
}

static FfGpsLocation
get_position (FfMap *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));
  FfPoint pointer;

  if (ff_canvas_get_pointer (FF_CANVAS (self), &pointer))
    return ff_projection_to_location (view, pointer);
  if (ff_editor_get_marker (self->editor) != NULL)
    return *ff_editor_get_marker (self->editor);
  if (ff_editor_get_primary (self->editor) != NULL)
    return ff_editor_get_selected_item (self->editor)->location;
  return ff_mercator_unproject (view->centre);
}

char *
ff_map_describe_position (FfMap *self)
{
  FfGpsLocation location = get_position (self);
  g_autofree char *lat = ff_describe_latitude (location.lat, COORDINATE_DECIMALS);
  g_autofree char *lon = ff_describe_longitude (location.lon, COORDINATE_DECIMALS);

  return g_strconcat (lat, "  ", lon, NULL);
}
