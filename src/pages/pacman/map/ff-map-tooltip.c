/* GTK asks for a tooltip at every motion of the pointer, and a hit test takes time in proportion to
 * the fruit. So the test is made once, when the pointer has come to rest. */

#include "pages/pacman/map/ff-map-tooltip.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/map/ff-edit-controller.h"
#include "pages/pacman/map/ff-hit-test.h"

#define REST_MS 100
#define REST_RADIUS 2  /* pixels */
#define AREA_RADIUS 12 /* of the square that the tooltip keeps clear of, in pixels */

typedef struct
{
  FfMap *map; /* the owner */
  guint timeout;
  char *text;

  /* What the text, or the wait for it, is for. The scene and the plan are only compared. */
  FfPoint point;
  FfView view;
  gconstpointer scene, plan;
} Tooltip;

static void
reset (Tooltip *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->text, g_free);
  self->scene = NULL;
}

static void
free_tooltip (gpointer self)
{
  reset (self);
  g_free (self);
}

static gboolean
on_rest (gpointer user_data)
{
  Tooltip *self = user_data;
  g_auto (FfMapFrame) frame = ff_map_make_frame (self->map);
  g_auto (FfHit) hit = ff_hit_test (ff_map_get_renderer (self->map), &frame, self->point);

  self->timeout = 0;
  if (hit.slots->len > 0)
    {
      self->text = ff_describe_items (hit.slots, frame.scene, frame.plan);
      gtk_widget_trigger_tooltip_query (GTK_WIDGET (self->map));
    }
  return G_SOURCE_REMOVE;
}

static void
follow (Tooltip *self, FfPoint point)
{
  g_auto (FfMapFrame) frame = ff_map_make_frame (self->map);

  if (frame.selection->is_dragging || frame.rubber_band != NULL || frame.first_corner != NULL)
    reset (self);
  else if (ff_point_distance (point, self->point) > REST_RADIUS || frame.scene != self->scene ||
           frame.plan != self->plan || !ff_view_equal (&frame.view, &self->view))
    {
      reset (self);
      self->timeout = g_timeout_add (REST_MS, on_rest, self);
      self->point = point;
      self->view = frame.view;
      self->scene = frame.scene;
      self->plan = frame.plan;
    }
}

/* When GTK 4.8 is told to ask again, its @x and @y are off by the window's border. */
static gboolean
on_query (Tooltip *self, int x, int y, gboolean is_for_keyboard, GtkTooltip *tooltip)
{
  FfPoint pointer;

  if (is_for_keyboard || !FF_IS_EDIT_CONTROLLER (ff_map_get_controller (self->map)) ||
      !ff_canvas_get_pointer (FF_CANVAS (self->map), &pointer))
    return FALSE;

  follow (self, pointer);
  gtk_tooltip_set_text (tooltip, self->text);
  if (self->text != NULL)
    gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - AREA_RADIUS, y - AREA_RADIUS,
                                                        2 * AREA_RADIUS, 2 * AREA_RADIUS });
  return self->text != NULL;
}

void
ff_map_tooltip_add (FfMap *map)
{
  Tooltip *self = g_new0 (Tooltip, 1);

  self->map = map;
  g_object_set_data_full (G_OBJECT (map), "ff-map-tooltip", self, free_tooltip);
  gtk_widget_set_has_tooltip (GTK_WIDGET (map), TRUE);
  g_signal_connect_swapped (map, "query-tooltip", G_CALLBACK (on_query), self);
  g_signal_connect_swapped (map, "controller-changed", G_CALLBACK (reset), self);
  g_signal_connect_swapped (map, "unmap", G_CALLBACK (reset), self);
}
