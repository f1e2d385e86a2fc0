#include "pages/pacman/state/ff-selection.h"

gboolean
ff_selection_contains (const FfSelection *self, FfSlot slot)
{
  return self != NULL && g_array_binary_search (self->slots, &slot, ff_slot_compare, NULL);
}

gboolean
ff_selection_is_one_box (const FfSelection *self)
{
  return self != NULL && self->slots->len == 1 && self->primary.kind == FF_KIND_BOX;
}

/* Each item keeps its offset from the primary item, in degrees. A coordinate that does not change
 * is not rounded. */
FfItem
ff_selection_get_item (const FfSelection *self, const FfScene *scene, FfSlot slot)
{
  FfItem item = *ff_scene_get (scene, slot.kind, slot.index);
  FfGpsLocation from, to;

  if (self == NULL || !self->is_dragging || !ff_selection_contains (self, slot))
    return item;

  if (self->edges != FF_EDGES_NONE)
    {
      ff_box_move_edges (&item, self->edges, self->destination);
      return item;
    }

  from = ff_scene_get (scene, self->primary.kind, self->primary.index)->location;
  to = self->destination;
  if (ff_slot_compare (&slot, &self->primary) != 0)
    to = (FfGpsLocation){
      to.lat == from.lat
          ? item.location.lat
          : ff_degrees_round (CLAMP (item.location.lat + to.lat - from.lat, -90, 90)),
      to.lon == from.lon
          ? item.location.lon
          : ff_degrees_round (ff_longitude_wrap (item.location.lon + to.lon - from.lon)),
    };

  ff_item_move (&item, slot.kind, to);
  return item;
}
