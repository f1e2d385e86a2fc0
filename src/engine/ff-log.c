#include "engine/ff-log.h"

#include "base/io/ff-source.h"
#include "engine/ff-storage.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MOST_BYTES ((goffset) 256 * 1024)

GFile *
ff_log_get_file (void)
{
  return ff_storage_get_file (g_get_user_state_dir (), "log.txt");
}

/* If this fails, the log only grows. */
static void
begin_anew_if_long (GFile *log)
{
  g_autoptr (GFile) older = ff_storage_get_file (g_get_user_state_dir (), "log-older.txt");
  GStatBuf status;

  if (g_stat (g_file_peek_path (log), &status) == 0 && status.st_size > MOST_BYTES)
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

  begin_anew_if_long (file);
  return ff_storage_append (file, bytes, error);
}

void
ff_log_refusal (GError *error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *message = NULL;

  if (!ff_input_error_is_refusal (error))
    return;

  if (append (error->message, &fault))
    {
      error->code = FF_INPUT_ERROR_LOGGED;
      return;
    }

  message = g_steal_pointer (&error->message);
  error->message = g_strdup_printf (_ ("%s\nThis is not in the log. %s"), message, fault->message);
}
