/* Where items are in a picture of the map, and which are at a pixel. */

#include "pages/pacman/render/ff-map-picture.h"

#include <math.h>

/* Cairo's coordinates overflow long before a zoomed map's do. */
#define CLIP_MARGIN 20

#define PIXELS_IN_REACH 1000.0

gboolean
ff_map_picture_is_crowded (const FfMapPicture *self)
{
  guint crowd;

  ff_map_cache_find_fruit (self->cache, self->editor, self->view, 0, &crowd);
  return crowd * PIXELS_IN_REACH > self->view->width * self->view->height;
}

guint
ff_map_picture_count (const FfMapPicture *self, FfKind kind)
{
  return ff_scene_count (ff_editor_get_scene (self->editor), kind);
}

static gboolean
is_dragged (const FfMapPicture *self, FfSlot slot)
{
  return ff_editor_is_dragging (self->editor) && ff_editor_is_selected (self->editor, slot);
}

FfPoint
ff_map_picture_locate (const FfMapPicture *self, FfSlot slot)
{
  FfGpsLocation location;

  if (slot.kind == FF_KIND_FRUIT)
    return ff_projection_world_to_screen (
        self->view, ff_map_cache_get_fruit (self->cache, self->editor)[slot.index].world);

  location = ff_editor_get_shown (self->editor, slot).location;
  if (slot.kind == FF_KIND_PACMAN && !is_dragged (self, slot))
    location =
        ff_playback_get_moment (self->playback, ff_editor_get_scene (self->editor), slot.index)
            .location;

  return ff_projection_to_screen (self->view, location);
}

static FfRect
locate_box (const FfMapPicture *self, FfSlot slot)
{
  const FfItem box = ff_editor_get_shown (self->editor, slot);
  FfPoint a = ff_projection_to_screen (self->view, box.location);
  FfPoint b = ff_projection_to_screen_near (self->view, box.corner, a);
  double left = CLAMP (MIN (a.x, b.x), -CLIP_MARGIN, self->view->width + CLIP_MARGIN);
  double right = CLAMP (MAX (a.x, b.x), -CLIP_MARGIN, self->view->width + CLIP_MARGIN);
  double top = CLAMP (MIN (a.y, b.y), -CLIP_MARGIN, self->view->height + CLIP_MARGIN);
  double bottom = CLAMP (MAX (a.y, b.y), -CLIP_MARGIN, self->view->height + CLIP_MARGIN);

  return (FfRect){ left, top, right - left, bottom - top };
}

void
ff_map_picture_trace_box (const FfMapPicture *self, FfSlot slot)
{
  const FfRect box = locate_box (self, slot);

  cairo_rectangle (self->cr, round (box.x), round (box.y), round (box.width), round (box.height));
}

static gboolean
pick_box (const FfMapPicture *self, FfPoint point, FfSlot *slot)
{
  *slot = (FfSlot){ FF_KIND_BOX, ff_map_picture_count (self, FF_KIND_BOX) };
  while (slot->index-- > 0)
    if (ff_rect_contains (locate_box (self, *slot), point))
      return TRUE;

  return FALSE;
}

/* A box must be there whole. */
static gboolean
is_within (const FfMapPicture *self, FfSlot slot, FfRect rect)
{
  return ff_rect_contains (rect, ff_map_picture_locate (self, slot)) &&
         (slot.kind != FF_KIND_BOX ||
          ff_rect_contains (
              rect, ff_projection_to_screen (self->view,
                                             ff_editor_get_shown (self->editor, slot).corner)));
}

GArray *
ff_map_picture_list_within (const FfMapPicture *self, FfRect rect)
{
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));

  for (FfSlot slot = { 0 }; slot.kind < FF_N_KINDS; slot.kind++)
    for (slot.index = 0; slot.index < ff_map_picture_count (self, slot.kind); slot.index++)
      if (is_within (self, slot, rect))
        g_array_append_val (slots, slot);

  return slots;
}

FfPoint
ff_map_picture_locate_near (const FfMapPicture *self, FfSlot slot, FfPoint point)
{
  FfPoint now = ff_map_picture_locate (self, slot);
  FfPoint start;

  if (slot.kind != FF_KIND_PACMAN)
    return now;

  start = ff_projection_to_screen (self->view, ff_editor_get_shown (self->editor, slot).location);
  return ff_point_distance (start, point) < ff_point_distance (now, point) ? start : now;
}

gboolean
ff_map_picture_pick (const FfMapPicture *self, FfPoint point, double reach, FfSlot *slot)
{
  gboolean found = FALSE;

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (guint i = 0; i < ff_map_picture_count (self, kind); i++)
      {
        double distance = ff_point_distance (
            ff_map_picture_locate_near (self, (FfSlot){ kind, i }, point), point);

        /* A pacman covers the fruit that it is eating. */
        if (kind == FF_KIND_PACMAN && distance < ff_map_picture_get_figure_radius (self))
          distance /= 100;

        if (distance < reach)
          {
            reach = distance;
            *slot = (FfSlot){ kind, i };
            found = TRUE;
          }
      }

  return found || pick_box (self, point, slot);
}
