#include "engine/ff-score-file.h"

#include "engine/ff-store.h"

typedef struct
{
  const FfRules *rules;
  FfScoreEdit edit;
  FfScore score;
} Update;

void
ff_score_report_free (FfScoreReport *self)
{
  g_clear_pointer (&self->scores, ff_scores_free);
  g_free (self->damage);
  g_free (self);
}

static gboolean
load (const FfRules *rules, GFile *file, FfScoreReport *report, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, &fault);

  report->scores = source != NULL ? ff_scores_read (rules, source, &fault) : NULL;
  if (report->scores != NULL)
    return TRUE;

  report->scores = ff_scores_new (rules);
  if (ff_store_is_missing (fault))
    return TRUE;

  if (g_error_matches (fault, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED))
    report->damage = ff_store_set_aside (file, fault, error);
  else
    g_propagate_error (error, g_steal_pointer (&fault));
  return report->damage != NULL;
}

static gboolean
apply (const Update *update, GFile *file, FfScoreReport *report, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  report->place = update->edit != NULL ? update->edit (report->scores, &update->score) : 0;
  if (report->place == 0)
    return TRUE;

  bytes = ff_scores_write (report->scores, error);
  return bytes != NULL && ff_store_write (file, bytes, error);
}

static void
update_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Update *update = data;
  g_autofree char *name = g_strconcat (update->rules->name, "-scores.csv", NULL);
  g_autoptr (GFile) file = ff_store_get_file (g_get_user_data_dir (), name);
  g_autoptr (FfScoreReport) report = g_new0 (FfScoreReport, 1);
  GError *error = NULL;

  if (load (update->rules, file, report, &error) && apply (update, file, report, &error))
    g_task_return_pointer (task, g_steal_pointer (&report), (GDestroyNotify) ff_score_report_free);
  else
    g_task_return_error (task, error);
}

void
ff_score_file_update_async (const FfRules *rules,
                            FfScoreEdit edit,
                            const FfScore *score,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Update update = { rules, edit, score != NULL ? *score : (FfScore){ .points = 0 } };

  g_task_set_task_data (task, g_memdup2 (&update, sizeof update), g_free);
  ff_store_run (task, update_in_thread);
}

FfScoreReport *
ff_score_file_update_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
