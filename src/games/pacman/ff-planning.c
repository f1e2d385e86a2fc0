#include "games/pacman/ff-planning.h"

#include "base/ff-file.h"
#include "games/pacman/ff-best.h"
#include "games/pacman/ff-greedy.h"
#include "games/pacman/ff-kml.h"

#include <glib/gi18n.h>

#define POLL_MS 40

typedef struct
{
  FfPacmanGame *game; /* the task holds it */
  FfScene *scene;
  FfSearchLimits *limits;
  FfPlan *plan;

  GAsyncQueue *found; /* of FfPlan, on their way to the game */
  FfWork *work;       /* the task holds it */
  guint poll;

  /* Only for an export. */
  GFile *file;
  GDateTime *start;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  ff_scene_unref (job->scene);
  g_free (job->limits);
  g_async_queue_unref (job->found);
  g_clear_pointer (&job->plan, ff_plan_unref);
  g_clear_object (&job->file);
  g_clear_pointer (&job->start, g_date_time_unref);
  g_free (job);
}

static void
on_found (FfPlan *plan, gpointer job)
{
  g_async_queue_push (((Job *) job)->found, ff_plan_ref (plan));
}

static gboolean
pass_on_newest (gpointer data)
{
  Job *job = data;
  g_autoptr (FfPlan) newest = NULL;

  while (g_async_queue_length (job->found) > 0)
    {
      g_clear_pointer (&newest, ff_plan_unref);
      newest = g_async_queue_pop (job->found);
    }

  if (newest != NULL && !g_cancellable_is_cancelled (G_CANCELLABLE (job->work)))
    ff_pacman_game_offer_plan (job->game, newest);
  return G_SOURCE_CONTINUE;
}

static void
stop_polling (Job *job)
{
  g_clear_handle_id (&job->poll, g_source_remove);
}

static gboolean
export_kml (const Job *job, FfWork *work, GError **error)
{
  g_autofree char *title = ff_file_get_stem (job->file);
  g_autoptr (GBytes) bytes = ff_kml_write (job->plan, title, job->start, work, error);

  return bytes != NULL && ff_file_write (job->file, bytes, error);
}

static void
run_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  FfWork *work = FF_WORK (cancellable);
  Job *job = data;
  GError *error = NULL;

  if (job->plan == NULL && job->limits == NULL)
    job->plan = ff_greedy_plan (job->scene, work, &error);
  else if (job->plan == NULL)
    job->plan = ff_best_plan (job->scene, job->limits, work, on_found, job, &error);

  if (job->plan != NULL && (job->file == NULL || export_kml (job, work, &error)))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* @wish has what is special to the job. */
static void
start_job (Job wish,
           const FfSearchLimits *limits,
           FfWork *work,
           GAsyncReadyCallback callback,
           gpointer user_data)
{
  g_autoptr (GTask) task = ff_work_new_task (work, wish.game, callback, user_data);
  FfPlan *plan = ff_pacman_game_get_plan (wish.game);
  Job *job = g_memdup2 (&wish, sizeof wish);

  job->scene = ff_scene_ref (ff_pacman_game_get_scene (job->game));
  job->limits = g_memdup2 (limits, sizeof *limits);
  job->plan = plan != NULL ? ff_plan_ref (plan) : NULL;
  job->found = g_async_queue_new_full ((GDestroyNotify) ff_plan_unref);
  job->work = work;
  if (limits != NULL && plan == NULL)
    job->poll = g_timeout_add (POLL_MS, pass_on_newest, job);
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (stop_polling), job);

  g_task_set_task_data (task, job, job_free);
  g_task_set_check_cancellable (task, FALSE); /* what was stopped too late is done */
  g_task_run_in_thread (task, run_in_thread);
}

void
ff_planning_plan_async (FfPacmanGame *game,
                        const FfSearchLimits *limits,
                        FfWork *work,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  start_job ((Job){ game }, limits, work, callback, user_data);
}

void
ff_planning_export_async (FfPacmanGame *game,
                          const FfSearchLimits *limits,
                          GFile *file,
                          GDateTime *start,
                          FfWork *work,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  start_job ((Job){ game, .file = g_object_ref (file), .start = g_date_time_ref (start) }, limits,
             work, callback, user_data);
}

gboolean
ff_planning_finish (FfPacmanGame *game, GAsyncResult *result, GError **error)
{
  Job *job = g_task_get_task_data (G_TASK (result));

  stop_polling (job);
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  if (ff_pacman_game_offer_plan (game, job->plan) || job->file != NULL)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The game has changed."));
  return FALSE;
}
