#include "cli/ff-cli.h"

#include "config.h"

#include "base/ff-text.h"
#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gprintf.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

/* From --encoding, or NULL. */
static const char *input_encoding;
static gboolean is_progress_shown;

static gboolean
print_version (const char *option, const char *value, gpointer data, GError **error)
{
  g_print ("fivefold-cli %s\n", FF_VERSION);
  exit (EXIT_SUCCESS);
}

GOptionContext *
ff_cli_new_context (const char *parameters, const char *summary)
{
  static const GOptionEntry entries[] = {
    { "version", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, print_version,
      N_ ("Show the version") },
    G_OPTION_ENTRY_NULL,
  };
  GOptionContext *context = g_option_context_new (parameters);

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return context;
}

GStrv
ff_cli_parse_operands (GOptionContext *context, char **arguments, GError **error)
{
  GStrv operands = NULL;
  const GOptionEntry entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) rest = g_strdupv (arguments);

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &rest, error))
    return NULL;

  return operands != NULL ? operands : g_new0 (char *, 1);
}

static gboolean
set_encoding (const char *option, const char *name, gpointer data, GError **error)
{
  g_autofree char *probe =
      *name != '\0' ? g_convert ("", 0, "UTF-8", name, NULL, NULL, NULL) : NULL;
  g_autofree char *shown = ff_cli_get_display_name (name);

  if (probe == NULL)
    return ff_cli_usage_error (error, _ ("--encoding takes a name such as Windows-1252, not “%s”."),
                               shown);

  input_encoding = g_intern_string (name);
  return TRUE;
}

char *
ff_cli_parse (GOptionContext *context, char **arguments, GError **error)
{
  static const GOptionEntry entries[] = {
    { "encoding", 0, 0, G_OPTION_ARG_CALLBACK, set_encoding,
      N_ ("The file’s encoding, such as Windows-1252 (default: UTF-8)"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = NULL;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  files = ff_cli_parse_operands (context, arguments, error);
  if (files == NULL)
    return NULL;
  if (g_strv_length (files) == 1)
    return g_strdup (files[0]);

  ff_cli_usage_error (
      error, "%s", files[0] == NULL ? _ ("A file is needed.") : _ ("Only one file can be given."));
  return NULL;
}

gboolean
ff_cli_usage_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

void
ff_cli_printerr (const char *format, ...)
{
  va_list arguments;

  /* Not g_printerr(), which in the C locale turns the quotes and the user's text into "?". */
  va_start (arguments, format);
  g_vfprintf (stderr, format, arguments);
  va_end (arguments);
  fputc ('\n', stderr);
}

void
ff_cli_progress_show (double fraction, const char *note)
{
  is_progress_shown = isatty (STDERR_FILENO);
  if (is_progress_shown)
    fprintf (stderr, CLEAR_LINE "%3.0f%%  %s", 100 * fraction, note != NULL ? note : "");
}

void
ff_cli_progress_clear (void)
{
  if (is_progress_shown)
    fputs (CLEAR_LINE, stderr);
  is_progress_shown = FALSE;
}

gboolean
ff_cli_is_standard (const char *path)
{
  /* Under either name, a command must keep its other output away from it. */
  return g_strcmp0 (path, "-") == 0 || g_strcmp0 (path, "/dev/stdout") == 0;
}

char *
ff_cli_get_display_name (const char *path)
{
  g_autofree char *name = g_utf8_make_valid (path, -1);

  return ff_text_printable (name);
}

gboolean
ff_cli_refuse (GError **error, const char *path, const char *cause)
{
  g_autofree char *name = ff_cli_get_display_name (path);

  g_set_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED, "%s:1: %s", name, cause);
  return FALSE;
}

/* GFile takes ".." off the name as text, which after a symbolic link leads to another folder. */
GFile *
ff_cli_new_file (const char *path)
{
  const char *up = g_strrstr (path, "../");
  const char *rest = up != NULL ? up + strlen ("../") : path;
  g_autofree char *start = g_strndup (path, rest - path);
  g_autofree char *folder = realpath (start, NULL);

  return folder != NULL ? g_file_new_build_filename (folder, rest, NULL)
                        : g_file_new_for_path (path);
}

GInputStream *
ff_cli_open (const char *path, GError **error)
{
  g_autofree char *name = ff_cli_get_display_name (path);
  g_autoptr (GFile) file = ff_cli_new_file (path);
  GInputStream *stream = ff_cli_is_standard (path)
                             ? g_unix_input_stream_new (STDIN_FILENO, FALSE)
                             : G_INPUT_STREAM (g_file_read (file, NULL, error));

  if (stream == NULL)
    ff_file_prefix_error (error, name);
  return stream;
}

FfSource *
ff_cli_read (const char *path, GError **error)
{
  g_autofree char *name = ff_cli_get_display_name (path);
  g_autoptr (GInputStream) stream = ff_cli_open (path, error);

  return stream != NULL ? ff_source_new_from_stream (name, stream, input_encoding, NULL, error)
                        : NULL;
}

void
ff_cli_warn (const FfSource *source)
{
  for (guint i = 0; i < source->warnings->len; i++)
    ff_cli_printerr ("%s", (const char *) g_ptr_array_index (source->warnings, i));
}

FfGame *
ff_cli_load (const char *path, GError **error)
{
  g_autoptr (FfSource) source = ff_cli_read (path, error);
  const FfFormat *format = source != NULL ? ff_format_find_by_content (FF_FORMATS, source) : NULL;
  FfGame *game = format != NULL ? ff_format_read (format, source, NULL, error) : NULL;

  if (game != NULL)
    ff_cli_warn (source);
  else if (format != NULL)
    ff_format_log_error (format, error);
  return game;
}

gboolean
ff_cli_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *name = ff_cli_get_display_name (path);
  g_autoptr (GFile) file = ff_cli_is_standard (path) ? NULL : ff_cli_new_file (path);
  g_autoptr (GOutputStream) stream = NULL;

  if (file != NULL)
    return ff_file_write (file, bytes, error) || ff_file_prefix_error (error, name);

  stream = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error) ||
         ff_file_prefix_error (error, _ ("standard output"));
}
