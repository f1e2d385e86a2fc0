/* FfEditor: the state of editing a Pacman game, which is the current tool, the marker, the
 * selection and a drag. None of this is in the game's undo history. The editor also makes the edits
 * that use this state.
 *
 * The page owns it and shares it with its widgets. Main thread only.
 *
 * Signals:
 *   changed: that state, the game or the game's scene has changed.
 *   refused (text): an edit could not be made, for this reason.
 */
#pragma once

#include "games/pacman/ff-pacman-game.h"
#include "pages/pacman/state/ff-selection.h"

#define FF_TYPE_EDITOR (ff_editor_get_type ())
G_DECLARE_FINAL_TYPE (FfEditor, ff_editor, FF, EDITOR, GObject)

/* A new editor has an empty game. */
FfEditor *ff_editor_new (void);

void ff_editor_set_game (FfEditor *self, FfPacmanGame *game);
FfPacmanGame *ff_editor_get_game (FfEditor *self);
FfScene *ff_editor_get_scene (FfEditor *self);

void ff_editor_set_tool (FfEditor *self, FfKind tool);
FfKind ff_editor_get_tool (FfEditor *self);
gboolean ff_editor_is_adding (FfEditor *self);

/* The marker is where the tool would add its item, or the result of Go To. NULL if there is none.
 */
const FfGpsLocation *ff_editor_get_marker (FfEditor *self);
void ff_editor_set_marker (FfEditor *self, FfGpsLocation location);

/* Needs a marker, and a tool that adds. A game has one player, so that tool moves the first player
 * if there is any. A box takes two calls: one for its first corner, and one for the opposite. */
void ff_editor_add_at_marker (FfEditor *self);

/* Adds an item that is not a box, whatever the tool is. */
void ff_editor_add (FfEditor *self, FfKind kind, FfGpsLocation location);

/* Selects all pacmen and moves them to @start, in one step of undo. */
void ff_editor_start_pacmen_at (FfEditor *self, FfGpsLocation start);

/* The first corner of the box that is being drawn, or NULL. The marker is the opposite corner. */
const FfGpsLocation *ff_editor_get_first_corner (FfEditor *self);

/* Gives up that box and the marker, but keeps the tool. */
void ff_editor_cancel_box (FfEditor *self);

/* Adds nothing unless the game has room for all. The new fruit is left unselected, since the
 * selection's rings would hide it. */
void ff_editor_add_fruit (FfEditor *self, const FfGpsLocation *locations, guint n_locations);

const FfSelection *ff_editor_get_selection (FfEditor *self);
guint ff_editor_count_selected (FfEditor *self);

/* The primary item is the selected item that the others follow when they move. These return its
 * slot, and the item itself where a drag has it, or NULL if nothing is selected. */
const FfSlot *ff_editor_get_primary (FfEditor *self);
const FfItem *ff_editor_get_selected_item (FfEditor *self);

/* If @slot is not selected, it replaces the selection. */
void ff_editor_set_primary (FfEditor *self, FfSlot slot);

/* A NULL @slot clears the selection. @slots are in file order. */
void ff_editor_select (FfEditor *self, const FfSlot *slot);
void ff_editor_select_many (FfEditor *self, const FfSlot *slots, guint n_slots);
void ff_editor_select_kind (FfEditor *self, FfKind kind);
void ff_editor_toggle_selected (FfEditor *self, FfSlot slot);

/* The next five functions need a selection. Their @item or @to applies to the primary item. */

/* Selects the next or previous item in file order, wrapping round at the ends. */
void ff_editor_select_adjacent (FfEditor *self, gboolean forward);
void ff_editor_replace_selected (FfEditor *self, const FfItem *item);
void ff_editor_delete_selected (FfEditor *self);

/* Moves the selection. Consecutive nudges are one undo step. */
void ff_editor_nudge_selected (FfEditor *self, FfGpsLocation to);

/* Starts or continues a drag. The game changes only when the drag ends without being cancelled. */
void ff_editor_drag_selected (FfEditor *self, FfGpsLocation to);
void ff_editor_end_drag (FfEditor *self, gboolean cancelled);

/* These two take what the user typed. They return NULL, or a new message that says why it is
 * refused. The first needs one selected item, which keeps its name if @text is blank. The second
 * sets a field that the selection has, in all its items and in one step of undo. */
char *ff_editor_rename_selected (FfEditor *self, const char *text);
char *ff_editor_set_field (FfEditor *self, FfField field, const char *text);

/* As a nudge and a drag, but for some edges of the one selected box. An edit that would leave it
 * without an area is not made. */
void ff_editor_nudge_edges (FfEditor *self, FfEdges edges, FfGpsLocation to);
void ff_editor_drag_edges (FfEditor *self, FfEdges edges, FfGpsLocation to);
