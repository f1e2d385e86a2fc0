#include "games/pacman/formats/points/ff-position-list.h"

#include "base/ff-text.h"
#include "base/io/ff-csv-sniffer.h"
#include "games/pacman/formats/points/ff-csv-points.h"
#include "games/pacman/formats/points/ff-point-fields.h"
#include "geo/ff-coordinates.h"

#include <glib/gi18n.h>
#include <math.h>

#define DIGITS "0123456789"
#define SEPARATORS " ,;"
#define MAX_POSITION_BYTES 200

/* A name such as "31" could also be an angle, so the ways to read a line are ranked. */
typedef enum
{
  RANK_NONE,
  RANK_REFUSED,    /* it has the form of a position, with a wrong value */
  RANK_WHOLE,      /* an angle is in whole degrees, and the name has digits */
  RANK_FRACTIONAL, /* both angles have fractions */
  RANK_ALL_DIGITS, /* the name has no digits, so a wrong value is final */
} Rank;

typedef struct
{
  Rank rank;
  FfGpsLocation location;
  const char *message;
  char *name;
} Reading;

/* Takes @position and @name as the @best reading, if they rank higher. */
static void
consider (Reading *best, const char *position, const char *name)
{
  Reading reading = { RANK_WHOLE };

  if (best->rank == RANK_ALL_DIGITS || !ff_coordinates_has_form (position))
    return;

  reading.message = ff_coordinates_parse (position, &reading.location);
  if (strpbrk (name, DIGITS) == NULL)
    reading.rank = RANK_ALL_DIGITS;
  else if (reading.message != NULL)
    reading.rank = RANK_REFUSED;
  else if (fmod (reading.location.lat, 1) != 0 && fmod (reading.location.lon, 1) != 0)
    reading.rank = RANK_FRACTIONAL;

  if (reading.rank > best->rank)
    {
      g_free (best->name);
      *best = reading;
      best->name = g_strdup (name);
    }
}

/* Without the quotes around it, or the colon after it. */
static char *
copy_name (const char *start, gsize length)
{
  if (length >= 2 && start[0] == '"' && start[length - 1] == '"')
    return g_strndup (start + 1, length - 2);
  return g_strndup (start, length - (length > 0 && start[length - 1] == ':'));
}

/* Tries each place where the line could part in two, with the longest position first. */
static void
consider_line (Reading *best, const char *line)
{
  const gsize length = strlen (line);

  consider (best, line, "");
  for (gsize n = MIN (length, MAX_POSITION_BYTES); n > 0; n--)
    {
      const gsize start = length - n;

      if (n < length && strchr (SEPARATORS, line[n]) != NULL &&
          strchr (SEPARATORS, line[n - 1]) == NULL)
        {
          const char *rest = line + n + strspn (line + n, SEPARATORS);
          g_autofree char *position = g_strndup (line, n);
          g_autofree char *name = copy_name (rest, strlen (rest));

          consider (best, position, name);
        }
      if (start > 0 && strchr (SEPARATORS, line[start - 1]) != NULL &&
          strchr (SEPARATORS, line[start]) == NULL)
        {
          gsize name_length = start;
          g_autofree char *name = NULL;

          while (name_length > 0 && strchr (SEPARATORS, line[name_length - 1]) != NULL)
            name_length--;
          name = copy_name (line, name_length);
          consider (best, line + start, name);
        }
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

/* Two cells come before one, since "47,37" alone is a position too. */
static void
consider_cells (Reading *best, const FfCsvRow *row)
{
  for (guint n_used = 2; n_used > 0 && best->rank < RANK_WHOLE; n_used--)
    for (guint column = 0; column + n_used <= row->n_fields; column++)
      {
        g_autofree char *position =
            n_used == 1 ? g_strdup (row->fields[column])
                        : g_strconcat (row->fields[column], "; ", row->fields[column + 1], NULL);
        const Rank before = best->rank;

        /* Any other cell may hold digits, so the name does not decide. */
        consider (best, position, DIGITS);
        if (best->rank > before)
          {
            g_free (best->name);
            best->name = g_strdup (find_name (row, column, n_used));
          }
      }
}

/* Reads one line, which starts at @start. */
static gboolean
read_line (FfPointList *points, FfCsvStart start, const char *line, GError **error)
{
  const gboolean has_cells = strchr (line, '\t') != NULL;
  g_auto (FfItem) item = FF_ITEM_INIT;
  g_autofree char *message = NULL;
  g_autofree char *excerpt = NULL;
  Reading best = { RANK_NONE };

  if (has_cells)
    {
      g_autoptr (FfCsvReader) csv = ff_csv_reader_new (points->source, start, NULL);

      consider_cells (&best, ff_csv_reader_next_lenient (csv));
    }
  else
    consider_line (&best, line);

  /* Whole degrees beside other digits are more likely a mistyped position. */
  if (best.rank == RANK_NONE || (best.rank == RANK_WHOLE && !has_cells))
    best.message = _ ("That is not a latitude and a longitude.");

  item.location = best.location;
  message = best.message != NULL ? g_strdup (best.message) : ff_point_set_name (&item, best.name);
  g_free (best.name);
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
      if ((!may_be_header || strpbrk (line, DIGITS) != NULL) &&
          !read_line (points, start, line, error))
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
      !(ff_csv_points_recognise (source) ? ff_csv_points_collect (&points, NULL, error)
                                         : read_lines (&points, error)))
    return NULL;

  if (points.items->len > 0)
    return g_steal_pointer (&points.items);

  ff_source_refuse (source, 1, error, "%s", _ ("That is not a latitude and a longitude."));
  return NULL;
}
