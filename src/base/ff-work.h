/* One piece of slow work: a GCancellable that also tells how far the work has come.
 *
 * Signals:
 *   finished: the task from ff_work_new_task() has ended, and its callback has run.
 */
#pragma once

#include <gio/gio.h>

#define FF_TYPE_WORK (ff_work_get_type ())
G_DECLARE_FINAL_TYPE (FfWork, ff_work, FF, WORK, GCancellable)

FfWork *ff_work_new (void);

/* Records progress, from any thread. Fails once the work is cancelled. @self may be NULL. */
gboolean ff_work_step (FfWork *self, gsize done, gsize total, GError **error);
double ff_work_get_fraction (FfWork *self);

/* Makes a task that the work cancels. Its thread gets the work back as the cancellable. */
GTask *ff_work_new_task (FfWork *self,
                         gpointer source_object,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
