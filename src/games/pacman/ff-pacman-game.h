/* The Pacman model: a scene that is edited with undo, and the plan for it. An edit that cannot
 * change the routes carries the plan over to the new scene. After any other there is no plan, until
 * undo brings it back or a new one is offered. See FfGame for its owners and its thread.
 *
 * Properties, read-only: plan. Its notification makes the autosaver write a new plan, which does
 * not count as a modification.
 *
 * Signals:
 *   plan-changed: a plan was found, improved, carried over, brought back or withdrawn. Handlers of
 *     this and of "changed" never see a plan of another scene.
 */
#pragma once

#include "engine/ff-game.h"
#include "games/pacman/chase/ff-chase-recording.h"
#include "games/pacman/ff-plan.h"

#define FF_TYPE_PACMAN_GAME (ff_pacman_game_get_type ())
G_DECLARE_FINAL_TYPE (FfPacmanGame, ff_pacman_game, FF, PACMAN_GAME, FfGame)

FfPacmanGame *ff_pacman_game_new (void);
FfPacmanGame *ff_pacman_game_new_for_scene (FfScene *scene);

/* A game that has @plan and the scene which that was made for, and no history. */
FfPacmanGame *ff_pacman_game_new_for_plan (FfPlan *plan);

/* The same for a chase, so that it can be exported. The game keeps a copy of @recording. */
FfPacmanGame *ff_pacman_game_new_for_recording (FfChaseRecording *recording);

/* NULL unless the game was made for a recording, or is a copy of such a game, and is not edited. */
FfChaseRecording *ff_pacman_game_get_recording (FfPacmanGame *self);

/* Returns an FfPacmanGame. */
FfGame *ff_pacman_game_read (FfSource *source, FfWork *work, GError **error);

/* Valid until the next change, unless the caller takes a reference. */
FfScene *ff_pacman_game_get_scene (FfPacmanGame *self);

/* Whether its file may have had latitude and longitude mixed up. */
gboolean ff_pacman_game_get_axes_ambiguous (FfPacmanGame *self);

/* Edits, of one item or more. Each is one step of undo. Slots are in file order. Adding fails when
 * the game cannot hold so many of that kind. */
gboolean ff_pacman_game_add (FfPacmanGame *self,
                             FfKind kind,
                             const FfGpsLocation *locations,
                             guint n_locations);
gboolean ff_pacman_game_add_box (FfPacmanGame *self, FfGpsLocation location, FfGpsLocation corner);
void ff_pacman_game_replace (FfPacmanGame *self,
                             const FfSlot *slots,
                             const FfItem *items,
                             guint n_slots);
void ff_pacman_game_remove (FfPacmanGame *self, const FfSlot *slots, guint n_slots);
void ff_pacman_game_swap_axes (FfPacmanGame *self);
void ff_pacman_game_set_rules (FfPacmanGame *self, const FfRouteRules *rules);

/* Appends copies of @items. One whose id is NULL gets the next free number. */
gboolean
ff_pacman_game_add_items (FfPacmanGame *self, FfKind kind, const FfItem *items, guint n_items);

/* In metres a second. */
#define FF_WALKING_SPEED 1.4

/* Adds pacmen for people on the ground, who have no radius and all start at @start. Their ids are
 * the next free numbers, from @first_id on. */
gboolean ff_pacman_game_add_team (
    FfPacmanGame *self, guint n_pacmen, FfGpsLocation start, double speed, guint first_id);

/* Adds a copy of the pacman that has the median speed, without its name. There must be one. */
gboolean ff_pacman_game_extend_team (FfPacmanGame *self);

typedef enum
{
  FF_CHANGE_ITEMS,   /* they were added or altered */
  FF_CHANGE_REMOVAL, /* they are gone */
  FF_CHANGE_RULES,   /* there are no slots */
  FF_CHANGE_ALL,
} FfChange;

/* What the last edit, undo or redo did, and to which FfSlots. Valid until the next change. */
FfChange ff_pacman_game_get_last_change (FfPacmanGame *self, const GArray **slots);

/* The plan for the present scene, or NULL. */
FfPlan *ff_pacman_game_get_plan (FfPacmanGame *self);

gboolean ff_pacman_game_has_outdated_plan (FfPacmanGame *self);

/* If edits have outdated the plan, returns its FfVisits as a new array, for a search to start from.
 * They come route by route, have the present indices, and leave out removed items. NULL if there
 * is a plan, or no visit is left. */
GArray *ff_pacman_game_list_earlier_visits (FfPacmanGame *self);

/* Takes @plan in place of any other, unless it was made for a scene that has since been edited. */
gboolean ff_pacman_game_offer_plan (FfPacmanGame *self, FfPlan *plan);

/* Also forgets the plans that undo and redo would bring back, and the earlier visits. */
void ff_pacman_game_drop_plan (FfPacmanGame *self);
