#include "base/io/ff-source.h"

#include "base/io/ff-file.h"

#include <glib/gi18n.h>

#define MAX_BYTES ((gsize) FF_SOURCE_MAX_MIB * 1024 * 1024)
#define DOS_END_OF_FILE '\x1a'
#define MAX_XML_DECLARATION 256 /* bytes */
#define UTF8_BOM "\xef\xbb\xbf"

G_DEFINE_QUARK (FfInputError, ff_input_error)

gboolean
ff_input_error_is_refusal (const GError *error)
{
  return error != NULL && error->domain == FF_INPUT_ERROR && error->code != FF_INPUT_ERROR_TOO_NEW;
}

static void
normalise_line_ends (GString *text)
{
  char *out = text->str;

  for (const char *in = text->str; *in != '\0'; in++)
    {
      gboolean is_redundant =
          in[0] == '\r' ? in[1] == '\n' : in[0] == DOS_END_OF_FILE && in[1] == '\0';

      if (!is_redundant)
        *out++ = *in == '\r' ? '\n' : *in;
    }

  g_string_truncate (text, out - text->str);
}

/* The number of the line that @position is on. */
static guint
find_line (const char *text, const char *position)
{
  guint line = 1;

  for (; text < position; text++)
    line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
  return line;
}

static gboolean
has_prefix (const char *data, gsize length, const char *prefix)
{
  return length >= strlen (prefix) && memcmp (data, prefix, strlen (prefix)) == 0;
}

/* Marks a refusal as one that naming another encoding may cure. Returns FALSE. */
static gboolean
mark_as_encoding_error (GError **error)
{
  if (error != NULL)
    (*error)->code = FF_INPUT_ERROR_ENCODING;
  return FALSE;
}

static gboolean
decode_utf8 (FfSource *self, const char *data, gsize length, GError **error)
{
  const char *nul = memchr (data, '\0', length);
  const char *invalid;
  g_autofree char *repaired = NULL;
  gsize bom_length;

  if (nul != NULL)
    return ff_source_refuse (
               self, find_line (data, nul), error,
               _ ("This is not text, or it is damaged, or it is UTF-16 without a byte order mark. "
                  "Fivefold opens CSV files.")) ||
           mark_as_encoding_error (error);

  if (!g_utf8_validate_len (data, length, &invalid))
    {
      ff_source_warn (self, find_line (data, invalid),
                      _ ("This line is not UTF-8, so some letters show as “�”. To read them, name "
                         "the file’s encoding."));
      self->has_invalid_bytes = self->partly_read = TRUE;
      data = repaired = g_utf8_make_valid (data, (gssize) length);
      length = strlen (repaired);
    }

  bom_length = has_prefix (data, length, UTF8_BOM) ? strlen (UTF8_BOM) : 0;
  g_string_append_len (self->text, data + bom_length, (gssize) (length - bom_length));
  normalise_line_ends (self->text);
  return TRUE;
}

/* The encoding that the start of a file declares, or NULL for UTF-8. A declaration that can be read
 * as ASCII is wrong if it says UTF-16, as those that .NET writes often do. */
static char *
find_declared_encoding (const char *data, gsize length)
{
  g_autofree char *start = NULL;
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (has_prefix (data, length, "\xff\xfe") || (length >= 4 && memcmp (data, "<\0?\0", 4) == 0))
    return g_strdup ("UTF-16LE");
  if (has_prefix (data, length, "\xfe\xff") || (length >= 4 && memcmp (data, "\0<\0?", 4) == 0))
    return g_strdup ("UTF-16BE");

  start = g_strchug (g_strndup (data, MIN (length, MAX_XML_DECLARATION)));
  if (!g_str_has_prefix (start, "<?xml"))
    return NULL;

  regex = g_regex_new ("^[^>]*encoding\\s*=\\s*[\"'](?!utf|unicode|(?:us-)?ascii)([-a-z0-9._]+)",
                       G_REGEX_CASELESS | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  return g_regex_match (regex, start, G_REGEX_MATCH_DEFAULT, &match) ? g_match_info_fetch (match, 1)
                                                                     : NULL;
}

gboolean
ff_source_set_text (FfSource *self, GBytes *bytes, GError **error)
{
  gsize length = g_bytes_get_size (bytes), n_read = 0, n_written = 0;
  const char *data = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *encoding =
      self->encoding != NULL ? g_strdup (self->encoding) : find_declared_encoding (data, length);
  g_autofree char *text = NULL;
  g_autofree char *valid_part = NULL;

  g_string_truncate (self->text, 0);
  if (encoding == NULL)
    return decode_utf8 (self, data, length, error);

  text = g_convert (data, (gssize) length, "UTF-8", encoding, &n_read, &n_written, NULL);
  if (text != NULL && n_read == length)
    return decode_utf8 (self, text, n_written, error);

  /* The valid text before the bad bytes gives their line. */
  valid_part = g_convert (data, (gssize) n_read, "UTF-8", encoding, NULL, &n_written, NULL);
  ff_source_refuse (self, valid_part != NULL ? find_line (valid_part, valid_part + n_written) : 1,
                    error, _ ("This line is not text in the encoding %s."), encoding);
  return mark_as_encoding_error (error);
}

static gboolean
is_archive (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  return has_prefix (data, length, "PK\3\4") && memchr (data, '\0', length) != NULL;
}

static FfSource *
new_from_bytes (const char *name, GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr (FfSource) self = g_new0 (FfSource, 1);

  self->name = g_strdup (name);
  self->text = g_string_new (NULL);
  self->warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->encoding = g_strdup (encoding);

  if (is_archive (bytes))
    self->archive = g_bytes_ref (bytes);
  else if (!ff_source_set_text (self, bytes, error))
    return NULL;
  return g_steal_pointer (&self);
}

FfSource *
ff_source_new (const char *name, GBytes *bytes, GError **error)
{
  return new_from_bytes (name, bytes, NULL, error);
}

FfSource *
ff_source_new_from_stream (
    const char *name, GInputStream *stream, const char *encoding, FfWork *work, GError **error)
{
  g_autoptr (GBytes) bytes =
      ff_file_read_at_most (stream, MAX_BYTES + 1, G_CANCELLABLE (work), error);

  if (bytes == NULL)
    {
      ff_file_prefix_error (error, name);
      return NULL;
    }
  if (g_bytes_get_size (bytes) > MAX_BYTES)
    {
      g_set_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED,
                   _ ("%s: The file is over the limit of %d MiB."), name, FF_SOURCE_MAX_MIB);
      return NULL;
    }

  return new_from_bytes (name, bytes, encoding, error);
}

FfSource *
ff_source_new_from_file (const char *name, GFile *file, FfWork *work, GError **error)
{
  g_autoptr (FfSource) self = ff_source_new_from_file_with_encoding (name, file, NULL, work, error);

  return self != NULL && ff_source_require_text (self, error) ? g_steal_pointer (&self) : NULL;
}

FfSource *
ff_source_new_from_file_with_encoding (
    const char *name, GFile *file, const char *encoding, FfWork *work, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, G_CANCELLABLE (work), error);

  if (stream == NULL)
    {
      ff_file_prefix_error (error, name);
      return NULL;
    }

  return ff_source_new_from_stream (name, G_INPUT_STREAM (stream), encoding, work, error);
}

void
ff_source_free (FfSource *self)
{
  g_free (self->name);
  g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->warnings);
  g_clear_pointer (&self->archive, g_bytes_unref);
  g_free (self->encoding);
  g_free (self);
}

gboolean
ff_source_require_text (const FfSource *self, GError **error)
{
  return self->archive == NULL ||
         ff_source_refuse (
             self, 1, error,
             _ ("This is a workbook or an archive. Fivefold opens CSV files, which any spreadsheet can save."));
}

guint
ff_source_get_line (const FfSource *self, const char *position)
{
  return find_line (self->text->str, position);
}

G_GNUC_PRINTF (3, 0)
static char *
format_message (const FfSource *self, guint line, const char *format, va_list arguments)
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
  message = format_message (self, line, format, arguments);
  va_end (arguments);

  /* The bytes that could not be decoded may be the real cause. Theirs is the first warning. */
  if (self->has_invalid_bytes)
    g_set_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_ENCODING, "%s\n%s", message,
                 (const char *) g_ptr_array_index (self->warnings, 0));
  else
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
  g_ptr_array_add (self->warnings, format_message (self, line, format, arguments));
  va_end (arguments);
}

GBytes *
ff_source_to_bytes (GString *text, int max_mib, GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  if (g_bytes_get_size (bytes) <= (gsize) max_mib * 1024 * 1024)
    return g_steal_pointer (&bytes);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The file is over the limit of %d MiB."),
               max_mib);
  return NULL;
}
