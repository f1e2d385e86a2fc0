#include "engine/board/ff-save-reader.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-csv-sniffer.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_BYTES ((gsize) FF_SAVE_MAX_MIB * 1024 * 1024)

static const FfOption FLAG = { .words = (const char *[]){ "no", "yes", NULL } };

struct _FfSaveReader
{
  const FfSource *source;
  FfCsvReader *reader;
  GError *error;
  char *name;
  int version;

  const FfCsvRow *row;    /* NULL at the end of the file, and after an error */
  gboolean row_is_unread; /* its keyword has not been matched yet */
  guint line;
  guint column;
};

/* Ignores case, because spreadsheets capitalise words. */
static gboolean
is_word (const char *text, const char *word)
{
  return g_ascii_strcasecmp (text, word) == 0;
}

static gboolean
has_signature (const FfCsvRow *row)
{
  return is_word (ff_csv_row_get (row, 0), FF_SAVE_SIGNATURE);
}

static gboolean
find_start (const FfSource *source, FfCsvStart *start)
{
  FfCsvStart top = ff_csv_get_top (source);

  return ff_csv_find_start (source, NULL, has_signature, start) &&
         strspn (source->text->str + top.offset, " \t\n,;\"") >= start->offset - top.offset;
}

gboolean
ff_save_reader_recognise (const FfSource *source)
{
  FfCsvStart start;

  return find_start (source, &start);
}

void
ff_save_reader_refuse (FfSaveReader *self, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  if (self->error != NULL)
    return;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  ff_source_refuse (self->source, self->line, &self->error, "%s", cause);
  self->row = NULL;
}

gboolean
ff_save_reader_has_failed (FfSaveReader *self)
{
  return self->error != NULL;
}

static void
refuse_field (FfSaveReader *self, const char *text, const char *wanted)
{
  g_autofree char *excerpt = ff_text_excerpt (text);

  if (*text == '\0')
    ff_save_reader_refuse (self, _ ("Column %u is empty, and should be %s."), self->column, wanted);
  else
    ff_save_reader_refuse (self, _ ("Column %u: “%s” should be %s."), self->column, excerpt,
                           wanted);
}

/* Moves to the next row, unless the current one is still unread. Any fields left in the current row
 * must be empty. */
static void
advance (FfSaveReader *self)
{
  if (self->row_is_unread || self->error != NULL)
    return;

  while (self->row != NULL && self->column < self->row->n_fields)
    {
      const char *text = ff_save_reader_read_text (self);

      if (*text != '\0')
        refuse_field (self, text, C_ ("what a field should be", "empty"));
    }

  if (self->error == NULL && ff_csv_reader_next (self->reader, &self->row, &self->error) &&
      self->row != NULL)
    self->line = self->row->line;
  self->column = 0;
  self->row_is_unread = TRUE;
}

FfSaveReader *
ff_save_reader_new (const FfSource *source, FfWork *work)
{
  FfSaveReader *self = g_new0 (FfSaveReader, 1);
  FfCsvStart start;

  if (!find_start (source, &start))
    start = ff_csv_get_top (source);

  self->source = source;
  self->reader = ff_csv_reader_new (source, start, work);
  self->line = 1;

  ff_save_reader_expect_row (self, FF_SAVE_SIGNATURE);
  self->name = g_ascii_strdown (ff_save_reader_read_text (self), -1);
  self->version = (int) ff_save_reader_read_number (self, 1, G_MAXINT);
  if (source->text->len > MAX_BYTES)
    ff_save_reader_refuse (self, _ ("The file is over the limit of %d MiB."), FF_SAVE_MAX_MIB);
  return self;
}

void
ff_save_reader_free (FfSaveReader *self)
{
  ff_csv_reader_free (self->reader);
  g_clear_error (&self->error);
  g_free (self->name);
  g_free (self);
}

const char *
ff_save_reader_get_name (FfSaveReader *self)
{
  return self->name;
}

int
ff_save_reader_check_version (FfSaveReader *self, int latest)
{
  if (self->version > latest)
    {
      g_clear_error (&self->error); /* a later format may have another size limit */
      ff_source_refuse_format (self->source, self->line, self->version, &self->error);
      self->row = NULL;
    }

  return self->version;
}

gboolean
ff_save_reader_try_word (FfSaveReader *self, const char *word)
{
  if (self->row == NULL || !is_word (ff_csv_row_get (self->row, self->column), word))
    return FALSE;

  self->column++;
  return TRUE;
}

gboolean
ff_save_reader_try_row (FfSaveReader *self, const char *keyword)
{
  advance (self);
  self->row_is_unread = !ff_save_reader_try_word (self, keyword);
  return !self->row_is_unread;
}

void
ff_save_reader_expect_row (FfSaveReader *self, const char *keyword)
{
  g_autofree char *quoted = NULL;

  if (ff_save_reader_try_row (self, keyword))
    return;

  quoted = g_strdup_printf (_ ("“%s”"), keyword);
  if (self->row == NULL)
    ff_save_reader_refuse (self, _ ("The file is cut short here: %s should come next."), quoted);
  else
    refuse_field (self, ff_save_reader_read_text (self), quoted);
}

const char *
ff_save_reader_read_text (FfSaveReader *self)
{
  return self->row != NULL ? ff_csv_row_get (self->row, self->column++) : "";
}

/* Accepts 7.00 as 7. Rejects 1.000, which may mean 1 or 1000, and 1.23457E+09, which has lost
 * digits. */
static gboolean
parse_whole (const char *text, double *number)
{
  return strpbrk (text, "eE") == NULL && !ff_number_may_be_grouped (text) &&
         ff_number_parse (text, number) && *number == floor (*number);
}

gint64
ff_save_reader_read_number (FfSaveReader *self, gint64 min, gint64 max)
{
  const char *text = ff_save_reader_read_text (self);
  g_autofree char *wanted = NULL;
  double number;

  if (parse_whole (text, &number) && number >= (double) min && number <= (double) max)
    return (gint64) number;

  wanted =
      g_strdup_printf (_ ("a plain whole number from %.0f to %.0f"), (double) min, (double) max);
  refuse_field (self, text, wanted);
  return min;
}

int
ff_save_reader_read_option (FfSaveReader *self, const FfOption *option)
{
  g_autofree char *words = NULL;
  g_autofree char *wanted = NULL;
  const char *text;

  if (option->words == NULL)
    return (int) ff_save_reader_read_number (self, option->min, option->max);

  text = ff_save_reader_read_text (self);
  for (int i = 0; option->words[i] != NULL; i++)
    if (is_word (text, option->words[i]))
      return i;

  words = g_strjoinv (", ", (char **) option->words);
  wanted = g_strdup_printf (_ ("one of: %s"), words);
  refuse_field (self, text, wanted);
  return 0;
}

FfOptions
ff_save_reader_read_options (FfSaveReader *self, const FfOption *options)
{
  FfOptions taken = { 0 };

  for (int i = 0; options[i].name != NULL; i++)
    if (!options[i].is_optional)
      taken.values[i] = ff_save_reader_read_option (self, &options[i]);

  return taken;
}

void
ff_save_reader_read_optional (FfSaveReader *self, const FfOption *options, FfOptions *values)
{
  for (int i = 0; options[i].name != NULL; i++)
    if (options[i].is_optional && ff_save_reader_try_word (self, options[i].name))
      values->values[i] = ff_save_reader_read_option (self, &options[i]);
}

gboolean
ff_options_use_optional (const FfOptions *values, const FfOption *options)
{
  for (int i = 0; options[i].name != NULL; i++)
    if (options[i].is_optional && values->values[i] != 0)
      return TRUE;

  return FALSE;
}

gboolean
ff_save_reader_read_flag (FfSaveReader *self)
{
  return ff_save_reader_read_option (self, &FLAG);
}

FfCell
ff_save_reader_read_cell (FfSaveReader *self, const FfPosition *position)
{
  int row = (int) ff_save_reader_read_number (self, 1, position->rows);
  int column = (int) ff_save_reader_read_number (self, 1, position->columns);

  return (FfCell){ column - 1, row - 1 };
}

void
ff_save_reader_read_ordinal (FfSaveReader *self, guint expected)
{
  gint64 number = ff_save_reader_read_number (self, 0, G_MAXINT);

  if (number != expected)
    ff_save_reader_refuse (self,
                           _ ("Column %u should be %u: a row is missing, cut or out of order."),
                           self->column, expected);
}

void
ff_save_reader_read_cells (FfSaveReader *self,
                           const FfOption *option,
                           const FfPosition *position,
                           guint8 *cells)
{
  for (int row = 0; row < position->rows; row++)
    {
      ff_save_reader_expect_row (self, option->name);
      ff_save_reader_read_ordinal (self, row + 1);
      for (int column = 0; column < position->columns; column++)
        *cells++ = ff_save_reader_read_option (self, option);
    }
}

gboolean
ff_save_reader_finish (FfSaveReader *self, GError **error)
{
  advance (self);
  if (self->row != NULL)
    ff_save_reader_refuse (self, _ ("This row does not belong here."));

  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (self->error));
  return FALSE;
}
