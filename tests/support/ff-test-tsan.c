/* ThreadSanitizer knows only the locks of pthreads, and GLib makes its own. These stand in front of
 * GLib's, and tell it of them. The linker's --wrap gives them their place. */

#include <glib.h>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#else
#define __tsan_acquire(lock)
#define __tsan_release(lock)
#endif

void __real_g_mutex_lock (GMutex *lock);
void __wrap_g_mutex_lock (GMutex *lock);
void __real_g_mutex_unlock (GMutex *lock);
void __wrap_g_mutex_unlock (GMutex *lock);
gpointer __real_g_once_impl (GOnce *once, GThreadFunc func, gpointer data);
gpointer __wrap_g_once_impl (GOnce *once, GThreadFunc func, gpointer data);

void
__wrap_g_mutex_lock (GMutex *lock)
{
  __real_g_mutex_lock (lock);
  __tsan_acquire (lock);
}

void
__wrap_g_mutex_unlock (GMutex *lock)
{
  __tsan_release (lock);
  __real_g_mutex_unlock (lock);
}

typedef struct
{
  GOnce *once;
  GThreadFunc func;
  gpointer data;
} Call;

static gpointer
call_and_release (gpointer data)
{
  const Call *call = data;
  gpointer result = call->func (call->data);

  __tsan_release ((gpointer) &call->once->status);
  return result;
}

gpointer
__wrap_g_once_impl (GOnce *once, GThreadFunc func, gpointer data)
{
  gpointer result = __real_g_once_impl (once, call_and_release, &(Call){ once, func, data });

  __tsan_acquire ((gpointer) &once->status);
  return result;
}
