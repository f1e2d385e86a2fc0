#include "games/pipes/ff-level-file.h"

#include "base/ff-file.h"
#include "games/pipes/ff-level-reader.h"

typedef struct
{
  GFile *base, *destination; /* either may be NULL */
  FfLevel level;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_object (&job->base);
  g_clear_object (&job->destination);
  g_free (job);
}

static gboolean
add_and_write (const Job *job, FfLevelSet *set, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (job->destination);
  g_autoptr (GBytes) bytes = NULL;

  ff_level_set_add (set, &job->level);
  ff_level_set_set_file (set, job->destination);
  bytes = ff_level_set_write (set, error);
  return (bytes != NULL && ff_file_write (job->destination, bytes, error)) ||
         ff_file_reword_error (error, name);
}

static void
run_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (FfLevelSet) set =
      job->base != NULL ? ff_level_set_load (job->base, &error) : ff_level_set_new ();

  if (set != NULL && (job->destination == NULL || add_and_write (job, set, &error)))
    g_task_return_pointer (task, g_steal_pointer (&set), g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
run (Job job, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, run_in_thread);
}

void
ff_level_file_load_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  run ((Job){ g_object_ref (file) }, callback, user_data);
}

void
ff_level_file_save_async (GFile *file,
                          GFile *base,
                          const FfLevel *level,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  run ((Job){ base != NULL ? g_object_ref (base) : NULL, g_object_ref (file), *level }, callback,
       user_data);
}

FfLevelSet *
ff_level_file_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
