#include "games/pacman/ff-edit.h"

FfEdit *
ff_edit_new (const FfScene *scene, const FfSlot *slots, guint n_slots, GArray *after)
{
  FfEdit *self;

  g_return_val_if_fail (n_slots > 0, NULL);
  g_return_val_if_fail (after == NULL || after->len == n_slots, NULL);

  self = g_atomic_rc_box_new0 (FfEdit);
  self->slots = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FfSlot)), slots, n_slots);
  self->after = after;
  if (slots->index >= ff_scene_count (scene, slots->kind))
    return self;

  self->before = ff_items_new (n_slots);
  for (guint i = 0; i < n_slots; i++)
    {
      const FfItem item = ff_item_copy (ff_scene_get (scene, slots[i].kind, slots[i].index));

      g_array_append_val (self->before, item);
    }

  return self;
}

FfEdit *
ff_edit_new_take (FfEdit parts)
{
  return g_atomic_rc_box_dup (sizeof parts, &parts);
}

FfEdit *
ff_edit_ref (FfEdit *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_edit (gpointer data)
{
  FfEdit *self = data;

  g_clear_pointer (&self->slots, g_array_unref);
  g_clear_pointer (&self->before, g_array_unref);
  g_clear_pointer (&self->after, g_array_unref);
}

void
ff_edit_unref (FfEdit *self)
{
  g_atomic_rc_box_release_full (self, clear_edit);
}

int
ff_edit_get_growth (const FfEdit *self)
{
  return (self->after != NULL ? (int) self->after->len : 0) -
         (self->before != NULL ? (int) self->before->len : 0);
}

static gboolean
items_differ (const FfItem *a, const FfItem *b)
{
  gboolean differ = !g_str_equal (a->id, b->id);

  for (FfField field = 0; field < FF_N_FIELDS; field++)
    differ |= ff_item_get (a, field) != ff_item_get (b, field);
  return differ;
}

gboolean
ff_edit_changes_anything (const FfEdit *self)
{
  gboolean changes = self->before == NULL || self->after == NULL;

  for (guint i = 0; !changes && i < self->slots->len; i++)
    changes = items_differ (&g_array_index (self->before, FfItem, i),
                            &g_array_index (self->after, FfItem, i));
  return changes;
}

FfEdit
ff_edit_reverse (const FfEdit *self)
{
  return (FfEdit){ self->slots, self->after, self->before };
}

void
ff_edit_apply (const FfEdit *self, FfScene *scene)
{
  if (self->slots == NULL)
    ff_scene_swap_axes (scene);
  if (self->before != NULL)
    ff_scene_remove (scene, (const FfSlot *) self->slots->data, self->slots->len);
  if (self->after != NULL)
    ff_scene_insert (scene, (const FfSlot *) self->slots->data, (const FfItem *) self->after->data,
                     self->slots->len);
}
