/* FfPlanController: runs the planner for Run and for exports of the plan, and keeps the playback on
 * the game's current plan. There is at most one search at a time, which Run and an export share.
 * Each better plan shows as soon as it is found. An edit that outdates the plan abandons the
 * search.
 *
 * The page owns it. A search holds a reference too, so the page disposes of it explicitly, which
 * cancels the search. Main thread only.
 *
 * Signals:
 *   changed: a search has started or ended.
 *   ready: the search that Run was waiting for has ended, and its plan can be played.
 *   message (text): the search failed or found nothing faster, and the player should be told. */
#pragma once

#include "games/pacman/ff-pacman-game.h"
#include "pages/pacman/state/ff-playback.h"

#define FF_TYPE_PLAN_CONTROLLER (ff_plan_controller_get_type ())
G_DECLARE_FINAL_TYPE (FfPlanController, ff_plan_controller, FF, PLAN_CONTROLLER, GObject)

FfPlanController *ff_plan_controller_new (FfPlayback *playback);
void ff_plan_controller_set_game (FfPlanController *self, FfPacmanGame *game);

/* The search that is under way, or NULL. Cancelling it ends it with the best plan so far. */
FfWork *ff_plan_controller_get_search (FfPlanController *self);

/* Plays the plan. If there is none yet, it searches first, and if a search is improving one, it
 * ends that search. With @plans_again, it starts a new search with a new seed. It needs a game. */
void ff_plan_controller_run (FfPlanController *self, gboolean plans_again);

/* For an export: gives the current plan, or if there is none, the result of a search. Cancelling
 * @work ends that search. It needs a game. */
void ff_plan_controller_get_plan_async (FfPlanController *self,
                                        FfWork *work,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);
FfPlan *ff_plan_controller_get_plan_finish (GAsyncResult *result, GError **error);
