/* The files that Fivefold keeps for the user without being asked: scores, and games to resume. */
#pragma once

#include <gio/gio.h>

/* In Fivefold's folder within @base, such as g_get_user_data_dir(). */
GFile *ff_store_get_file (const char *base, const char *name);

/* Both make the folder when it is missing. The first writes whole or not at all. */
gboolean ff_store_write (GFile *file, GBytes *bytes, GError **error);
gboolean ff_store_append (GFile *file, GBytes *bytes, GError **error);

/* Takes an advisory lock on @file, which it makes, and returns the descriptor that holds it until
 * it is closed. On failure returns -1, with G_IO_ERROR_WOULD_BLOCK if another instance has the
 * lock. */
int ff_store_try_lock (GFile *file, GError **error);

/* Whether a failure to read only means that nothing has been kept yet. */
gboolean ff_store_is_missing (const GError *error);

/* Moves a damaged file to a name that is not in use, and returns what to tell the user. */
char *ff_store_set_aside (GFile *file, const GError *damage, GError **error);

/* Like g_task_run_in_thread(), but all on one thread, so that no write overtakes another. */
void ff_store_run (GTask *task, GTaskThreadFunc func);

/* Blocks until all that was asked for is done. For the end of the process. */
void ff_store_drain (void);
