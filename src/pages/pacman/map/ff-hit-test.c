#include "pages/pacman/map/ff-hit-test.h"

/* In pixels. Items share a spot within these distances of a fruit, and of a figure. */
#define FRUIT_SPOT_RADIUS 3
#define FIGURE_SPOT_RADIUS 8
#define PICK_DISTANCE 18

static GArray *
list_boxes (const FfMapFrame *frame, FfPoint point, FfSlot nearest)
{
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));

  for (FfSlot box = { FF_KIND_BOX }; box.index < ff_scene_count (frame->scene, box.kind);
       box.index++)
    if (box.index == nearest.index ||
        ff_rect_contains (ff_map_frame_locate_box (frame, box), point))
      g_array_append_val (slots, box);

  return slots;
}

static GArray *
list_items (FfMapRenderer *renderer, const FfMapFrame *frame, FfPoint at, double radius)
{
  const FfRect spot = { at.x - radius, at.y - radius, 2 * radius, 2 * radius };
  GArray *slots = ff_map_renderer_pick_rect (renderer, frame, spot);

  while (slots->len > 0 && g_array_index (slots, FfSlot, slots->len - 1).kind == FF_KIND_BOX)
    g_array_set_size (slots, slots->len - 1);

  /* A pacman that has set off is also marked at its start. */
  for (FfSlot pacman = { FF_KIND_PACMAN };
       pacman.index < ff_scene_count (frame->scene, pacman.kind); pacman.index++)
    if (!ff_rect_contains (spot, ff_map_frame_locate (frame, pacman)) &&
        ff_rect_contains (spot, ff_map_frame_locate_near (frame, pacman, at)))
      g_array_append_val (slots, pacman);

  g_array_sort (slots, ff_slot_compare);
  return slots;
}

FfHit
ff_hit_test (FfMapRenderer *renderer, const FfMapFrame *frame, FfPoint point)
{
  FfHit self = { NULL };

  if (!ff_map_renderer_pick (renderer, frame, point, PICK_DISTANCE, &self.nearest))
    self.slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));
  else if (self.nearest.kind == FF_KIND_BOX)
    self.slots = list_boxes (frame, point, self.nearest);
  else
    self.slots =
        list_items (renderer, frame, ff_map_frame_locate_near (frame, self.nearest, point),
                    self.nearest.kind == FF_KIND_FRUIT ? FRUIT_SPOT_RADIUS : FIGURE_SPOT_RADIUS);
  return self;
}

void
ff_hit_clear (FfHit *self)
{
  g_clear_pointer (&self->slots, g_array_unref);
}

gboolean
ff_hit_contains (const FfHit *self, FfSlot slot)
{
  return g_array_binary_search (self->slots, &slot, ff_slot_compare, NULL);
}

FfSlot
ff_hit_prefer_selected (const FfHit *self, const FfSelection *selection)
{
  if (selection->slots->len > 0 && ff_hit_contains (self, selection->primary))
    return selection->primary;

  for (guint i = 0; i < self->slots->len; i++)
    if (ff_selection_contains (selection, g_array_index (self->slots, FfSlot, i)))
      return g_array_index (self->slots, FfSlot, i);

  return self->nearest;
}

FfSlot
ff_hit_get_next (const FfHit *self, FfSlot slot)
{
  guint index;

  if (!g_array_binary_search (self->slots, &slot, ff_slot_compare, &index))
    return self->nearest;
  return g_array_index (self->slots, FfSlot, (index + 1) % self->slots->len);
}
