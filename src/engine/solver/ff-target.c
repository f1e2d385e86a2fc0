#include "engine/solver/ff-target.h"

#include "engine/solver/ff-analysis.h"

struct _FfTarget
{
  GObject parent_instance;

  int horizon;
  FfWork *work;
  FfSolution *solution;
};

G_DEFINE_FINAL_TYPE (FfTarget, ff_target, G_TYPE_OBJECT)

static guint found_signal;

static void
on_analysed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FfSolution *solution = ff_analysis_run_finish (result);
  FfTarget *self = user_data;

  if (solution == NULL)
    return;

  self->solution = solution;
  g_signal_emit (self, found_signal, 0);
}

static void
ff_target_finalize (GObject *object)
{
  FfTarget *self = FF_TARGET (object);

  g_cancellable_cancel (G_CANCELLABLE (self->work));
  g_clear_object (&self->work);
  g_clear_pointer (&self->solution, ff_solution_free);

  G_OBJECT_CLASS (ff_target_parent_class)->finalize (object);
}

static void
ff_target_class_init (FfTargetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_target_finalize;

  found_signal = g_signal_new ("found", FF_TYPE_TARGET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ff_target_init (FfTarget *self)
{
  self->work = ff_work_new ();
}

FfTarget *
ff_target_new (const FfRules *rules, const FfPosition *start, int horizon)
{
  const FfAnalysisRequest request = { start, horizon, .effort = FF_FULL_EFFORT };
  FfTarget *self = g_object_new (FF_TYPE_TARGET, NULL);

  self->horizon = horizon;
  ff_analysis_run_async (rules, &request, self->work, on_analysed, self);
  return self;
}

int
ff_target_get_horizon (FfTarget *self)
{
  g_return_val_if_fail (FF_IS_TARGET (self), 0);

  return self->horizon;
}

const FfSolution *
ff_target_get_solution (FfTarget *self)
{
  g_return_val_if_fail (FF_IS_TARGET (self), NULL);

  return self->solution;
}
