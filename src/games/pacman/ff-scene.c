#include "games/pacman/ff-scene.h"

struct _FfScene
{
  gatomicrefcount ref_count;
  GArray *items[FF_N_KINDS];
  FfRouteRules rules;
};

int
ff_slot_compare (gconstpointer a, gconstpointer b)
{
  const FfSlot *one = a, *other = b;

  return one->kind != other->kind ? (int) one->kind - (int) other->kind
                                  : (int) one->index - (int) other->index;
}

FfScene *
ff_scene_new (void)
{
  FfScene *self = g_new0 (FfScene, 1);

  g_atomic_ref_count_init (&self->ref_count);
  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    self->items[kind] = ff_items_new (0);

  return self;
}

FfScene *
ff_scene_ref (FfScene *self)
{
  g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
ff_scene_unref (FfScene *self)
{
  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    g_array_unref (self->items[kind]);
  g_free (self);
}

static gboolean
is_writable (FfScene *self)
{
  return g_atomic_ref_count_compare (&self->ref_count, 1);
}

FfScene *
ff_scene_make_writable (FfScene *self)
{
  FfScene *copy;

  if (is_writable (self))
    return self;

  copy = ff_scene_new ();
  copy->rules = self->rules;
  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (guint i = 0; i < ff_scene_count (self, kind); i++)
      ff_scene_append (copy, kind, ff_scene_get (self, kind, i));

  ff_scene_unref (self);
  return copy;
}

guint
ff_scene_count (const FfScene *self, FfKind kind)
{
  return self->items[kind]->len;
}

const FfItem *
ff_scene_get (const FfScene *self, FfKind kind, guint index)
{
  g_return_val_if_fail (index < self->items[kind]->len, NULL);

  return &g_array_index (self->items[kind], FfItem, index);
}

FfBounds
ff_scene_get_bounds (const FfScene *self)
{
  FfBounds bounds = ff_bounds_empty ();

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (guint i = 0; i < ff_scene_count (self, kind); i++)
      {
        ff_bounds_add (&bounds, ff_scene_get (self, kind, i)->location);
        if (kind == FF_KIND_BOX)
          ff_bounds_add (&bounds, ff_scene_get (self, kind, i)->corner);
      }

  return bounds;
}

const FfRouteRules *
ff_scene_get_rules (const FfScene *self)
{
  return &self->rules;
}

void
ff_scene_set_rules (FfScene *self, const FfRouteRules *rules)
{
  g_return_if_fail (is_writable (self));

  self->rules = *rules;
}

gboolean
ff_scene_can_swap_axes (const FfScene *self)
{
  FfBounds bounds = ff_scene_get_bounds (self);

  return !ff_bounds_is_empty (&bounds) && bounds.lon.min >= -90 && bounds.lon.max <= 90;
}

void
ff_scene_append (FfScene *self, FfKind kind, const FfItem *item)
{
  FfItem copy;

  g_return_if_fail (is_writable (self));

  copy = ff_item_copy (item);
  g_array_append_val (self->items[kind], copy);
}

/* Works from the back, so that each item moves only once. */
void
ff_scene_insert (FfScene *self, const FfSlot *slots, const FfItem *items, guint n_slots)
{
  guint n_unmoved[FF_N_KINDS], n_unfilled[FF_N_KINDS];

  g_return_if_fail (is_writable (self));

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    n_unmoved[kind] = n_unfilled[kind] = ff_scene_count (self, kind);
  for (guint i = 0; i < n_slots; i++)
    g_array_set_size (self->items[slots[i].kind], ++n_unfilled[slots[i].kind]);

  for (guint i = n_slots; i-- > 0;)
    {
      const FfKind kind = slots[i].kind;
      FfItem *all = (FfItem *) self->items[kind]->data;

      while (--n_unfilled[kind] > slots[i].index)
        all[n_unfilled[kind]] = all[--n_unmoved[kind]];
      all[slots[i].index] = ff_item_copy (&items[i]);
    }
}

void
ff_scene_remove (FfScene *self, const FfSlot *slots, guint n_slots)
{
  const FfSlot *next = slots;

  g_return_if_fail (is_writable (self));

  /* The removed items are swapped to the end, where shrinking the array clears them. */
  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    {
      FfItem *all = (FfItem *) self->items[kind]->data;
      guint n_kept = 0;

      for (guint i = 0; i < ff_scene_count (self, kind); i++)
        if (next < slots + n_slots && next->kind == kind && next->index == i)
          next++;
        else
          {
            const FfItem kept = all[i];

            all[i] = all[n_kept];
            all[n_kept++] = kept;
          }
      g_array_set_size (self->items[kind], n_kept);
    }
}

static void
swap_axes (FfGpsLocation *location)
{
  *location = (FfGpsLocation){ .lat = location->lon, .lon = location->lat, .alt = location->alt };
}

void
ff_scene_swap_axes (FfScene *self)
{
  g_return_if_fail (is_writable (self));

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (guint i = 0; i < ff_scene_count (self, kind); i++)
      {
        swap_axes (&g_array_index (self->items[kind], FfItem, i).location);
        swap_axes (&g_array_index (self->items[kind], FfItem, i).corner);
      }
}
