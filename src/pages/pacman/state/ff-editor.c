#include "pages/pacman/state/ff-editor.h"

#include "base/ff-text.h"
#include "base/io/ff-csv-reader.h"

#include <glib/gi18n.h>

struct _FfEditor
{
  GObject parent_instance;

  FfPacmanGame *game;
  guint counts[FF_N_KINDS]; /* of its items, which tell what a change has added */
  FfKind tool;

  gboolean has_marker;
  FfGpsLocation marker;
  gboolean has_first_corner; /* only with a marker, and the tool for boxes */
  FfGpsLocation first_corner;

  FfSelection selection;
  FfItem selected_item; /* storage for ff_editor_get_selected_item() */

  gboolean nudging; /* whether the last change was a nudge, which the next may extend */
};

G_DEFINE_FINAL_TYPE (FfEditor, ff_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

static void
ff_editor_finalize (GObject *object)
{
  g_clear_object (&FF_EDITOR (object)->game);
  g_array_unref (FF_EDITOR (object)->selection.slots);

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

  self->selection.slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));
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

static void selection_changed (FfEditor *self);

/* Returns whether the number of items of any kind has changed since the last call. */
static gboolean
update_counts (FfEditor *self)
{
  gboolean changed = FALSE;

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    {
      const guint count = ff_scene_count (ff_editor_get_scene (self), kind);

      changed |= count != self->counts[kind];
      self->counts[kind] = count;
    }

  return changed;
}

/* Selects what each edit changed, so that undo and redo show what they did, unless the selection
 * would hide what was added. */
static void
on_game_changed (FfEditor *self)
{
  const GArray *slots;
  const FfChange change = ff_pacman_game_get_last_change (self->game, &slots);
  const gboolean counts_changed = update_counts (self);

  if (change == FF_CHANGE_RULES)
    selection_changed (self);
  else if (change == FF_CHANGE_ITEMS && (!counts_changed || slots->len <= FF_SELECTION_MAX_RINGS))
    ff_editor_select_many (self, (const FfSlot *) slots->data, slots->len);
  else
    ff_editor_select (self, NULL);
}

void
ff_editor_set_game (FfEditor *self, FfPacmanGame *game)
{
  g_return_if_fail (FF_IS_EDITOR (self) && FF_IS_PACMAN_GAME (game));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  update_counts (self);
  self->tool = FF_TOOL_SELECT;
  self->has_first_corner = FALSE;
  ff_editor_select (self, NULL);
}

FfPacmanGame *
ff_editor_get_game (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), NULL);

  return self->game;
}

FfScene *
ff_editor_get_scene (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), NULL);

  return ff_pacman_game_get_scene (self->game);
}

void
ff_editor_set_tool (FfEditor *self, FfKind tool)
{
  g_return_if_fail (FF_IS_EDITOR (self) && tool <= FF_TOOL_RUBBER_BAND);

  self->tool = tool;
  self->has_first_corner = FALSE;
  self->has_marker &= ff_editor_is_adding (self);
  emit_changed (self);
}

FfKind
ff_editor_get_tool (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), FF_TOOL_SELECT);

  return self->tool;
}

gboolean
ff_editor_is_adding (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), FALSE);

  return self->tool < FF_N_KINDS;
}

const FfGpsLocation *
ff_editor_get_marker (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), NULL);

  return self->has_marker ? &self->marker : NULL;
}

void
ff_editor_set_marker (FfEditor *self, FfGpsLocation location)
{
  g_return_if_fail (FF_IS_EDITOR (self));

  self->has_marker = TRUE;
  self->marker = location;
  emit_changed (self);
}

static void
refuse (FfEditor *self, const char *reason)
{
  emit_changed (self);
  g_signal_emit (self, refused_signal, 0, reason);
}

static void
move_player_to_marker (FfEditor *self)
{
  const FfSlot slot = { FF_KIND_PLAYER, 0 };
  FfItem player = *ff_scene_get (ff_editor_get_scene (self), slot.kind, slot.index);

  self->has_marker = FALSE;
  ff_item_move (&player, slot.kind, self->marker);
  ff_editor_select (self, &slot);
  ff_editor_replace_selected (self, &player);
}

static void
begin_box (FfEditor *self)
{
  self->has_first_corner = TRUE;
  self->first_corner = self->marker;
  ff_editor_select (self, NULL);
}

static void
finish_box (FfEditor *self)
{
  FfItem box = { .location = self->first_corner, .corner = self->marker };

  if (!ff_box_has_area (&box))
    {
      refuse (self, _ ("A box needs both a width and a height."));
      return;
    }

  self->has_marker = self->has_first_corner = FALSE;
  ff_box_sort_corners (&box);
  if (!ff_pacman_game_add_box (self->game, box.location, box.corner))
    refuse (self, ff_kind_describe_limit (FF_KIND_BOX));
}

void
ff_editor_add_at_marker (FfEditor *self)
{
  g_return_if_fail (FF_IS_EDITOR (self) && self->has_marker && ff_editor_is_adding (self));

  if (self->has_first_corner)
    finish_box (self);
  else if (self->tool == FF_KIND_BOX)
    begin_box (self);
  else if (self->tool == FF_KIND_PLAYER &&
           ff_scene_count (ff_editor_get_scene (self), FF_KIND_PLAYER) > 0)
    move_player_to_marker (self);
  else
    {
      self->has_marker = FALSE;
      ff_editor_add (self, self->tool, self->marker);
    }
}

void
ff_editor_add (FfEditor *self, FfKind kind, FfGpsLocation location)
{
  g_return_if_fail (FF_IS_EDITOR (self) && kind < FF_KIND_BOX);

  if (!ff_pacman_game_add (self->game, kind, &location, 1))
    refuse (self, ff_kind_describe_limit (kind));
}

const FfGpsLocation *
ff_editor_get_first_corner (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), NULL);

  return self->has_first_corner ? &self->first_corner : NULL;
}

void
ff_editor_cancel_box (FfEditor *self)
{
  g_return_if_fail (FF_IS_EDITOR (self));

  self->has_marker = self->has_first_corner = FALSE;
  emit_changed (self);
}

void
ff_editor_add_fruit (FfEditor *self, const FfGpsLocation *locations, guint n_locations)
{
  g_return_if_fail (FF_IS_EDITOR (self));

  ff_pacman_game_add (self->game, FF_KIND_FRUIT, locations, n_locations);
  ff_editor_select (self, NULL);
}

/* Selecting */

const FfSlot *
ff_editor_get_primary (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), NULL);

  return ff_editor_count_selected (self) > 0 ? &self->selection.primary : NULL;
}

const FfSelection *
ff_editor_get_selection (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), NULL);

  return &self->selection;
}

guint
ff_editor_count_selected (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), 0);

  return self->selection.slots->len;
}

static void
selection_changed (FfEditor *self)
{
  if (ff_editor_count_selected (self) > 0 &&
      !ff_selection_contains (&self->selection, self->selection.primary))
    self->selection.primary = g_array_index (self->selection.slots, FfSlot, 0);

  self->selection.is_dragging = FALSE;
  self->has_marker &= ff_editor_is_adding (self);
  self->nudging = FALSE;
  emit_changed (self);
}

void
ff_editor_select_many (FfEditor *self, const FfSlot *slots, guint n_slots)
{
  g_return_if_fail (FF_IS_EDITOR (self));

  g_array_append_vals (g_array_set_size (self->selection.slots, 0), slots, n_slots);
  selection_changed (self);
}

void
ff_editor_select (FfEditor *self, const FfSlot *slot)
{
  g_return_if_fail (FF_IS_EDITOR (self));

  ff_editor_select_many (self, slot, slot != NULL);
}

void
ff_editor_select_kind (FfEditor *self, FfKind kind)
{
  g_return_if_fail (FF_IS_EDITOR (self) && kind < FF_N_KINDS);

  g_array_set_size (self->selection.slots, ff_scene_count (ff_editor_get_scene (self), kind));
  for (guint i = 0; i < self->selection.slots->len; i++)
    g_array_index (self->selection.slots, FfSlot, i) = (FfSlot){ kind, i };
  selection_changed (self);
}

void
ff_editor_toggle_selected (FfEditor *self, FfSlot slot)
{
  guint index;

  g_return_if_fail (FF_IS_EDITOR (self));

  if (g_array_binary_search (self->selection.slots, &slot, ff_slot_compare, &index))
    g_array_remove_index (self->selection.slots, index);
  else
    g_array_sort (g_array_append_val (self->selection.slots, slot), ff_slot_compare);
  selection_changed (self);
}

void
ff_editor_set_primary (FfEditor *self, FfSlot slot)
{
  g_return_if_fail (FF_IS_EDITOR (self));

  self->selection.primary = slot;
  if (!ff_selection_contains (&self->selection, slot))
    ff_editor_select (self, &slot);
}

void
ff_editor_select_adjacent (FfEditor *self, gboolean forward)
{
  const FfScene *scene = ff_editor_get_scene (self);
  FfSlot slot = self->selection.primary;

  g_return_if_fail (FF_IS_EDITOR (self) && ff_editor_count_selected (self) > 0);

  /* The index is unsigned, so stepping off either end of a kind makes it too large. */
  slot.index += forward ? 1 : -1;
  while (slot.index >= ff_scene_count (scene, slot.kind))
    {
      slot.kind = (slot.kind + (forward ? 1 : FF_N_KINDS - 1)) % FF_N_KINDS;
      slot.index = forward ? 0 : ff_scene_count (scene, slot.kind) - 1;
    }

  ff_editor_select (self, &slot);
}

/* Changing what is selected */

const FfItem *
ff_editor_get_selected_item (FfEditor *self)
{
  g_return_val_if_fail (FF_IS_EDITOR (self), NULL);

  if (ff_editor_get_primary (self) == NULL)
    return NULL;

  self->selected_item =
      ff_selection_get_item (&self->selection, ff_editor_get_scene (self), self->selection.primary);
  return &self->selected_item;
}

void
ff_editor_replace_selected (FfEditor *self, const FfItem *item)
{
  g_return_if_fail (FF_IS_EDITOR (self) && ff_editor_count_selected (self) > 0);

  ff_pacman_game_replace (self->game, &self->selection.primary, item, 1);
}

char *
ff_editor_rename_selected (FfEditor *self, const char *text)
{
  g_autofree char *copy = g_strdup (text);
  const char *name = ff_text_trim (copy);
  g_auto (FfItem) item = { NULL };

  g_return_val_if_fail (FF_IS_EDITOR (self) && ff_editor_count_selected (self) == 1, NULL);

  /* The saved game could not be read again. */
  if (strlen (name) > FF_CSV_MAX_FIELD_BYTES)
    return g_strdup (_ ("The name is too long. It can take up to 4 KiB."));
  if (*name == '\0')
    return NULL;

  item = *ff_editor_get_selected_item (self);
  item.id = g_ref_string_new (name);
  ff_editor_replace_selected (self, &item);
  return NULL;
}

/* Returns a new array of the selected items, which borrow their ids. */
static FfItem *
list_selected_items (FfEditor *self)
{
  const FfScene *scene = ff_editor_get_scene (self);
  const FfSlot *slots = (const FfSlot *) self->selection.slots->data;
  FfItem *items = g_new (FfItem, self->selection.slots->len);

  for (guint i = 0; i < self->selection.slots->len; i++)
    items[i] = *ff_scene_get (scene, slots[i].kind, slots[i].index);
  return items;
}

static void
replace_selected_items (FfEditor *self, const FfItem *items)
{
  ff_pacman_game_replace (self->game, (const FfSlot *) self->selection.slots->data, items,
                          self->selection.slots->len);
}

char *
ff_editor_set_field (FfEditor *self, FfField field, const char *text)
{
  g_autofree FfItem *items = NULL;
  char *cause = NULL;

  g_return_val_if_fail (FF_IS_EDITOR (self) && ff_selection_has_field (&self->selection, field),
                        NULL);

  items = list_selected_items (self);
  for (guint i = 0; i < self->selection.slots->len && cause == NULL; i++)
    cause = ff_item_parse (&items[i], field, text);
  if (cause == NULL)
    replace_selected_items (self, items);
  return cause;
}

void
ff_editor_start_pacmen_at (FfEditor *self, FfGpsLocation start)
{
  g_autofree FfItem *items = NULL;

  g_return_if_fail (FF_IS_EDITOR (self));

  ff_editor_select_kind (self, FF_KIND_PACMAN);
  if (self->selection.slots->len == 0)
    return;

  items = list_selected_items (self);
  for (guint i = 0; i < self->selection.slots->len; i++)
    ff_item_move (&items[i], FF_KIND_PACMAN, start);
  replace_selected_items (self, items);
}

void
ff_editor_delete_selected (FfEditor *self)
{
  g_return_if_fail (FF_IS_EDITOR (self) && ff_editor_count_selected (self) > 0);

  ff_pacman_game_remove (self->game, (FfSlot *) self->selection.slots->data,
                         ff_editor_count_selected (self));
}

static void
move_selected (FfEditor *self, FfEdges edges, FfGpsLocation to)
{
  const FfSelection moved = { self->selection.slots, self->selection.primary, TRUE, to, edges };
  const FfSlot *slots = (const FfSlot *) moved.slots->data;
  g_autofree FfItem *items = g_new (FfItem, moved.slots->len);

  for (guint i = 0; i < moved.slots->len; i++)
    items[i] = ff_selection_get_item (&moved, ff_editor_get_scene (self), slots[i]);
  if (edges == FF_EDGES_NONE || ff_box_has_area (items))
    ff_pacman_game_replace (self->game, slots, items, moved.slots->len);
}

static void
nudge (FfEditor *self, FfEdges edges, FfGpsLocation to)
{
  gboolean extends_nudge, is_group;
  guint revision;

  /* After a save, a new undo step begins, so that undo can return to the saved state. */
  extends_nudge = self->nudging && ff_game_is_modified (FF_GAME (self->game));
  is_group = ff_editor_count_selected (self) > 1;

  /* An undo step for a group stores all its items, so the previous step is replaced. Joining the
   * two would keep both copies. */
  if (extends_nudge && is_group)
    ff_game_undo (FF_GAME (self->game));

  revision = ff_game_get_revision (FF_GAME (self->game));
  move_selected (self, edges, to);
  if (ff_game_get_revision (FF_GAME (self->game)) == revision)
    return;

  if (extends_nudge && !is_group)
    ff_game_join_changes (FF_GAME (self->game));
  self->nudging = TRUE;
}

void
ff_editor_nudge_selected (FfEditor *self, FfGpsLocation to)
{
  g_return_if_fail (FF_IS_EDITOR (self) && ff_editor_count_selected (self) > 0);

  nudge (self, FF_EDGES_NONE, to);
}

void
ff_editor_nudge_edges (FfEditor *self, FfEdges edges, FfGpsLocation to)
{
  g_return_if_fail (FF_IS_EDITOR (self) && ff_selection_is_one_box (&self->selection));

  nudge (self, edges, to);
}

static void
drag (FfEditor *self, FfEdges edges, FfGpsLocation to)
{
  self->selection.is_dragging = TRUE;
  self->selection.edges = edges;
  self->selection.destination = to;
  emit_changed (self);
}

void
ff_editor_drag_selected (FfEditor *self, FfGpsLocation to)
{
  g_return_if_fail (FF_IS_EDITOR (self) && ff_editor_count_selected (self) > 0);

  drag (self, FF_EDGES_NONE, to);
}

void
ff_editor_drag_edges (FfEditor *self, FfEdges edges, FfGpsLocation to)
{
  g_return_if_fail (FF_IS_EDITOR (self) && ff_selection_is_one_box (&self->selection));

  drag (self, edges, to);
}

void
ff_editor_end_drag (FfEditor *self, gboolean cancelled)
{
  gboolean moves;

  g_return_if_fail (FF_IS_EDITOR (self));

  moves = self->selection.is_dragging && !cancelled;
  self->selection.is_dragging = FALSE;
  if (moves)
    move_selected (self, self->selection.edges, self->selection.destination);
  emit_changed (self);
}
