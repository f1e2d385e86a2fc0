#include "engine/ff-log.h"

#include "base/io/ff-source.h"
#include "engine/ff-storage.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_BYTES ((goffset) 256 * 1024)

GFile *
ff_log_get_file (void)
{
  return ff_storage_get_file (g_get_user_state_dir (), "log.txt");
}

/* Keeps one older log. If the move fails, the log just grows. */
static void
rotate_if_long (GFile *log)
{
  g_autoptr (GFile) older = ff_storage_get_file (g_get_user_state_dir (), "log-older.txt");
  GStatBuf status;

  if (g_stat (g_file_peek_path (log), &status) == 0 && status.st_size > MAX_BYTES)
    g_file_move (log, older, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL);
}

static gboolean
append (const char *message, GError **error)
{
  g_autoptr (GFile) file = ff_log_get_file ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%FT%T%:z");
  char *line = g_strdup_printf ("%s %s\n", time, message);
  g_autoptr (GBytes) bytes = g_bytes_new_take (line, strlen (line));

  rotate_if_long (file);
  return ff_storage_append (file, bytes, error);
}

void
ff_log_refusal (GError **error)
{
  g_autoptr (GError) log_error = NULL;
  g_autofree char *message = NULL;

  if (error == NULL || !ff_input_error_is_refusal (*error))
    return;

  if (append ((*error)->message, &log_error))
    {
      (*error)->code = FF_INPUT_ERROR_LOGGED;
      return;
    }

  message = g_steal_pointer (&(*error)->message);
  (*error)->message =
      g_strdup_printf (_ ("%s\nThis is not in the log. %s"), message, log_error->message);
}
