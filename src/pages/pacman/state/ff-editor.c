#include "pages/pacman/state/ff-editor.h"

struct _FfEditor
{
  GObject parent_instance;

  FfPacmanGame *game;
  FfKind tool;

  gboolean has_marker;
  FfGpsLocation marker;

  GArray *selected; /* of FfSlot, in file order */
  FfSlot primary;
  FfItem shown; /* the primary, as it was last asked for. It borrows its id */

  gboolean dragging;
  FfGpsLocation destination; /* of the primary */
  guint edition;

  gboolean nudging; /* the last thing that happened was a nudge */
};

G_DEFINE_FINAL_TYPE (FfEditor, ff_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

static void
ff_editor_finalize (GObject *object)
{
  g_clear_object (&FF_EDITOR (object)->game);
  g_array_unref (FF_EDITOR (object)->selected);

  G_OBJECT_CLASS (ff_editor_parent_class)->finalize (object);
}

static void
ff_editor_class_init (FfEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_editor_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", FF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ff_editor_init (FfEditor *self)
{
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new ();

  self->selected = g_array_new (FALSE, FALSE, sizeof (FfSlot));
  ff_editor_set_game (self, game);
}

FfEditor *
ff_editor_new (void)
{
  return g_object_new (FF_TYPE_EDITOR, NULL);
}

static void
emit_changed (FfEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* The selection follows each edit, so undo and redo show what they did. */
static void
on_game_changed (FfEditor *self)
{
  const GArray *slots;

  self->edition++;
  if (ff_pacman_game_get_last_change (self->game, &slots) == FF_CHANGE_ITEMS)
    ff_editor_select_many (self, (const FfSlot *) slots->data, slots->len);
  else
    ff_editor_select (self, NULL);
}

void
ff_editor_set_game (FfEditor *self, FfPacmanGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  self->tool = FF_TOOL_SELECT;
  self->edition++;
  ff_editor_select (self, NULL);
}

FfScene *
ff_editor_get_scene (FfEditor *self)
{
  return ff_pacman_game_get_scene (self->game);
}

guint
ff_editor_get_edition (FfEditor *self)
{
  return self->edition;
}

void
ff_editor_set_tool (FfEditor *self, FfKind tool)
{
  self->tool = tool;
  self->has_marker &= ff_editor_is_adding (self);
  emit_changed (self);
}

FfKind
ff_editor_get_tool (FfEditor *self)
{
  return self->tool;
}

gboolean
ff_editor_is_adding (FfEditor *self)
{
  return self->tool < FF_N_KINDS;
}

const FfGpsLocation *
ff_editor_get_marker (FfEditor *self)
{
  return self->has_marker ? &self->marker : NULL;
}

void
ff_editor_set_marker (FfEditor *self, FfGpsLocation location)
{
  self->has_marker = TRUE;
  self->marker = location;
  emit_changed (self);
}

void
ff_editor_add_at_marker (FfEditor *self)
{
  g_return_if_fail (self->has_marker && ff_editor_is_adding (self));

  self->has_marker = FALSE;
  if (!ff_pacman_game_add (self->game, self->tool, &self->marker, 1))
    {
      emit_changed (self);
      g_signal_emit (self, refused_signal, 0, ff_kind_describe_limit (self->tool));
    }
}

void
ff_editor_add_fruit (FfEditor *self, const FfGpsLocation *locations, guint n_locations)
{
  ff_pacman_game_add (self->game, FF_KIND_FRUIT, locations, n_locations);
  ff_editor_select (self, NULL);
}

/* Selecting */

static gboolean
has_selection (FfEditor *self)
{
  return self->selected->len > 0;
}

static const FfSlot *
get_slots (FfEditor *self)
{
  return (const FfSlot *) self->selected->data;
}

const FfSlot *
ff_editor_get_primary (FfEditor *self)
{
  return has_selection (self) ? &self->primary : NULL;
}

const GArray *
ff_editor_list_selected (FfEditor *self)
{
  return self->selected;
}

gboolean
ff_editor_is_selected (FfEditor *self, FfSlot slot)
{
  return has_selection (self) && bsearch (&slot, get_slots (self), self->selected->len, sizeof slot,
                                          ff_slot_compare) != NULL;
}

static void
end_drag (FfEditor *self)
{
  self->edition += self->dragging;
  self->dragging = FALSE;
}

static void
follow_selection (FfEditor *self)
{
  if (has_selection (self) && !ff_editor_is_selected (self, self->primary))
    self->primary = *get_slots (self);

  end_drag (self);
  self->has_marker &= ff_editor_is_adding (self);
  self->nudging = FALSE;
  emit_changed (self);
}

void
ff_editor_select_many (FfEditor *self, const FfSlot *slots, guint n_slots)
{
  g_array_append_vals (g_array_set_size (self->selected, 0), slots, n_slots);
  follow_selection (self);
}

void
ff_editor_select (FfEditor *self, const FfSlot *slot)
{
  ff_editor_select_many (self, slot, slot != NULL);
}

void
ff_editor_toggle_selected (FfEditor *self, FfSlot slot)
{
  guint index;

  if (g_array_binary_search (self->selected, &slot, ff_slot_compare, &index))
    g_array_remove_index (self->selected, index);
  else
    g_array_sort (g_array_append_val (self->selected, slot), ff_slot_compare);
  follow_selection (self);
}

void
ff_editor_set_primary (FfEditor *self, FfSlot slot)
{
  self->primary = slot;
  if (!ff_editor_is_selected (self, slot))
    ff_editor_select (self, &slot);
}

void
ff_editor_select_adjacent (FfEditor *self, gboolean forward)
{
  const FfScene *scene = ff_editor_get_scene (self);
  FfSlot slot = self->primary;

  g_return_if_fail (has_selection (self));

  /* Going back from 0 wraps to an index that is too large as well. */
  slot.index += forward ? 1 : -1;
  while (slot.index >= ff_scene_count (scene, slot.kind))
    {
      slot.kind = (slot.kind + (forward ? 1 : FF_N_KINDS - 1)) % FF_N_KINDS;
      slot.index = forward ? 0 : ff_scene_count (scene, slot.kind) - 1;
    }

  ff_editor_select (self, &slot);
}

/* Changing what is selected */

static const FfItem *
get_item (FfEditor *self, FfSlot slot)
{
  return ff_scene_get (ff_editor_get_scene (self), slot.kind, slot.index);
}

/* The others keep their distance from the primary in degrees. A coordinate that does not change
 * keeps all its digits. */
static FfItem
get_moved (FfEditor *self, FfSlot slot, FfGpsLocation to)
{
  const FfGpsLocation from = get_item (self, self->primary)->location;
  FfItem item = *get_item (self, slot);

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

FfItem
ff_editor_get_shown (FfEditor *self, FfSlot slot)
{
  return self->dragging && ff_editor_is_selected (self, slot)
             ? get_moved (self, slot, self->destination)
             : *get_item (self, slot);
}

const FfItem *
ff_editor_get_selected_item (FfEditor *self)
{
  if (!has_selection (self))
    return NULL;

  self->shown = ff_editor_get_shown (self, self->primary);
  return &self->shown;
}

void
ff_editor_replace_selected (FfEditor *self, const FfItem *item)
{
  g_return_if_fail (has_selection (self));

  ff_pacman_game_replace (self->game, &self->primary, item, 1);
}

void
ff_editor_delete_selected (FfEditor *self)
{
  g_return_if_fail (has_selection (self));

  ff_pacman_game_remove (self->game, get_slots (self), self->selected->len);
}

static void
move_selected (FfEditor *self, FfGpsLocation to)
{
  g_autofree FfItem *items = g_new (FfItem, self->selected->len);

  for (guint i = 0; i < self->selected->len; i++)
    items[i] = get_moved (self, get_slots (self)[i], to);
  ff_pacman_game_replace (self->game, get_slots (self), items, self->selected->len);
}

void
ff_editor_nudge_selected (FfEditor *self, FfGpsLocation to)
{
  FfGame *game = FF_GAME (self->game);
  const gboolean continues =
      self->nudging && ff_game_is_modified (game); /* undo must stop at a save */
  const gboolean is_group = self->selected->len > 1;
  guint revision;

  /* Each step of a group holds all its items, so the last one is replaced instead of joined. */
  if (continues && is_group)
    ff_game_undo (game);

  revision = ff_game_get_revision (game);
  move_selected (self, to);
  if (ff_game_get_revision (game) == revision)
    return;

  if (continues && !is_group)
    ff_game_join_changes (game);
  self->nudging = TRUE;
}

void
ff_editor_drag_selected (FfEditor *self, FfGpsLocation to)
{
  g_return_if_fail (has_selection (self));

  self->dragging = TRUE;
  self->destination = to;
  self->edition++;
  emit_changed (self);
}

void
ff_editor_end_drag (FfEditor *self, gboolean cancelled)
{
  gboolean moves = self->dragging && !cancelled;

  end_drag (self);
  if (moves)
    move_selected (self, self->destination);
  emit_changed (self);
}

gboolean
ff_editor_is_dragging (FfEditor *self)
{
  return self->dragging;
}
