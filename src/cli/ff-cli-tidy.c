/* The tidy command: prints a file of any format in its clean form. */

#include "base/ff-text.h"
#include "catalog/ff-formats.h"
#include "cli/ff-cli.h"

#include <unistd.h>

/* An id may hold characters that a terminal would obey. */
static GBytes *
make_fit_for_terminal (GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  GString *shown = g_string_new (NULL);

  for (char *line = text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      g_autofree char *printable = NULL;

      *end = '\0';
      printable = ff_text_printable (line);
      g_string_append_c (g_string_append (shown, printable), '\n');
    }

  return g_string_free_to_bytes (shown);
}

/* The same format as @source, in its clean form. */
static GBytes *
tidy (FfSource *source, GError **error)
{
  const FfFormat *format = ff_format_find_by_content (FF_FORMATS, source);
  GBytes *bytes = ff_format_tidy (format, source, error);

  if (bytes == NULL)
    ff_format_log_error (format, error);
  return bytes;
}

gboolean
ff_cli_tidy (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *path = ff_cli_parse (context, arguments, error);
  g_autoptr (FfSource) source = path != NULL ? ff_cli_read (path, error) : NULL;
  g_autoptr (GBytes) bytes = source != NULL ? tidy (source, error) : NULL;
  g_autoptr (GBytes) shown = NULL;

  if (bytes == NULL)
    return FALSE;

  ff_cli_warn (source);
  shown = isatty (STDOUT_FILENO) ? make_fit_for_terminal (bytes) : g_bytes_ref (bytes);
  return ff_cli_write ("-", shown, error);
}
