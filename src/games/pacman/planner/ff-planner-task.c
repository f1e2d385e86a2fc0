#include "games/pacman/planner/ff-planner-task.h"

#include "games/pacman/planner/ff-best-planner.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-route-matching.h"

#include <glib/gi18n.h>

#define POLL_MS 40

typedef struct
{
  FfPacmanGame *game; /* the task holds it */
  FfScene *scene;
  FfSearchLimits *limits;
  FfPlan *previous; /* the game's plan at the start, or NULL */
  GArray *visits;   /* of that, or else of the plan that edits have outdated, or NULL */

  FfPlan *pending; /* atomic: the newest plan that the game has not been offered */
  FfWork *work;    /* the task holds it */
  guint poll;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  ff_scene_unref (job->scene);
  g_free (job->limits);
  g_clear_pointer (&job->pending, ff_plan_unref);
  g_clear_pointer (&job->previous, ff_plan_unref);
  g_clear_pointer (&job->visits, g_array_unref);
  g_free (job);
}

/* Of two plans that end together, the one with the higher lower bound tells the user more. */
static gboolean
is_improvement (const Job *job, const FfPlan *plan)
{
  if (job->previous == NULL)
    return TRUE;
  if (ff_plan_get_time (plan) != ff_plan_get_time (job->previous))
    return ff_plan_get_time (plan) < ff_plan_get_time (job->previous);
  return ff_plan_get_baselines (plan).bound > ff_plan_get_baselines (job->previous).bound;
}

/* Runs on a search thread. */
static void
on_found (FfPlan *plan, gpointer data)
{
  Job *job = data;
  FfPlan *stale = NULL;

  if (is_improvement (job, plan))
    stale = g_atomic_pointer_exchange (&job->pending, ff_match_routes (plan, job->visits));
  g_clear_pointer (&stale, ff_plan_unref);
}

/* Runs on the main thread. */
static gboolean
offer_newest_plan (gpointer data)
{
  Job *job = data;
  g_autoptr (FfPlan) newest = g_atomic_pointer_exchange (&job->pending, NULL);

  if (newest != NULL && !g_cancellable_is_cancelled (G_CANCELLABLE (job->work)))
    ff_pacman_game_offer_plan (job->game, newest);
  return G_SOURCE_CONTINUE;
}

static void
stop_polling (Job *job)
{
  g_clear_handle_id (&job->poll, g_source_remove);
}

static GArray *
list_visits (const FfPlan *plan)
{
  GArray *visits = g_array_new (FALSE, FALSE, sizeof (FfVisit));

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      const FfRoute route = ff_plan_get_route (plan, pacman);

      for (guint i = 0; i < route.n_stops; i++)
        if (route.stops[i].fruit != FF_NO_FRUIT)
          g_array_append_vals (visits, &(FfVisit){ pacman, route.stops[i].fruit }, 1);
    }

  return visits;
}

static FfPlan *
plan_best (Job *job, FfWork *work, GError **error)
{
  g_autoptr (FfPlan) plan = NULL;

  if (job->previous != NULL)
    job->visits = list_visits (job->previous);

  plan = ff_best_plan_from (job->scene, job->visits, job->limits, work, on_found, job, error);
  return plan != NULL ? ff_match_routes (plan, job->visits) : NULL;
}

static void
run_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  FfWork *work = FF_WORK (cancellable);
  Job *job = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfPlan) plan = job->limits != NULL ? plan_best (job, work, &error)
                                                : ff_greedy_plan (job->scene, work, &error);
  FfPlan *best = plan != NULL && is_improvement (job, plan) ? plan : job->previous;

  if (best != NULL)
    g_task_return_pointer (task, ff_plan_ref (best), (GDestroyNotify) ff_plan_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
ff_planner_task_run_async (FfPacmanGame *game,
                           const FfSearchLimits *limits,
                           FfWork *work,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (FF_IS_PACMAN_GAME (game));

  g_autoptr (GTask) task = ff_work_new_task (work, game, callback, user_data);
  Job *job = g_new0 (Job, 1);

  job->game = game;
  job->scene = ff_scene_ref (ff_pacman_game_get_scene (game));
  job->limits = g_memdup2 (limits, sizeof *limits);
  if (ff_pacman_game_get_plan (game) != NULL)
    job->previous = ff_plan_ref (ff_pacman_game_get_plan (game));
  job->visits = ff_pacman_game_list_earlier_visits (game);
  job->work = work;
  if (limits != NULL)
    job->poll = g_timeout_add (POLL_MS, offer_newest_plan, job);
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (stop_polling), job);

  g_task_set_task_data (task, job, job_free);
  g_task_set_check_cancellable (task, FALSE); /* a cancelled search still has a result */
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
ff_planner_task_run_finish (FfPacmanGame *game, GAsyncResult *result, GError **error)
{
  g_autoptr (FfPlan) plan = NULL;

  g_return_val_if_fail (g_task_is_valid (result, game), FALSE);

  stop_polling (g_task_get_task_data (G_TASK (result)));
  plan = g_task_propagate_pointer (G_TASK (result), error);
  if (plan == NULL)
    return FALSE;
  if (ff_pacman_game_offer_plan (game, plan))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The game has changed."));
  return FALSE;
}
