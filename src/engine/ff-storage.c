#include "engine/ff-storage.h"

#include "base/io/ff-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Job;

static GThreadPool *pool;

GFile *
ff_storage_get_file (const char *base, const char *name)
{
  return g_file_new_build_filename (base, "fivefold", name, NULL);
}

static gboolean
prefix_with_path (GFile *file, GError **error)
{
  g_autofree char *path = g_file_get_parse_name (file);

  return ff_file_prefix_error (error, path);
}

/* If this fails then so does the write, which says why. */
static void
make_folder_for (GFile *file)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  g_mkdir_with_parents (folder, 0700);
}

gboolean
ff_storage_write (GFile *file, GBytes *bytes, GError **error)
{
  make_folder_for (file);
  return ff_file_write (file, bytes, error) || prefix_with_path (file, error);
}

gboolean
ff_storage_append (GFile *file, GBytes *bytes, GError **error)
{
  make_folder_for (file);
  return ff_file_append (file, bytes, error) || prefix_with_path (file, error);
}

static FfStorageLock
take_lock (GFile *file, int operation, gboolean *is_busy)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (file), ".lock", NULL);
  int fd, result;

  *is_busy = FALSE;
  make_folder_for (file);
  fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (fd < 0)
    return -1;

  do
    result = flock (fd, operation);
  while (result != 0 && errno == EINTR);
  if (result == 0)
    return fd;

  *is_busy = errno == EWOULDBLOCK;
  close (fd);
  return -1;
}

FfStorageLock
ff_storage_lock (GFile *file)
{
  gboolean is_busy;

  return take_lock (file, LOCK_EX, &is_busy);
}

FfStorageLock
ff_storage_try_lock (GFile *file, gboolean *is_busy)
{
  return take_lock (file, LOCK_EX | LOCK_NB, is_busy);
}

gboolean
ff_storage_is_missing (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

static GFile *
find_free_name (GFile *file)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *path = g_strdup_printf ("%s.damaged-%u", g_file_peek_path (file), n);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_file_new_for_path (path);
    }
}

char *
ff_storage_rename_damaged (GFile *file, const GError *cause, GError **error)
{
  g_autoptr (GFile) renamed = find_free_name (file);
  g_autofree char *path = g_file_get_parse_name (renamed);

  if (g_file_move (file, renamed, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return g_strdup_printf (_ ("%s\nThe file was set aside as %s."), cause->message, path);

  prefix_with_path (file, error);
  return NULL;
}

static void
run_job (gpointer data, gpointer user_data)
{
  g_autofree Job *job = data;
  g_autoptr (GTask) task = job->task;

  job->func (task, g_task_get_source_object (task), g_task_get_task_data (task), NULL);
}

void
ff_storage_run (GTask *task, GTaskThreadFunc func)
{
  Job job = { g_object_ref (task), func };

  if (pool == NULL)
    pool = g_thread_pool_new (run_job, NULL, 1, TRUE, NULL);
  g_thread_pool_push (pool, g_memdup2 (&job, sizeof job), NULL);
}

void
ff_storage_drain (void)
{
  if (pool != NULL)
    g_thread_pool_free (g_steal_pointer (&pool), FALSE, TRUE);
}
