#include "games/pacman/ff-edit.h"

FfEdit *
ff_edit_new (const FfScene *scene, const FfSlot *slots, guint n_slots, GArray *after)
{
  FfEdit edit = { FF_EDIT_ITEMS, .after = after };

  g_return_val_if_fail (n_slots > 0, NULL);
  g_return_val_if_fail (after == NULL || after->len == n_slots, NULL);

  edit.slots = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FfSlot)), slots, n_slots);
  if (slots->index < ff_scene_count (scene, slots->kind))
    edit.before = ff_items_new (n_slots);
  for (guint i = 0; edit.before != NULL && i < n_slots; i++)
    {
      const FfItem item = ff_item_copy (ff_scene_get (scene, slots[i].kind, slots[i].index));

      g_array_append_val (edit.before, item);
    }

  return ff_edit_new_take (edit);
}

FfEdit *
ff_edit_new_for_rules (const FfScene *scene, const FfRouteRules *rules)
{
  return ff_edit_new_take ((FfEdit){ FF_EDIT_RULES, .rules_before = *ff_scene_get_rules (scene),
                                     .rules_after = *rules });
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

gboolean
ff_edit_changes_anything (const FfEdit *self)
{
  gboolean changes = self->before == NULL || self->after == NULL;

  if (self->type == FF_EDIT_RULES)
    return !ff_route_rules_equal (&self->rules_before, &self->rules_after);

  for (guint i = 0; !changes && i < self->slots->len; i++)
    {
      const FfItem *before = &g_array_index (self->before, FfItem, i);
      const FfItem *after = &g_array_index (self->after, FfItem, i);

      changes = !g_str_equal (before->id, after->id);
      for (FfField field = 0; field < FF_N_FIELDS; field++)
        changes |= ff_item_get (before, field) != ff_item_get (after, field);
    }

  return changes;
}

static gboolean
rules_keep_routes (const FfRouteRules *before, const FfRouteRules *after, const FfScene *scene)
{
  return before->returns == after->returns && before->stay == after->stay &&
         (before->avoids_boxes == after->avoids_boxes || ff_scene_count (scene, FF_KIND_BOX) == 0);
}

static gboolean
slot_keeps_routes (const FfEdit *self, guint index, const FfScene *scene)
{
  const FfKind kind = g_array_index (self->slots, FfSlot, index).kind;

  if (kind != FF_KIND_PACMAN && kind != FF_KIND_FRUIT &&
      (kind != FF_KIND_BOX || !ff_scene_get_rules (scene)->avoids_boxes))
    return TRUE;
  if (self->before == NULL || self->after == NULL)
    return FALSE;

  for (FfField field = 0; field < FF_N_FIELDS; field++)
    if (ff_kind_has_field (kind, field) && field != FF_FIELD_WEIGHT &&
        ff_item_get (&g_array_index (self->before, FfItem, index), field) !=
            ff_item_get (&g_array_index (self->after, FfItem, index), field))
      return FALSE;

  return TRUE;
}

gboolean
ff_edit_keeps_routes (const FfEdit *self, const FfScene *scene)
{
  if (self->type == FF_EDIT_SWAP_AXES)
    return FALSE;
  if (self->type == FF_EDIT_RULES)
    return rules_keep_routes (&self->rules_before, &self->rules_after, scene);

  for (guint i = 0; i < self->slots->len; i++)
    if (!slot_keeps_routes (self, i, scene))
      return FALSE;

  return TRUE;
}

FfEdit
ff_edit_reverse (const FfEdit *self)
{
  return (FfEdit){ self->type,   self->slots,       self->after,
                   self->before, self->rules_after, self->rules_before };
}

static void
apply_to_items (const FfEdit *self, FfScene *scene)
{
  const FfSlot *slots = (const FfSlot *) self->slots->data;

  if (self->before != NULL)
    ff_scene_remove (scene, slots, self->slots->len);
  if (self->after != NULL)
    ff_scene_insert (scene, slots, (const FfItem *) self->after->data, self->slots->len);
}

void
ff_edit_apply (const FfEdit *self, FfScene *scene)
{
  if (self->type == FF_EDIT_ITEMS)
    apply_to_items (self, scene);
  else if (self->type == FF_EDIT_SWAP_AXES)
    ff_scene_swap_axes (scene);
  else
    ff_scene_set_rules (scene, &self->rules_after);
}
