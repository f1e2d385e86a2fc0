/* What the player is doing to the map and has not yet done to the game: the tool in hand, the
 * marker, the selection and a drag. None of this is in the game's history.
 *
 * Signals:
 *   changed: any of those, the game, or anything in it.
 *   refused (text): an edit could not be made.
 */
#pragma once

#include "games/pacman/ff-pacman-game.h"

#define FF_TYPE_EDITOR (ff_editor_get_type ())
G_DECLARE_FINAL_TYPE (FfEditor, ff_editor, FF, EDITOR, GObject)

/* A tool is the kind of item that it adds, or one of these. */
#define FF_TOOL_SELECT FF_N_KINDS
#define FF_TOOL_RUBBER_BAND (FF_N_KINDS + 1)

/* Starts on an empty game. */
FfEditor *ff_editor_new (void);

void ff_editor_set_game (FfEditor *self, FfPacmanGame *game);
FfScene *ff_editor_get_scene (FfEditor *self);

/* A number that changes whenever what ff_editor_get_shown() gives may have. */
guint ff_editor_get_edition (FfEditor *self);

void ff_editor_set_tool (FfEditor *self, FfKind tool);
FfKind ff_editor_get_tool (FfEditor *self);
gboolean ff_editor_is_adding (FfEditor *self);

/* Where the tool would add its item, or NULL. Without such a tool, it only marks the place. */
const FfGpsLocation *ff_editor_get_marker (FfEditor *self);
void ff_editor_set_marker (FfEditor *self, FfGpsLocation location);
void ff_editor_add_at_marker (FfEditor *self);

/* The game has room for them. They are not selected, so that they can be seen. */
void ff_editor_add_fruit (FfEditor *self, const FfGpsLocation *locations, guint n_locations);

/* The primary, which is the one of the selected items that the others follow; NULL for none. */
const FfSlot *ff_editor_get_primary (FfEditor *self);

/* All their FfSlots. Those are always in file order. */
const GArray *ff_editor_list_selected (FfEditor *self);
void ff_editor_select_many (FfEditor *self, const FfSlot *slots, guint n_slots);
void ff_editor_toggle_selected (FfEditor *self, FfSlot slot);

/* If it is not selected, it is then the only one. */
void ff_editor_set_primary (FfEditor *self, FfSlot slot);

void ff_editor_select (FfEditor *self, const FfSlot *slot);
gboolean ff_editor_is_selected (FfEditor *self, FfSlot slot);

/* Selects the next or previous item in file order, going round at the ends. */
void ff_editor_select_adjacent (FfEditor *self, gboolean forward);

/* An item as it is shown, which is where a drag has it; and the primary in that way, or NULL. Both
 * borrow their ids. */
FfItem ff_editor_get_shown (FfEditor *self, FfSlot slot);
const FfItem *ff_editor_get_selected_item (FfEditor *self);

/* These need a selection. An item or a place is for the primary. */
void ff_editor_replace_selected (FfEditor *self, const FfItem *item);
void ff_editor_delete_selected (FfEditor *self);

/* Nudges in a row are one step of undo. */
void ff_editor_nudge_selected (FfEditor *self, FfGpsLocation to);

/* A drag changes the game only when it is dropped. */
void ff_editor_drag_selected (FfEditor *self, FfGpsLocation to);
void ff_editor_end_drag (FfEditor *self, gboolean cancelled);
gboolean ff_editor_is_dragging (FfEditor *self);
