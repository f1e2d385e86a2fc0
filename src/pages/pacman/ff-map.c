#include "pages/pacman/ff-map-private.h"

#include "geo/ff-mercator.h"
#include "pages/pacman/ff-phrases.h"

#include <adwaita.h>

#define PICK_REACH 18
#define COORDINATE_DECIMALS 6

/* From the world in 256 pixels to about a centimetre a pixel. */
static const FfViewLimits LIMITS = { 256, 4e9, { -1000, 0, 2000, 1 } };

/* Where a first game is made: the campus on which the course's games are set. */
static const FfPlace HOME[] = { { 32.1030, 35.2060 }, { 32.1046, 35.2088 } };

struct _FfMap
{
  FfCanvas parent_instance;

  FfEditor *editor;
  FfPlayback *playback;

  FfPoint grip; /* from the pointer to the item that it drags */
  guint tick;
  gint64 frame_time;
};

G_DEFINE_FINAL_TYPE (FfMap, ff_map, FF_TYPE_CANVAS)

FfMapPicture
ff_map_get_picture (FfMap *self)
{
  return (FfMapPicture){ .view = ff_canvas_get_view (FF_CANVAS (self)),
                         .editor = self->editor,
                         .playback = self->playback };
}

static void
ff_map_draw (FfCanvas *canvas, cairo_t *cr)
{
  GtkWidget *widget = GTK_WIDGET (canvas);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  FfMapPicture picture = ff_map_get_picture (FF_MAP (canvas));

  picture.cr = cr;
  picture.layout = layout;
  picture.scale_factor = gtk_widget_get_scale_factor (widget);
  picture.palette = ff_palette_get ();
  picture.animated =
      ff_playback_is_playing (picture.playback) && adw_get_enable_animations (widget);
  ff_map_picture_draw (&picture);
}

static gboolean
ff_map_get_content (FfCanvas *canvas, FfRect *content)
{
  FfBounds bounds = ff_scene_get_bounds (ff_editor_get_scene (FF_MAP (canvas)->editor));

  if (ff_bounds_is_empty (&bounds))
    return FALSE;

  *content = ff_projection_frame (&bounds);
  return TRUE;
}

static void
ff_map_click (FfCanvas *canvas, FfPoint point, int n_presses)
{
  FfMapPicture picture = ff_map_get_picture (FF_MAP (canvas));
  FfEditor *editor = picture.editor;
  FfSlot slot;

  if (!ff_editor_is_adding (editor))
    {
      ff_editor_select (editor,
                        ff_map_picture_pick (&picture, point, PICK_REACH, &slot) ? &slot : NULL);
      if (n_presses == 2)
        gtk_widget_activate_action (GTK_WIDGET (canvas), "map.activate", NULL);
    }
  else if (n_presses % 2 == 0 && ff_editor_get_marker (editor) != NULL)
    ff_editor_add_at_marker (editor);
  else
    ff_editor_set_marker (editor, ff_projection_to_place (picture.view, point));
}

static gboolean
ff_map_grab (FfCanvas *canvas, FfPoint point)
{
  FfMap *self = FF_MAP (canvas);
  FfMapPicture picture = ff_map_get_picture (self);
  FfSlot slot;
  FfPoint at;

  if (ff_editor_is_adding (self->editor) ||
      !ff_map_picture_pick (&picture, point, PICK_REACH, &slot))
    return FALSE;

  /* A box can fill the view, where a drag is meant to pan. It moves once it has been selected. */
  if (slot.kind == FF_KIND_BOX && !ff_editor_is_selected (self->editor, slot))
    return FALSE;

  at = ff_map_picture_locate_near (&picture, slot, point);
  self->grip = (FfPoint){ at.x - point.x, at.y - point.y };
  ff_editor_select (self->editor, &slot);
  ff_editor_drag_selected (self->editor, ff_projection_to_place (picture.view, at));
  return TRUE;
}

static void
ff_map_drag (FfCanvas *canvas, FfPoint point)
{
  FfMap *self = FF_MAP (canvas);
  FfPoint to = { point.x + self->grip.x, point.y + self->grip.y };

  /* Escape or an edit by key may have ended the drag. */
  if (ff_editor_is_dragging (self->editor))
    ff_editor_drag_selected (self->editor,
                             ff_projection_to_place (ff_canvas_get_view (canvas), to));
}

static void
ff_map_drop (FfCanvas *canvas, gboolean cancelled)
{
  ff_editor_drop (FF_MAP (canvas)->editor, cancelled);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FfMap *self = FF_MAP (widget);
  gint64 previous = self->frame_time;

  self->frame_time = gdk_frame_clock_get_frame_time (clock);
  if (previous != 0)
    ff_playback_advance (self->playback, (double) (self->frame_time - previous) / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

/* The frame clock runs only while there is something to play. */
static void
on_playback_changed (FfMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean playing = ff_playback_is_playing (self->playback);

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
  else if (ff_editor_is_adding (self->editor))
    cursor = "crosshair";

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ff_map_finalize (GObject *object)
{
  g_clear_object (&FF_MAP (object)->editor);
  g_clear_object (&FF_MAP (object)->playback);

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
  canvas_class->grab = ff_map_grab;
  canvas_class->drag = ff_map_drag;
  canvas_class->drop = ff_map_drop;

  ff_map_class_add_keys (GTK_WIDGET_CLASS (klass));
}

static void
ff_map_init (FfMap *self)
{
  ff_canvas_set_limits (FF_CANVAS (self), LIMITS);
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
  ff_canvas_show (FF_CANVAS (self), ff_projection_frame (&home));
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
  const FfPlace *marker = ff_editor_get_marker (self->editor);
  const FfSlot *selection = ff_editor_get_selection (self->editor);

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

  if (ff_map_get_focus (self, &point))
    ff_canvas_reveal (FF_CANVAS (self), point);
}

static FfPlace
get_position (FfMap *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self));
  FfPoint pointer;

  if (ff_canvas_get_pointer (FF_CANVAS (self), &pointer))
    return ff_projection_to_place (view, pointer);
  if (ff_editor_get_marker (self->editor) != NULL)
    return *ff_editor_get_marker (self->editor);
  if (ff_editor_get_selection (self->editor) != NULL)
    return ff_editor_get_selected_item (self->editor)->place;
  return ff_mercator_unproject (view->centre);
}

char *
ff_map_describe_position (FfMap *self)
{
  FfPlace place = get_position (self);
  g_autofree char *lat = ff_phrase_latitude (place.lat, COORDINATE_DECIMALS);
  g_autofree char *lon = ff_phrase_longitude (place.lon, COORDINATE_DECIMALS);

  return g_strconcat (lat, "  ", lon, NULL);
}
