/* The files that Fivefold stores without being asked: scores, autosaves, drafts and the log. They
 * are all read and written on one storage thread, so that no write overtakes another.
 * ff_storage_run() and ff_storage_drain() are for the main thread; any thread may call the rest. */
#pragma once

#include <gio/gio.h>
#include <unistd.h>

/* In Fivefold's folder within @base, such as g_get_user_data_dir(). */
GFile *ff_storage_get_file (const char *base, const char *name);

/* Both make the folder when it is missing. The first writes whole or not at all. */
gboolean ff_storage_write (GFile *file, GBytes *bytes, GError **error);
gboolean ff_storage_append (GFile *file, GBytes *bytes, GError **error);

/* An advisory lock against other instances: a descriptor that holds it until it is closed, or -1.
 * It is on a file of its own, since writing replaces the one that it guards. */
typedef int FfStorageLock;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (FfStorageLock, close, -1)

/* Waits for the lock of @file. Where locks do not work, it gives -1 and the caller goes on without.
 */
FfStorageLock ff_storage_lock (GFile *file);

/* The same without waiting. @is_busy tells whether it failed because another instance has the lock.
 */
FfStorageLock ff_storage_try_lock (GFile *file, gboolean *is_busy);

/* Whether a failure to read only means that nothing has been stored yet. */
gboolean ff_storage_is_missing (const GError *error);

/* Moves a damaged file to a name that is not in use, and returns what to tell the user. */
char *ff_storage_rename_damaged (GFile *file, const GError *cause, GError **error);

/* Like g_task_run_in_thread(), but on the storage thread, in the order of the calls. */
void ff_storage_run (GTask *task, GTaskThreadFunc func);

/* Blocks until every task has run. Call it before the process ends. */
void ff_storage_drain (void);
