#include "engine/solver/ff-analysis.h"

/* The request points to the two fields after it. */
typedef struct
{
  const FfRules *rules;
  FfAnalysisRequest request;
  FfMove first_move;
  guint64 position[];
} Analysis;

static void
analyse_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *work)
{
  const Analysis *self = data;

  g_task_return_pointer (task, ff_rules_analyse (self->rules, &self->request, FF_WORK (work)),
                         (GDestroyNotify) ff_solution_free);
}

void
ff_analysis_run_async (const FfRules *rules,
                       const FfAnalysisRequest *request,
                       FfWork *work,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = ff_work_new_task (work, NULL, callback, user_data);
  Analysis *self = g_malloc0 (sizeof *self + rules->position_size);

  self->rules = rules;
  self->request = *request;
  self->request.position = memcpy (self->position, request->position, rules->position_size);
  if (request->first_move != NULL)
    {
      self->first_move = *request->first_move;
      self->request.first_move = &self->first_move;
    }

  g_task_set_task_data (task, self, g_free);
  g_task_run_in_thread (task, analyse_in_thread);
}

FfSolution *
ff_analysis_run_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
