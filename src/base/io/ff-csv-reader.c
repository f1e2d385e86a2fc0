#include "base/io/ff-csv-reader.h"

#include "base/ff-text.h"
#include "base/io/ff-csv-writer.h"

#include <csv.h>
#include <glib/gi18n.h>

#define CHUNK_BYTES ((gsize) 64 * 1024)
#define STRICT_OPTIONS (CSV_STRICT | CSV_STRICT_FINI | LENIENT_OPTIONS)
#define LENIENT_OPTIONS (CSV_APPEND_NULL | CSV_REPALL_NL)
#define MAX_COLUMNS 16384 /* as in spreadsheets */
#define MAX_BUFFER_BYTES ((gsize) 2 * FF_CSV_MAX_FIELD_BYTES)

typedef enum
{
  PROBLEM_NONE,
  PROBLEM_LONG_FIELD,
  PROBLEM_MANY_COLUMNS,
  PROBLEM_OPEN_QUOTE,
  PROBLEM_STRAY_QUOTE,
} Problem;

static const char *const MESSAGES[] = {
  [PROBLEM_LONG_FIELD] = N_ ("The field is over the limit of 4 KiB."),
  [PROBLEM_MANY_COLUMNS] = N_ ("The row is over the limit of 16,384 columns."),
  [PROBLEM_OPEN_QUOTE] = N_ ("A quote opens here and is not closed within 4 KiB."),
  [PROBLEM_STRAY_QUOTE] =
      N_ ("A quote is out of place. Put the whole field in quotes, and double any inside it."),
};

struct _FfCsvReader
{
  const FfSource *source;
  FfWork *work;
  struct csv_parser parser;
  gsize offset;
  guint next_line;
  char separator;

  /* The row that is being read. */
  FfCsvRow row;
  GStringChunk *storage;
  GPtrArray *fields;
  guint column;
  gboolean row_ended;
  Problem problem;
};

static void
on_field (void *data, size_t length, void *user_data)
{
  FfCsvReader *self = user_data;
  char *field = ff_text_trim (data);

  if (self->problem != PROBLEM_NONE)
    return;

  ff_csv_unescape_formulas (field);
  if (strlen (field) > FF_CSV_MAX_FIELD_BYTES)
    self->problem = PROBLEM_LONG_FIELD;
  else if (self->column >= MAX_COLUMNS)
    self->problem = PROBLEM_MANY_COLUMNS;
  else if (*field != '\0')
    {
      while (self->fields->len < self->column)
        g_ptr_array_add (self->fields, (gpointer) "");
      g_ptr_array_add (self->fields, g_string_chunk_insert (self->storage, field));
    }

  if (self->problem == PROBLEM_NONE)
    self->column++;
}

static void
on_row_end (int terminator, void *user_data)
{
  FfCsvReader *self = user_data;

  self->row_ended = TRUE;
}

/* Left alone, libcsv grows a field without limit. */
static void *
realloc_within_limit (void *buffer, size_t size)
{
  return size <= MAX_BUFFER_BYTES ? g_realloc (buffer, size) : NULL;
}

FfCsvReader *
ff_csv_reader_new (const FfSource *source, FfCsvStart start, FfWork *work)
{
  FfCsvReader *self = g_new0 (FfCsvReader, 1);

  self->source = source;
  self->work = work;
  self->offset = start.offset;
  self->next_line = start.line;
  self->separator = start.separator;
  self->storage = g_string_chunk_new (512);
  self->fields = g_ptr_array_new ();

  csv_init (&self->parser, STRICT_OPTIONS);
  csv_set_delim (&self->parser, start.separator);
  csv_set_realloc_func (&self->parser, realloc_within_limit);
  csv_set_free_func (&self->parser, g_free);
  return self;
}

void
ff_csv_reader_free (FfCsvReader *self)
{
  csv_free (&self->parser);
  g_string_chunk_free (self->storage);
  g_ptr_array_unref (self->fields);
  g_free (self);
}

static gboolean
is_at_end (const FfCsvReader *self)
{
  return self->offset == self->source->text->len;
}

/* libcsv does not count lines, so it is given one at a time; and a long one in chunks, so that a
 * problem ends the reading of it. */
static void
parse_chunk (FfCsvReader *self)
{
  const char *chunk = self->source->text->str + self->offset;
  gsize max_length = MIN (CHUNK_BYTES, self->source->text->len - self->offset);
  const char *line_end = memchr (chunk, '\n', max_length);
  gsize length = line_end != NULL ? (gsize) (line_end - chunk) + 1 : max_length;

  if (csv_parse (&self->parser, chunk, length, on_field, on_row_end, self) < length)
    {
      if (self->next_line > self->row.line)
        self->problem = PROBLEM_OPEN_QUOTE;
      else
        self->problem =
            csv_error (&self->parser) == CSV_EPARSE ? PROBLEM_STRAY_QUOTE : PROBLEM_LONG_FIELD;
    }

  self->offset += length;
  self->next_line += line_end != NULL;
}

static void
finish_last_row (FfCsvReader *self)
{
  csv_set_opts (&self->parser, STRICT_OPTIONS);
  if (csv_fini (&self->parser, on_field, on_row_end, self) != 0)
    self->problem = PROBLEM_OPEN_QUOTE;
  self->row_ended = TRUE;
}

static const FfCsvRow *
get_row (FfCsvReader *self)
{
  self->row.n_fields = self->fields->len;
  self->row.fields = (const char *const *) self->fields->pdata;
  return &self->row;
}

static void
parse_row_with (FfCsvReader *self, guchar options)
{
  csv_set_opts (&self->parser, options);
  g_string_chunk_clear (self->storage);
  g_ptr_array_set_size (self->fields, 0);
  self->column = 0;
  self->row_ended = FALSE;
  self->row.line = self->next_line;

  while (!self->row_ended && self->problem == PROBLEM_NONE)
    {
      if (options == LENIENT_OPTIONS && self->next_line > self->row.line)
        self->problem = PROBLEM_STRAY_QUOTE;
      else if (is_at_end (self))
        finish_last_row (self);
      else
        parse_chunk (self);
    }
}

/* Only strict parsing finds an open quote, but it also refuses a typed 5" disk. Such a row gets a
 * second reading, which counts if it ends with its line. */
static void
parse_row (FfCsvReader *self)
{
  gsize offset = self->offset;

  parse_row_with (self, STRICT_OPTIONS);
  if (self->problem != PROBLEM_STRAY_QUOTE)
    return;

  csv_set_opts (&self->parser, 0);
  csv_fini (&self->parser, NULL, NULL, NULL);
  self->problem = PROBLEM_NONE;
  self->offset = offset;
  self->next_line = self->row.line;

  parse_row_with (self, LENIENT_OPTIONS);
  if (self->problem == PROBLEM_OPEN_QUOTE)
    self->problem = PROBLEM_STRAY_QUOTE;
}

gboolean
ff_csv_reader_next (FfCsvReader *self, const FfCsvRow **row, GError **error)
{
  *row = NULL;

  while (*row == NULL && !is_at_end (self))
    {
      if (!ff_work_step (self->work, self->offset, self->source->text->len, error))
        return FALSE;

      parse_row (self);
      if (self->problem != PROBLEM_NONE)
        return ff_source_refuse (self->source, self->row.line, error, _ ("Column %u: %s"),
                                 self->column + 1, _ (MESSAGES[self->problem]));
      if (self->fields->len > 0)
        *row = get_row (self);
    }

  return TRUE;
}

const char *
ff_csv_row_get (const FfCsvRow *row, guint column)
{
  return column < row->n_fields ? row->fields[column] : "";
}

const FfCsvRow *
ff_csv_reader_next_lenient (FfCsvReader *self)
{
  parse_row (self);
  return get_row (self);
}

FfCsvStart
ff_csv_reader_tell (const FfCsvReader *self)
{
  return (FfCsvStart){ self->offset, self->next_line, self->separator };
}
