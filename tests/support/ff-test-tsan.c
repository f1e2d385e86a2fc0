/* Tells ThreadSanitizer how GLib orders threads. It knows only the locks of pthreads, while GLib
 * builds its own on futexes and is not instrumented. The linker's --wrap sends the project's calls
 * here, and each wrapper annotates one happens-before edge that GLib guarantees. An edge that GLib
 * does not guarantee would hide races, so each is tied to its own lock, task or object.
 *
 * tests/meson.build lists the wrapped functions. Any thread may call them. */

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#else
#define __tsan_acquire(address) ((void) (address))
#define __tsan_release(address) ((void) (address))
#endif

/* Begins the definition of a wrapper, which calls GLib's function as __real_NAME. */
#define WRAP(type, name, ...)                                                                      \
  type __real_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__)

/* Locks and one-time initialization */

WRAP (void, g_mutex_lock, GMutex *lock)
{
  __real_g_mutex_lock (lock);
  __tsan_acquire (lock);
}

WRAP (void, g_mutex_unlock, GMutex *lock)
{
  __tsan_release (lock);
  __real_g_mutex_unlock (lock);
}

typedef struct
{
  GOnce *once;
  GThreadFunc func;
  gpointer data;
} OnceCall;

static gpointer
call_once (gpointer data)
{
  const OnceCall *call = data;
  gpointer result = call->func (call->data);

  __tsan_release ((gpointer) &call->once->status);
  return result;
}

WRAP (gpointer, g_once_impl, GOnce *once, GThreadFunc func, gpointer data)
{
  gpointer result = __real_g_once_impl (once, call_once, &(OnceCall){ once, func, data });

  __tsan_acquire ((gpointer) &once->status);
  return result;
}

/* Reference counts: every release of a reference happens before the destruction. */

WRAP (gboolean, g_atomic_ref_count_dec, gatomicrefcount *count)
{
  __tsan_release (count);
  if (!__real_g_atomic_ref_count_dec (count))
    return FALSE;

  __tsan_acquire (count);
  return TRUE;
}

/* Copy-on-write asks this to learn that all other owners are done. */
WRAP (gboolean, g_atomic_ref_count_compare, gatomicrefcount *count, int value)
{
  if (!__real_g_atomic_ref_count_compare (count, value))
    return FALSE;

  __tsan_acquire (count);
  return TRUE;
}

static _Thread_local GDestroyNotify box_clear_func;

static void
clear_box (gpointer box)
{
  __tsan_acquire (box);
  box_clear_func (box);
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear_func)
{
  __tsan_release (box);
  box_clear_func = clear_func;
  __real_g_atomic_rc_box_release_full (box, clear_box);
}

/* The lock, which ThreadSanitizer does not see, lets exactly one thread find that it is the last.
 * It is recursive, since finalizing an object releases others. */
WRAP (void, g_object_unref, GObject *object)
{
  static GMutex lock;
  static _Thread_local int depth;

  if (depth++ == 0)
    __real_g_mutex_lock (&lock);

  __tsan_release (object);
  if (g_atomic_int_get (&object->ref_count) == 1)
    __tsan_acquire (object);
  __real_g_object_unref (object);

  if (--depth == 0)
    __real_g_mutex_unlock (&lock);
}

/* Queues and thread pools: pushing an item happens before its use. */

WRAP (void, g_async_queue_push, GAsyncQueue *queue, gpointer item)
{
  __tsan_release (queue);
  __real_g_async_queue_push (queue, item);
}

WRAP (gpointer, g_async_queue_pop, GAsyncQueue *queue)
{
  gpointer item = __real_g_async_queue_pop (queue);

  __tsan_acquire (queue);
  return item;
}

static void
run_pool_item (gpointer item, gpointer func)
{
  __tsan_acquire (item);
  ((GFunc) func) (item, NULL);
  __tsan_release (func);
}

WRAP (GThreadPool *,
      g_thread_pool_new,
      GFunc func,
      gpointer data,
      int max_threads,
      gboolean exclusive,
      GError **error)
{
  g_assert_null (data); /* @func travels in its place */
  return __real_g_thread_pool_new (run_pool_item, func, max_threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release (item);
  return __real_g_thread_pool_push (pool, item, error);
}

WRAP (void, g_thread_pool_free, GThreadPool *pool, gboolean immediate, gboolean wait)
{
  gpointer func = pool->user_data;

  __real_g_thread_pool_free (pool, immediate, wait);
  if (wait)
    __tsan_acquire (func);
}

/* Tasks: the start happens before the thread function, the return before the callback, and all of
 * these before the task's data is freed, which either thread may do. */

#define STARTED(task) ((char *) (task) + 1)
#define RETURNED(task) ((char *) (task) + 2)

static void
on_task_ready (GObject *source, GAsyncResult *task, gpointer user_data)
{
  GAsyncReadyCallback callback = g_object_get_data (G_OBJECT (task), "tsan-callback");

  __tsan_acquire (RETURNED (task));
  if (callback != NULL)
    callback (source, task, user_data);
}

static void
on_task_completed (GTask *task)
{
  __tsan_release (task);
}

static void
on_task_disposed (gpointer data, GObject *task)
{
  __tsan_acquire (task);
}

WRAP (GTask *,
      g_task_new,
      gpointer source,
      GCancellable *cancellable,
      GAsyncReadyCallback callback,
      gpointer user_data)
{
  GTask *task = __real_g_task_new (source, cancellable, on_task_ready, user_data);

  g_object_set_data (G_OBJECT (task), "tsan-callback", callback);
  g_signal_connect_after (task, "notify::completed", G_CALLBACK (on_task_completed), NULL);
  g_object_weak_ref (G_OBJECT (task), on_task_disposed, NULL);

  /* GLib drops its own reference unseen. This one outlasts it, and goes through the wrapper. */
  if (source != NULL)
    g_object_set_data_full (G_OBJECT (task), "tsan-source", g_object_ref (source),
                            (GDestroyNotify) __wrap_g_object_unref);
  return task;
}

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), "tsan-func");

  __tsan_acquire (STARTED (task));
  func (task, source, data, cancellable);

  /* The callback waits for the end of the function, unless cancelling can call it sooner. */
  if (!g_task_get_return_on_cancel (task))
    __tsan_release (RETURNED (task));
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), "tsan-func", func);
  __tsan_release (STARTED (task));
  __real_g_task_run_in_thread (task, run_task);
}

WRAP (void, g_task_return_boolean, GTask *task, gboolean result)
{
  __tsan_release (RETURNED (task));
  __real_g_task_return_boolean (task, result);
}

WRAP (void, g_task_return_pointer, GTask *task, gpointer result, GDestroyNotify destroy)
{
  __tsan_release (RETURNED (task));
  __real_g_task_return_pointer (task, result, destroy);
}

WRAP (void, g_task_return_error, GTask *task, GError *error)
{
  __tsan_release (RETURNED (task));
  __real_g_task_return_error (task, error);
}

/* Accesses that GLib makes on the project's behalf. These wrappers show them to ThreadSanitizer
 * even where it is told to ignore GLib, as in test-task-races.c. */

WRAP (void, g_free, gpointer memory) { free (memory); }

WRAP (gpointer, g_memdup2, gconstpointer memory, gsize size)
{
  return memory != NULL && size > 0 ? memcpy (g_malloc (size), memory, size) : NULL;
}

static GArray *
mark_written (GArray *array)
{
  volatile GArray *header = array;

  header->data = header->data;
  header->len = header->len;
  return array;
}

WRAP (GArray *, g_array_append_vals, GArray *array, gconstpointer values, guint n_values)
{
  return __real_g_array_append_vals (mark_written (array), values, n_values);
}

WRAP (
    GArray *, g_array_insert_vals, GArray *array, guint index, gconstpointer values, guint n_values)
{
  return __real_g_array_insert_vals (mark_written (array), index, values, n_values);
}

WRAP (GArray *, g_array_remove_index, GArray *array, guint index)
{
  return __real_g_array_remove_index (mark_written (array), index);
}

WRAP (GArray *, g_array_set_size, GArray *array, guint length)
{
  return __real_g_array_set_size (mark_written (array), length);
}

WRAP (void, g_ptr_array_add, GPtrArray *array, gpointer item)
{
  mark_written ((GArray *) array); /* the two headers have one layout */
  __real_g_ptr_array_add (array, item);
}
