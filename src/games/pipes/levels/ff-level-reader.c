#include "games/pipes/levels/ff-level-reader.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-line-reader.h"

#include <glib/gi18n.h>

typedef struct
{
  const FfSource *source;
  FfLineReader *lines;
  int number; /* of the level */
  GError **error;
} Reader;

G_GNUC_PRINTF (3, 4)
static gboolean
refuse (const Reader *self, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return ff_source_refuse (self->source, line, self->error, _ ("Level %d: %s"), self->number,
                           cause);
}

/* Whether the line is two numbers, even if they are no valid size. */
static gboolean
parse_size (const char *line, double *rows, double *columns)
{
  g_autofree char *first = g_strdup (line);
  char *gap = first;
  const char *second;

  while (*gap != '\0' && !ff_text_is_space (gap))
    gap = g_utf8_next_char (gap);

  second = ff_text_trim (gap);
  *gap = '\0';
  return ff_number_parse (first, rows) && ff_number_parse (second, columns);
}

static gboolean
is_size (const char *line)
{
  double rows, columns;

  return parse_size (line, &rows, &columns);
}

/* Counts the line's pieces, and keeps the first @room of them. Returns the first character that is
 * neither a piece nor a space, or NULL. */
static const char *
parse_row (const char *line, guint8 *pieces, int room, int *n_pieces)
{
  static const char letters[] = FF_PIECE_LETTERS;

  *n_pieces = 0;
  for (; *line != '\0'; line = g_utf8_next_char (line))
    {
      const char *letter = strchr (letters, g_ascii_toupper (*line));

      if (letter == NULL && !ff_text_is_space (line))
        return line;
      if (letter != NULL && *n_pieces < room)
        pieces[*n_pieces] = letter - letters;
      *n_pieces += letter != NULL;
    }

  return NULL;
}

static gboolean
is_row (const char *line)
{
  int n_pieces;

  return parse_row (line, NULL, 0, &n_pieces) == NULL;
}

gboolean
ff_level_set_recognise (const FfSource *source)
{
  g_auto (FfLineReader) lines = FF_LINE_READER_INIT (source);
  const char *first = ff_line_reader_next (&lines);

  /* A size such as "4x8" is wrong, but is surely meant as one. */
  return first != NULL &&
         (is_size (first) || is_row (first) ||
          g_regex_match_simple ("^[0-9]+ *[,;x×] *[0-9]+$", first, G_REGEX_CASELESS, 0));
}

static gboolean
is_side (double number)
{
  return number >= 1 && number <= FF_LEVEL_MAX_SIDE && number == (int) number;
}

static gboolean
refuse_size (const Reader *self, const char *line)
{
  g_autofree char *excerpt = ff_text_excerpt (line);
  const guint at = self->lines->number;

  if (!is_row (line))
    return refuse (
        self, at,
        _ ("“%s” is not a size. It should be the rows and the columns, each from 1 to %d."),
        excerpt, FF_LEVEL_MAX_SIDE);
  if (self->number == 1)
    return refuse (
        self, at,
        _ ("The size line is missing. It gives the rows and the columns, such as “4 8”."));
  return refuse (self, at, _ ("The size line is missing, or level %d has a row too many."),
                 self->number - 1);
}

static gboolean
read_row (const Reader *self, const char *line, guint8 *pieces, int columns)
{
  int n_pieces;
  const char *unknown = parse_row (line, pieces, columns, &n_pieces);

  if (unknown != NULL)
    {
      g_autofree char *shown = ff_text_first_character (unknown);

      return refuse (self, self->lines->number,
                     _ ("Unknown letter “%s” in column %d. The pieces are Y, A, S, B and K."),
                     shown, n_pieces + 1);
    }
  if (n_pieces == columns)
    return TRUE;

  return refuse (self, self->lines->number,
                 n_pieces < columns
                     ? _ ("The row is too short: its length is %d, and should be %d.")
                     : _ ("The row is too long: its length is %d, and should be %d."),
                 n_pieces, columns);
}

static gboolean
read_rows (const Reader *self, FfLevel *level)
{
  guint last = self->lines->number;

  for (int row = 0; row < level->rows; row++)
    {
      const char *line = ff_line_reader_next (self->lines);

      last = line != NULL ? self->lines->number : last;
      if (line == NULL || (!is_row (line) && is_size (line)))
        return refuse (self, last, _ ("The level is cut short: row %d of %d is missing."), row + 1,
                       level->rows);
      if (!read_row (self, line, level->pieces + (gsize) row * level->columns, level->columns))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_level (const Reader *self, const char *line, FfLevel *level)
{
  const guint size_line = self->lines->number;
  double rows, columns;
  const char *problem;

  if (!parse_size (line, &rows, &columns) || !is_side (rows) || !is_side (columns))
    return refuse_size (self, line);

  *level = (FfLevel){ (int) rows, (int) columns };
  if (!read_rows (self, level))
    return FALSE;

  problem = ff_level_check (level);
  return problem == NULL || refuse (self, size_line, "%s", problem);
}

static gboolean
read_levels (const FfSource *source, FfLevelSet *set, FfWork *work, GError **error)
{
  g_auto (FfLineReader) lines = FF_LINE_READER_INIT (source);
  Reader reader = { source, &lines, 1, error };
  const GString *text = source->text;
  const char *line;

  if (text->len > (gsize) FF_LEVEL_SET_MAX_MIB * 1024 * 1024)
    return ff_source_refuse (source, 1, error, _ ("The file is over the limit of %d MiB."),
                             FF_LEVEL_SET_MAX_MIB);

  for (; (line = ff_line_reader_next (&lines)) != NULL; reader.number++)
    {
      FfLevel level;

      if (!read_level (&reader, line, &level) ||
          !ff_work_step (work, lines.rest - text->str, text->len, error))
        return FALSE;
      ff_level_set_add (set, &level);
    }

  return reader.number > 1 || ff_source_refuse (source, 1, error, _ ("The file is empty."));
}

FfLevelSet *
ff_level_set_read (const FfSource *source, FfWork *work, GError **error)
{
  g_autoptr (FfLevelSet) set = ff_level_set_new ();

  return read_levels (source, set, work, error) ? g_steal_pointer (&set) : NULL;
}

GBytes *
ff_level_set_tidy (const FfSource *source, GError **error)
{
  g_autoptr (FfLevelSet) set = ff_level_set_read (source, NULL, error);

  return set != NULL ? ff_level_set_write (set, error) : NULL;
}
