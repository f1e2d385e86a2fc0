#include "base/io/ff-csv-sniffer.h"

#include <string.h>

#define SEPARATORS ",;\t"
#define SEPARATOR_LINE "sep="
#define N_TOP_LINES 1000

/* Quotes can make a row of all the lines below it, and that for each line that is tried. */
#define MAX_BYTES_TRIED ((gsize) 4 * 1024 * 1024)

typedef struct
{
  const FfSource *source;
  FfCsvRowTest test;
  gsize n_bytes_tried;
} Search;

static FfCsvStart
skip_empty_lines (const FfSource *source, FfCsvStart start)
{
  const gsize n_empty = strspn (source->text->str + start.offset, "\n");

  return (FfCsvStart){ start.offset + n_empty, start.line + n_empty, start.separator };
}

FfCsvStart
ff_csv_get_next_line (const FfSource *source, FfCsvStart start)
{
  start.offset += strcspn (source->text->str + start.offset, "\n");
  return skip_empty_lines (source, start);
}

FfCsvStart
ff_csv_get_top (const FfSource *source)
{
  FfCsvStart top = skip_empty_lines (source, (FfCsvStart){ 0, 1, SEPARATORS[0] });
  const char *first = source->text->str + top.offset;
  const char *hint = first + (*first == '"');
  const gsize prefix = strlen (SEPARATOR_LINE);
  const char *rest;

  if (g_ascii_strncasecmp (hint, SEPARATOR_LINE, prefix) != 0 ||
      (!g_ascii_ispunct (hint[prefix]) && hint[prefix] != '\t'))
    return top;

  /* A line with more than padding after the separator is a title. */
  rest = hint + prefix + 1;
  rest += strspn (rest, (const char[]){ hint[prefix], ',', ';', '\t', ' ', '"', '\0' });
  if (*rest != '\n' && *rest != '\0')
    return top;

  top.separator = hint[prefix];
  return ff_csv_get_next_line (source, top);
}

static gboolean
line_passes (Search *search, FfCsvStart start)
{
  g_autoptr (FfCsvReader) reader = ff_csv_reader_new (search->source, start, NULL);
  const FfCsvRow *row = ff_csv_reader_next_lenient (reader);

  search->n_bytes_tried += ff_csv_reader_tell (reader).offset - start.offset;
  return search->test (row);
}

static gboolean
find_separator (Search *search, FfCsvStart *start)
{
  const char candidates[] = { start->separator, SEPARATORS[0], SEPARATORS[1], SEPARATORS[2] };

  for (guint i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      FfCsvStart trial = { start->offset, start->line, candidates[i] };

      if ((i == 0 || trial.separator != start->separator) && line_passes (search, trial))
        {
          *start = trial;
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
ff_csv_find_start (const FfSource *source,
                   FfCsvLineFilter filter,
                   FfCsvRowTest test,
                   FfCsvStart *start)
{
  Search search = { source, test };

  *start = ff_csv_get_top (source);
  for (guint n = 0; (n < N_TOP_LINES || filter != NULL) && start->offset < source->text->len &&
                    search.n_bytes_tried < MAX_BYTES_TRIED;
       n++)
    {
      const char *line = source->text->str + start->offset;
      const gsize length = strcspn (line, "\n");

      if ((n < N_TOP_LINES || filter (line, length)) && find_separator (&search, start))
        return TRUE;
      start->offset += length;
      *start = skip_empty_lines (source, *start);
    }

  return FALSE;
}
