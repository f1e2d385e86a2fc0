#include "cipher/ff-ascii-reader.h"

#include "base/io/ff-file.h"
#include "base/io/ff-source.h"
#include "cipher/ff-cipher.h"

#include <glib/gi18n.h>

#define CAPACITY ((gsize) 128 * 1024)
#define BLOCK 128 /* bytes checked at once; its line count must fit a guint8 */

#define UTF8_BOM "\xef\xbb\xbf"
#define UTF8_MAX_BYTES 4
#define PARTIAL_CHARACTER ((gunichar) -2)

struct _FfAsciiReader
{
  char *name;
  GInputStream *stream;
  gboolean has_begun;
  guint64 line, column; /* of the first byte that is not yet accepted, from 1 */
  gsize n_accepted;
  gsize n_filled;
  guint8 buffer[CAPACITY + BLOCK + 1]; /* a NUL follows the text, and ends every scan */
};

FfAsciiReader *
ff_ascii_reader_new (const char *name, GInputStream *stream)
{
  FfAsciiReader *self = g_new0 (FfAsciiReader, 1);

  self->name = g_strdup (name);
  self->stream = g_object_ref (stream);
  self->line = self->column = 1;
  return self;
}

void
ff_ascii_reader_free (FfAsciiReader *self)
{
  g_free (self->name);
  g_object_unref (self->stream);
  g_free (self);
}

/* The operators are bitwise so that the compiler can test many bytes in one instruction. */
static inline guint8
is_plain (const guint8 *p)
{
  return ff_cipher_is_letter (p[0]) | (p[0] == '\t') | (p[0] == '\n') |
         ((p[0] == '\r') & (p[1] == '\n'));
}

/* Returns the first byte that is not plain, and adds the line ends before it to @line. */
static const guint8 *
skip_plain (const guint8 *p, guint64 *line)
{
  for (;; p += BLOCK)
    {
      guint8 all_plain = TRUE;
      guint8 n_lines = 0;

      for (int i = 0; i < BLOCK; i++)
        {
          all_plain &= is_plain (p + i);
          n_lines += p[i] == '\n';
        }
      if (!all_plain)
        break;
      *line += n_lines;
    }

  for (; is_plain (p); p++)
    *line += *p == '\n';
  return p;
}

/* The buffer must have a line end somewhere before @p. */
static const guint8 *
find_line_start (const guint8 *p)
{
  while (p[-1] != '\n')
    p--;
  return p;
}

static void
accept_plain (FfAsciiReader *self)
{
  gboolean has_bom = !self->has_begun && g_str_has_prefix ((char *) self->buffer, UTF8_BOM);
  const guint8 *start = self->buffer + (has_bom ? strlen (UTF8_BOM) : 0);
  guint64 first_line = self->line;
  const guint8 *end = skip_plain (start, &self->line);

  if (self->line > first_line)
    self->column = 1 + (end - find_line_start (end));
  else
    self->column += end - start;

  self->n_accepted = end - self->buffer;
  self->has_begun |= self->n_accepted > 0;
}

/* Whether @rest could be the start of a CRLF, a byte order mark or a UTF-8 character that the
 * next read completes. */
static gboolean
is_incomplete (const char *rest, gsize length)
{
  if (rest[0] == '\r' || rest[0] == '\xff' || rest[0] == '\xfe')
    return length == 1;
  return length < UTF8_MAX_BYTES && strlen (rest) == length &&
         g_utf8_get_char_validated (rest, length) == PARTIAL_CHARACTER;
}

static char *
describe_invalid (const char *rest, gboolean is_first)
{
  gunichar c = g_utf8_get_char_validated (rest, -1);

  if (c == '\r')
    return g_strdup (_ ("A carriage return stands alone. Lines must end in LF or CRLF."));
  if (is_first && (g_str_has_prefix (rest, "\xff\xfe") || g_str_has_prefix (rest, "\xfe\xff")))
    return g_strdup (_ ("This is UTF-16 text. Save it as UTF-8 or ASCII."));
  if (c < 0x80 || !g_unichar_validate (c))
    return g_strdup_printf (_ ("The byte 0x%02X is not printable ASCII. Is this a text file?"),
                            (guint8) rest[0]);
  if (!g_unichar_isgraph (c))
    return g_strdup_printf (_ ("The character U+%04X is not printable ASCII."), c);
  return g_strdup_printf (_ ("“%.*s” (U+%04X) is not printable ASCII."),
                          g_unichar_to_utf8 (c, NULL), rest, c);
}

static gboolean
check_rest (FfAsciiReader *self, gboolean is_last, GError **error)
{
  const char *rest = (const char *) self->buffer + self->n_accepted;
  gsize length = self->n_filled - self->n_accepted;
  g_autofree char *message = NULL;

  if (length == 0 || (!is_last && is_incomplete (rest, length)))
    return TRUE;

  message = describe_invalid (rest, self->line == 1 && self->column == 1);
  g_set_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED, _ ("%s:%llu: Column %llu: %s"),
               self->name, (unsigned long long) self->line, (unsigned long long) self->column,
               message);
  return FALSE;
}

/* Moves the bytes that are not yet accepted to the front of the buffer, and reads more after
 * them. */
static gssize
refill (FfAsciiReader *self, GError **error)
{
  gsize n_pending = self->n_filled - self->n_accepted;
  gssize n_read;

  memmove (self->buffer, self->buffer + self->n_accepted, n_pending);
  n_read = g_input_stream_read (self->stream, self->buffer + n_pending, CAPACITY - n_pending, NULL,
                                error);
  if (n_read < 0)
    ff_file_prefix_error (error, self->name);

  self->n_accepted = 0;
  self->n_filled = n_pending + MAX (n_read, 0);
  self->buffer[self->n_filled] = '\0';
  return n_read;
}

guint8 *
ff_ascii_reader_read (FfAsciiReader *self, gsize *length, GError **error)
{
  gssize n_read;

  do
    {
      n_read = refill (self, error);
      if (n_read < 0)
        return NULL;

      accept_plain (self);
      if (!check_rest (self, n_read == 0, error))
        return NULL;
    }
  while (self->n_accepted == 0 && n_read > 0);

  *length = self->n_accepted;
  return self->buffer;
}
