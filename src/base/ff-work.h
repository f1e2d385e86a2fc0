/* FfWork is a GCancellable that also carries the progress of one slow operation. Whoever starts
 * the operation owns it, and its task holds a reference. Any thread may report progress, read it
 * or cancel.
 *
 * Signals:
 *   finished: the task from ff_work_new_task() has completed, and its callback has run. It is
 *     emitted in the task's main context.
 */

#pragma once

#include <gio/gio.h>

#define FF_TYPE_WORK (ff_work_get_type ())
G_DECLARE_FINAL_TYPE (FfWork, ff_work, FF, WORK, GCancellable)

FfWork *ff_work_new (void);

/* Records that @done of @total is complete. Returns FALSE and sets @error if the work is
 * cancelled. @self may be NULL. */
gboolean ff_work_step (FfWork *self, gsize done, gsize total, GError **error);
double ff_work_get_fraction (FfWork *self);

/* A callback for the last step of a task, which is its data. It takes the task, and makes it return
 * the boolean result of the step. */
void ff_task_return_step (GObject *source, GAsyncResult *step, gpointer task);

/* Returns a new GTask with @self as its cancellable, which is how the task's thread gets the
 * work. */
GTask *ff_work_new_task (FfWork *self,
                         gpointer source_object,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
