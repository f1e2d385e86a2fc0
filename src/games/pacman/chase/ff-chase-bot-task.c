#include "games/pacman/chase/ff-chase-bot-task.h"

typedef struct
{
  FfArena *arena;
  FfChaseRecording *so_far;
  FfSearchLimits limits;
  double idle_score;
} TaskData;

static void
task_data_free (gpointer user_data)
{
  TaskData *data = user_data;

  ff_arena_unref (data->arena);
  g_clear_pointer (&data->so_far, ff_chase_recording_unref);
  g_free (data);
}

static void
play_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *work)
{
  TaskData *data = task_data;

  if (data->so_far == NULL)
    data->idle_score = ff_chase_find_idle_score (data->arena);
  g_task_return_pointer (
      task, ff_chase_bot_play (data->arena, data->so_far, &data->limits, FF_WORK (work)),
      (GDestroyNotify) ff_chase_recording_unref);
}

void
ff_chase_bot_play_async (FfArena *arena,
                         const FfChaseRecording *so_far,
                         const FfSearchLimits *limits,
                         FfWork *work,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  const TaskData data = { ff_arena_ref (arena),
                          so_far != NULL ? ff_chase_recording_copy (so_far) : NULL, *limits };
  g_autoptr (GTask) task = ff_work_new_task (work, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&data, sizeof data), task_data_free);
  g_task_run_in_thread (task, play_in_thread);
}

FfChaseRecording *
ff_chase_bot_play_finish (GAsyncResult *result, double *idle_score, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  if (idle_score != NULL)
    *idle_score = ((const TaskData *) g_task_get_task_data (G_TASK (result)))->idle_score;
  return g_task_propagate_pointer (G_TASK (result), error);
}
