#include "base/ff-work.h"

#define STEPS 1000

struct _FfWork
{
  GCancellable parent_instance;

  int steps_done; /* atomic */
};

G_DEFINE_FINAL_TYPE (FfWork, ff_work, G_TYPE_CANCELLABLE)

static guint finished_signal;

static void
ff_work_class_init (FfWorkClass *klass)
{
  finished_signal = g_signal_new ("finished", FF_TYPE_WORK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
ff_work_init (FfWork *self)
{
}

FfWork *
ff_work_new (void)
{
  return g_object_new (FF_TYPE_WORK, NULL);
}

gboolean
ff_work_step (FfWork *self, gsize done, gsize total, GError **error)
{
  if (self == NULL)
    return TRUE;

  if (total > 0)
    g_atomic_int_set (&self->steps_done, (int) ((guint64) done * STEPS / total));

  return !g_cancellable_set_error_if_cancelled (&self->parent_instance, error);
}

double
ff_work_get_fraction (FfWork *self)
{
  g_return_val_if_fail (FF_IS_WORK (self), 0);

  return (double) g_atomic_int_get (&self->steps_done) / STEPS;
}

static void
emit_finished (FfWork *self)
{
  g_signal_emit (self, finished_signal, 0);
}

GTask *
ff_work_new_task (FfWork *self,
                  gpointer source_object,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  GTask *task;

  g_return_val_if_fail (FF_IS_WORK (self), NULL);

  task = g_task_new (source_object, G_CANCELLABLE (self), callback, user_data);

  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (emit_finished), self);
  return task;
}

void
ff_task_return_step (GObject *source, GAsyncResult *step, gpointer task)
{
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (step), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
  g_object_unref (task);
}
