/* The Pacman model: a scene that is edited with undo, and the plan for it.
 *
 * Signals:
 *   plan-changed: a plan was found, or an edit discarded it.
 */
#pragma once

#include "engine/ff-game.h"
#include "games/pacman/ff-plan.h"

#define FF_TYPE_PACMAN_GAME (ff_pacman_game_get_type ())
G_DECLARE_FINAL_TYPE (FfPacmanGame, ff_pacman_game, FF, PACMAN_GAME, FfGame)

FfPacmanGame *ff_pacman_game_new (void);

/* Returns an FfPacmanGame. */
FfGame *ff_pacman_game_read (FfSource *source, FfWork *work, GError **error);

/* Valid until the next change, unless the caller takes a reference. */
FfScene *ff_pacman_game_get_scene (FfPacmanGame *self);

/* Whether its file may have had latitude and longitude mixed up. */
gboolean ff_pacman_game_get_axes_in_doubt (FfPacmanGame *self);

/* Edits. Each is one step of undo. Adding fails when the game holds all it can of that kind. */
gboolean ff_pacman_game_add (FfPacmanGame *self, FfKind kind, FfPlace place);
void ff_pacman_game_replace (FfPacmanGame *self, FfSlot slot, const FfItem *item);
void ff_pacman_game_remove (FfPacmanGame *self, FfSlot slot);
void ff_pacman_game_swap_axes (FfPacmanGame *self);

typedef enum
{
  FF_CHANGE_ITEM,    /* one item was added or altered */
  FF_CHANGE_REMOVAL, /* one item is gone */
  FF_CHANGE_ALL,
} FfChange;

/* What the last edit, undo or redo did, and to which @slot. */
FfChange ff_pacman_game_get_last_change (FfPacmanGame *self, FfSlot *slot);

/* The plan for the present scene, or NULL. */
FfPlan *ff_pacman_game_get_plan (FfPacmanGame *self);

/* Keeps @plan, unless it was made for a scene that has since been edited. */
gboolean ff_pacman_game_offer_plan (FfPacmanGame *self, FfPlan *plan);
