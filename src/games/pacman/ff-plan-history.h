/* The plans that a game has had along its undo history, so that undo and redo bring them back, and
 * the order of the last one, for a search to start from when the scene has none. It keeps them
 * packed, without their scenes, and forgets the least recently used beyond a limit.
 *
 * An FfPacmanGame owns it, and tells it of every edit. It is for the same thread as that game;
 * a copy is cheap, and may go to another. */
#pragma once

#include "games/pacman/ff-edit.h"
#include "games/pacman/ff-plan.h"

#define FF_PLAN_HISTORY_MAX_PLANS 100

typedef struct _FfPlanHistory FfPlanHistory;

FfPlanHistory *ff_plan_history_new (void);
FfPlanHistory *ff_plan_history_copy (const FfPlanHistory *self);
void ff_plan_history_free (FfPlanHistory *self);

/* Forgets every plan, and the order. */
void ff_plan_history_clear (FfPlanHistory *self);

/* Forgets the plans that only redo could bring back. Call it before a new edit. */
void ff_plan_history_clear_redo (FfPlanHistory *self);

/* Makes @plan the one for the present scene. */
void ff_plan_history_set_plan (FfPlanHistory *self, const FfPlan *plan);

/* Call it just before @edit is applied to @scene. For an undo, @edit is the reversed one. */
void ff_plan_history_follow_edit (FfPlanHistory *self,
                                  const FfEdit *edit,
                                  const FfScene *scene,
                                  gboolean is_undo);

/* Returns a new plan for the present @scene, or NULL if there is none that fits. */
FfPlan *ff_plan_history_restore_plan (FfPlanHistory *self, FfScene *scene);

/* Whether it has the order of a plan that the present scene has outdated. */
gboolean ff_plan_history_has_earlier_visits (const FfPlanHistory *self);

/* See ff_pacman_game_list_earlier_visits(). */
GArray *ff_plan_history_list_earlier_visits (const FfPlanHistory *self, const FfScene *scene);

/* The latest plans and the order as one line of text, or NULL if there are none. The format is in
 * docs/board-files.md. Reading is for a new history, and passes over what is damaged. */
char *ff_plan_history_write (const FfPlanHistory *self);
void ff_plan_history_read (FfPlanHistory *self, const char *text);
