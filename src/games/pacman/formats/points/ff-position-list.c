#include "games/pacman/formats/points/ff-position-list.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-csv-sniffer.h"
#include "games/pacman/formats/points/ff-csv-points.h"
#include "games/pacman/formats/points/ff-point-fields.h"
#include "geo/ff-coordinates.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DIGITS "0123456789"
#define SEPARATORS " ,;"

/* A name such as "31" could also be an angle, so the ways to read a line are ranked. One that has
 * the form of a position wins even if its values are wrong, so that a slip is reported. */
typedef enum
{
  RANK_NONE,
  RANK_PARTIAL,  /* it has digits left over, but its angles do not look like names */
  RANK_COMPLETE, /* it uses all the digits */
} Rank;

typedef struct
{
  Rank rank;
  char *position, *name;
} Reading;

static void
reading_clear (Reading *self)
{
  g_free (self->position);
  g_free (self->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

/* Whether @position has two decimal marks, degree signs or compass letters. The comma in
 * "31,47.37" is none. */
static gboolean
has_two_marks (const char *position)
{
  guint n_points = 0, n_commas = 0, n_signs = 0;

  for (const char *at = position; *at != '\0'; at++)
    {
      const gboolean is_in_number =
          at > position && g_ascii_isdigit (at[-1]) && g_ascii_isdigit (at[1]);

      n_points += *at == '.';
      n_commas += *at == ',' && is_in_number;
      n_signs += g_ascii_isalpha (*at) || g_str_has_prefix (at, "°");
    }

  return n_points >= 2 || n_commas >= 2 || n_signs >= 2;
}

/* Takes @position and @name as the @best reading, if they rank higher. */
static void
consider (Reading *best, const char *position, const char *name, gboolean has_other_digits)
{
  const Rank rank = !has_other_digits          ? RANK_COMPLETE
                    : has_two_marks (position) ? RANK_PARTIAL
                                               : RANK_NONE;

  if (rank > best->rank && ff_coordinates_has_form (position))
    {
      reading_clear (best);
      *best = (Reading){ rank, g_strdup (position), g_strdup (name) };
    }
}

static gboolean
has_digit (const char *text)
{
  return strpbrk (text, DIGITS) != NULL;
}

/* Without the quotes around it, or the colon after it. */
static char *
copy_name (const char *start, gsize length)
{
  if (length >= 2 && start[0] == '"' && start[length - 1] == '"')
    return g_strndup (start + 1, length - 2);
  return g_strndup (start, length - (length > 0 && start[length - 1] == ':'));
}

/* Returns the length of the separators at @at, if the line may part there. In "31 47,37 8,54" it
 * may not at the commas, which mark decimals. */
static gsize
measure_gap (const char *line, const char *at)
{
  const gboolean is_decimal = *at == ',' && g_ascii_isdigit (at[-1]) && g_ascii_isdigit (at[1]) &&
                              strchr (line, '.') == NULL;

  return is_decimal || strchr (SEPARATORS, at[-1]) != NULL ? 0 : strspn (at, SEPARATORS);
}

static void
consider_parts (
    Reading *best, const char *position, gsize position_length, const char *name, gsize name_length)
{
  g_autofree char *position_copy = g_strndup (position, position_length);
  g_autofree char *name_copy = copy_name (name, name_length);

  consider (best, position_copy, name_copy, has_digit (name_copy));
}

/* As a whole, "31 47,37 8,54" has the form of 31°47' and 37°8.54'. */
static gboolean
is_number_and_position (const char *line)
{
  int length = 0;

  sscanf (line, "%*[0-9] %*[0-9],%*[0-9] %*[0-9],%*[0-9]%n", &length);
  return length > 0 && line[length] == '\0';
}

/* Tries each place where the line could part in two, with the longest position first. */
static void
consider_line (Reading *best, const char *line)
{
  const gsize length = strlen (line);

  if (length > FF_CSV_MAX_FIELD_BYTES)
    return;

  if (!is_number_and_position (line))
    consider (best, line, "", FALSE);

  for (gsize n = 1; n < length && best->rank < RANK_COMPLETE; n++)
    {
      const gsize before = measure_gap (line, line + n),
                  after = measure_gap (line, line + length - n);

      if (after > 0)
        consider_parts (best, line, length - n, line + length - n + after, n - after);
      if (before > 0)
        consider_parts (best, line + n + before, length - n - before, line, n);
    }
}

/* The first cell with text in it, outside the @n_used from @first. */
static const char *
find_name (const FfCsvRow *row, guint first, guint n_used)
{
  for (guint column = 0; column < row->n_fields; column++)
    if ((column < first || column >= first + n_used) && *row->fields[column] != '\0')
      return row->fields[column];

  return "";
}

static void
consider_cells (Reading *best, const FfCsvRow *row)
{
  guint n_with_digits = 0;

  for (guint column = 0; column < row->n_fields; column++)
    n_with_digits += has_digit (row->fields[column]);

  for (guint column = 0; column < row->n_fields; column++)
    {
      const char *cell = row->fields[column];
      g_autofree char *pair = g_strconcat (cell, "; ", ff_csv_row_get (row, column + 1), NULL);

      if (!has_digit (cell))
        continue;

      /* "47,37" is one number. */
      if (!ff_number_parse (cell, &(double){ 0 }))
        consider (best, cell, find_name (row, column, 1), n_with_digits > 1);
      consider (best, pair, find_name (row, column, 2), n_with_digits > 2);
    }
}

/* Reads one line, which starts at @start. */
static gboolean
read_line (FfPointList *points, FfCsvStart start, const char *line, GError **error)
{
  g_auto (FfItem) item = FF_ITEM_INIT;
  g_auto (Reading) best = { RANK_NONE };
  g_autofree char *message = NULL;
  g_autofree char *excerpt = NULL;

  if (strchr (line, '\t') != NULL)
    {
      g_autoptr (FfCsvReader) csv = ff_csv_reader_new (points->source, start, NULL);

      consider_cells (&best, ff_csv_reader_next_lenient (csv));
    }
  else
    consider_line (&best, line);

  message =
      g_strdup (ff_coordinates_parse (best.rank > RANK_NONE ? best.position : "", &item.location));
  if (message == NULL)
    message = ff_point_set_name (&item, best.name);
  if (message == NULL)
    message = ff_point_list_add (points, &item);
  if (message == NULL)
    return TRUE;

  excerpt = ff_text_excerpt (line);
  /* Translators: a line of pasted text, and a sentence that says what is wrong with it */
  return ff_source_refuse (points->source, start.line, error, _ ("“%s”: %s"), excerpt, message);
}

static gboolean
read_lines (FfPointList *points, GError **error)
{
  const FfSource *source = points->source;
  gboolean may_be_header = TRUE;

  for (FfCsvStart start = ff_csv_get_top (source); start.offset < source->text->len;
       start = ff_csv_get_next_line (source, start))
    {
      const char *text = source->text->str + start.offset;
      g_autofree char *copy = g_strndup (text, strcspn (text, "\n"));
      const char *line = ff_text_trim (copy);

      start.separator = '\t';
      if (*line == '\0')
        continue;
      if ((!may_be_header || has_digit (line)) && !read_line (points, start, line, error))
        return FALSE;
      may_be_header = FALSE;
    }

  return TRUE;
}

GArray *
ff_position_list_parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  /* Translators: in place of a file's name, in "NAME:LINE: cause" */
  g_autoptr (FfSource) source = ff_source_new (_ ("Pasted text"), bytes, error);
  g_auto (FfPointList) points = FF_POINT_LIST_INIT (source);

  /* A header that names the columns is obeyed, since it may put the longitude first. */
  if (source == NULL ||
      !(ff_csv_points_recognise (source) ? ff_csv_points_collect (&points, TRUE, NULL, error)
                                         : read_lines (&points, error)))
    return NULL;

  if (points.items->len > 0)
    return g_steal_pointer (&points.items);

  ff_source_refuse (source, 1, error, "%s", _ ("That is not a latitude and a longitude."));
  return NULL;
}
