#include "pages/pacman/state/ff-selection.h"

#include "base/ff-text.h"
#include "geo/ff-coordinates.h"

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

static guint
count_slots (const FfSelection *self)
{
  return self != NULL ? self->slots->len : 0;
}

static FfSlot
get_slot (const FfSelection *self, guint n)
{
  return g_array_index (self->slots, FfSlot, n);
}

static const FfItem *
get_nth_item (const FfSelection *self, const FfScene *scene, guint n)
{
  return ff_scene_get (scene, get_slot (self, n).kind, get_slot (self, n).index);
}

gboolean
ff_selection_has_field (const FfSelection *self, FfField field)
{
  const guint count = count_slots (self);
  const gboolean needs_pacmen = count > 1 && ff_field_is_degrees (field);

  for (guint i = 0; i < count; i++)
    {
      const FfKind kind = get_slot (self, i).kind;

      if (!ff_kind_has_field (kind, field) || (needs_pacmen && kind != FF_KIND_PACMAN))
        return FALSE;
    }

  return count > 0;
}

gboolean
ff_selection_is_mixed (const FfSelection *self, const FfScene *scene, FfField field)
{
  const guint count = count_slots (self);
  const double first = count > 0 ? ff_item_get (get_nth_item (self, scene, 0), field) : 0;

  for (guint i = 1; i < count; i++)
    if (ff_item_get (get_nth_item (self, scene, i), field) != first)
      return TRUE;

  return FALSE;
}

char *
ff_selection_to_text (const FfSelection *self, const FfScene *scene)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count_slots (self) && get_slot (self, i).kind != FF_KIND_BOX; i++)
    {
      const FfItem *item = get_nth_item (self, scene, i);
      g_autofree char *name = ff_text_printable (item->id);
      g_autofree char *position = ff_coordinates_to_string (item->location);

      g_string_append_printf (text, "%s\t%s\n", position, name);
    }

  return g_string_free (text, FALSE);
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
