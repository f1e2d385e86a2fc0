#include "base/ff-source.h"

#include "base/ff-file.h"

#include <glib/gi18n.h>

#define MAX_BYTES ((gsize) FF_SOURCE_MAX_MIB * 1024 * 1024)
#define DOS_END_OF_FILE '\x1a'

G_DEFINE_QUARK (FfInputError, ff_input_error)

/* Returns the number of the last line. */
static guint
normalise_line_ends (GString *text)
{
  char *out = text->str;
  guint line = 1;

  for (const char *in = text->str; *in != '\0'; in++)
    {
      gboolean is_redundant =
          in[0] == '\r' ? in[1] == '\n' : in[0] == DOS_END_OF_FILE && in[1] == '\0';

      if (is_redundant)
        continue;
      *out = *in == '\r' ? '\n' : *in;
      line += *out++ == '\n';
    }

  g_string_truncate (text, out - text->str);
  return line;
}

static gboolean
decode (FfSource *self, GBytes *bytes, GError **error)
{
  gboolean is_text;
  guint last_line;

  self->encoding = ff_encoding_detect (bytes);
  is_text = ff_encoding_decode (&self->encoding, bytes, self->text);
  last_line = normalise_line_ends (self->text);

  if (is_text)
    return TRUE;
  if (g_str_has_prefix (self->text->str, "PK\3\4"))
    return ff_source_refuse (
        self, 1, error,
        _ ("This is a workbook or an archive. Fivefold opens CSV files, which any spreadsheet can save."));
  return ff_source_refuse (
      self, last_line, error,
      _ ("This is not text, or the text is damaged. Fivefold opens CSV files."));
}

FfSource *
ff_source_new (const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (FfSource) self = g_new0 (FfSource, 1);

  self->name = g_strdup (name);
  self->text = g_string_new (NULL);
  self->warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  return decode (self, bytes, error) ? g_steal_pointer (&self) : NULL;
}

FfSource *
ff_source_new_from_stream (const char *name, GInputStream *stream, FfWork *work, GError **error)
{
  g_autoptr (GBytes) bytes =
      ff_file_read_at_most (stream, MAX_BYTES + 1, G_CANCELLABLE (work), error);

  if (bytes == NULL)
    {
      ff_file_reword_error (error, name);
      return NULL;
    }
  if (g_bytes_get_size (bytes) > MAX_BYTES)
    {
      g_set_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED,
                   _ ("%s: The file is over the limit of %d MiB."), name, FF_SOURCE_MAX_MIB);
      return NULL;
    }

  return ff_source_new (name, bytes, error);
}

FfSource *
ff_source_new_from_file (const char *name, GFile *file, FfWork *work, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, G_CANCELLABLE (work), error);

  if (stream == NULL)
    {
      ff_file_reword_error (error, name);
      return NULL;
    }

  return ff_source_new_from_stream (name, G_INPUT_STREAM (stream), work, error);
}

void
ff_source_free (FfSource *self)
{
  g_free (self->name);
  g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

G_GNUC_PRINTF (3, 0)
static char *
locate (const FfSource *self, guint line, const char *format, va_list arguments)
{
  g_autofree char *cause = g_strdup_vprintf (format, arguments);

  return g_strdup_printf ("%s:%u: %s", self->name, line, cause);
}

gboolean
ff_source_refuse (const FfSource *self, guint line, GError **error, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = locate (self, line, format, arguments);
  va_end (arguments);

  g_set_error_literal (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED, message);
  return FALSE;
}

gboolean
ff_source_refuse_format (const FfSource *self, guint line, int format, GError **error)
{
  ff_source_refuse (self, line, error,
                    _ ("This file has format %d, and needs a later version of Fivefold."), format);
  if (error != NULL)
    (*error)->code = FF_INPUT_ERROR_TOO_NEW;
  return FALSE;
}

void
ff_source_warn (FfSource *self, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->warnings, locate (self, line, format, arguments));
  va_end (arguments);
}

GBytes *
ff_source_pack (GString *text, int max_mib, GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  if (g_bytes_get_size (bytes) <= (gsize) max_mib * 1024 * 1024)
    return g_steal_pointer (&bytes);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The file is over the limit of %d MiB."),
               max_mib);
  return NULL;
}
