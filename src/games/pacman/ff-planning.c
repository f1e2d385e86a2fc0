#include "games/pacman/ff-planning.h"

#include "base/ff-file.h"
#include "games/pacman/ff-greedy.h"
#include "games/pacman/ff-kml.h"

#include <glib/gi18n.h>

typedef struct
{
  FfScene *scene;
  FfPlan *plan;

  /* Only for an export. */
  GFile *file;
  GDateTime *start;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  ff_scene_unref (job->scene);
  g_clear_pointer (&job->plan, ff_plan_unref);
  g_clear_object (&job->file);
  g_clear_pointer (&job->start, g_date_time_unref);
  g_free (job);
}

static gboolean
export_kml (const Job *job, FfWork *work, GError **error)
{
  g_autofree char *title = ff_file_get_stem (job->file);
  g_autoptr (GBytes) bytes = ff_kml_write (job->plan, title, job->start, work, error);

  return bytes != NULL && ff_file_write (job->file, bytes, error);
}

static void
run_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *work)
{
  Job *job = data;
  GError *error = NULL;

  if (job->plan == NULL)
    job->plan = ff_greedy_plan (job->scene, FF_WORK (work), &error);

  if (job->plan != NULL && (job->file == NULL || export_kml (job, FF_WORK (work), &error)))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start_job (
    FfPacmanGame *game, Job *job, FfWork *work, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = ff_work_new_task (work, game, callback, user_data);
  FfPlan *plan = ff_pacman_game_get_plan (game);

  job->scene = ff_scene_ref (ff_pacman_game_get_scene (game));
  job->plan = plan != NULL ? ff_plan_ref (plan) : NULL;

  g_task_set_task_data (task, job, job_free);
  g_task_set_check_cancellable (task, job->file == NULL); /* stopped too late is exported */
  g_task_run_in_thread (task, run_in_thread);
}

void
ff_planning_plan_async (FfPacmanGame *game,
                        FfWork *work,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  start_job (game, g_new0 (Job, 1), work, callback, user_data);
}

void
ff_planning_export_async (FfPacmanGame *game,
                          GFile *file,
                          GDateTime *start,
                          FfWork *work,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  Job *job = g_new0 (Job, 1);

  job->file = g_object_ref (file);
  job->start = g_date_time_ref (start);
  start_job (game, job, work, callback, user_data);
}

gboolean
ff_planning_finish (FfPacmanGame *game, GAsyncResult *result, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  if (ff_pacman_game_offer_plan (game, job->plan) || job->file != NULL)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The game has changed."));
  return FALSE;
}
