#include "pages/pacman/ff-editor.h"

struct _FfEditor
{
  GObject parent_instance;

  FfPacmanGame *game;
  FfKind tool;

  gboolean has_marker;
  FfPlace marker;

  gboolean has_selection;
  FfSlot selection;

  gboolean dragging;
  FfItem dragged; /* borrows the id of the selected item */

  gboolean nudging; /* the last thing that happened was a nudge */
};

G_DEFINE_FINAL_TYPE (FfEditor, ff_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

static void
ff_editor_finalize (GObject *object)
{
  g_clear_object (&FF_EDITOR (object)->game);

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
  FfSlot slot;

  ff_editor_select (
      self, ff_pacman_game_get_last_change (self->game, &slot) == FF_CHANGE_ITEM ? &slot : NULL);
}

void
ff_editor_set_game (FfEditor *self, FfPacmanGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  self->tool = FF_TOOL_SELECT;
  self->has_marker = FALSE;
  ff_editor_select (self, NULL);
}

FfScene *
ff_editor_get_scene (FfEditor *self)
{
  return ff_pacman_game_get_scene (self->game);
}

void
ff_editor_set_tool (FfEditor *self, FfKind tool)
{
  self->tool = tool;
  self->has_marker &= tool != FF_TOOL_SELECT;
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
  return self->tool != FF_TOOL_SELECT;
}

const FfPlace *
ff_editor_get_marker (FfEditor *self)
{
  return self->has_marker ? &self->marker : NULL;
}

void
ff_editor_set_marker (FfEditor *self, FfPlace place)
{
  g_return_if_fail (ff_editor_is_adding (self));

  self->has_marker = TRUE;
  self->marker = place;
  emit_changed (self);
}

void
ff_editor_add_at_marker (FfEditor *self)
{
  g_return_if_fail (self->has_marker);

  self->has_marker = FALSE;
  if (!ff_pacman_game_add (self->game, self->tool, self->marker))
    {
      emit_changed (self);
      g_signal_emit (self, refused_signal, 0, ff_kind_describe_limit (self->tool));
    }
}

const FfSlot *
ff_editor_get_selection (FfEditor *self)
{
  return self->has_selection ? &self->selection : NULL;
}

void
ff_editor_select (FfEditor *self, const FfSlot *slot)
{
  self->has_selection = slot != NULL;
  if (slot != NULL)
    self->selection = *slot;

  self->dragging = FALSE;
  self->nudging = FALSE;
  emit_changed (self);
}

gboolean
ff_editor_is_selected (FfEditor *self, FfSlot slot)
{
  return self->has_selection && self->selection.kind == slot.kind &&
         self->selection.index == slot.index;
}

void
ff_editor_select_adjacent (FfEditor *self, gboolean forward)
{
  const FfScene *scene = ff_editor_get_scene (self);
  FfSlot slot = self->selection;

  g_return_if_fail (self->has_selection);

  /* Going back from 0 wraps to an index that is too large as well. */
  slot.index += forward ? 1 : -1;
  while (slot.index >= ff_scene_count (scene, slot.kind))
    {
      slot.kind = (slot.kind + (forward ? 1 : FF_N_KINDS - 1)) % FF_N_KINDS;
      slot.index = forward ? 0 : ff_scene_count (scene, slot.kind) - 1;
    }

  ff_editor_select (self, &slot);
}

const FfItem *
ff_editor_get_selected_item (FfEditor *self)
{
  if (!self->has_selection)
    return NULL;

  return self->dragging ? &self->dragged
                        : ff_scene_get (ff_editor_get_scene (self), self->selection.kind,
                                        self->selection.index);
}

void
ff_editor_replace_selected (FfEditor *self, const FfItem *item)
{
  g_return_if_fail (self->has_selection);

  ff_pacman_game_replace (self->game, self->selection, item);
}

void
ff_editor_delete_selected (FfEditor *self)
{
  g_return_if_fail (self->has_selection);

  ff_pacman_game_remove (self->game, self->selection);
}

void
ff_editor_nudge_selected (FfEditor *self, FfPlace to)
{
  FfGame *game = FF_GAME (self->game);
  FfItem item = *ff_editor_get_selected_item (self);
  guint revision = ff_game_get_revision (game);
  gboolean continues = self->nudging && ff_game_is_modified (game); /* undo must stop at a save */

  ff_item_move (&item, self->selection.kind, to);
  ff_editor_replace_selected (self, &item);
  if (ff_game_get_revision (game) == revision)
    return;

  if (continues)
    ff_game_join_changes (game);
  self->nudging = TRUE;
}

void
ff_editor_drag_selected (FfEditor *self, FfPlace to)
{
  g_return_if_fail (self->has_selection);

  self->dragged =
      *ff_scene_get (ff_editor_get_scene (self), self->selection.kind, self->selection.index);
  self->dragging = TRUE;
  ff_item_move (&self->dragged, self->selection.kind, to);
  emit_changed (self);
}

void
ff_editor_drop (FfEditor *self, gboolean cancelled)
{
  gboolean moves = self->dragging && !cancelled;

  self->dragging = FALSE;
  if (moves)
    ff_editor_replace_selected (self, &self->dragged);
  emit_changed (self);
}

gboolean
ff_editor_is_dragging (FfEditor *self)
{
  return self->dragging;
}
