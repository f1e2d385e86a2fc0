#include "games/samegame/ff-same-text.h"

#include "base/ff-text.h"
#include "base/io/ff-line-reader.h"
#include "games/samegame/ff-same-game.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"

typedef struct
{
  char rows[FF_SAME_MAX_SIDE][FF_SAME_MAX_SIDE + 1];
  int n_rows;
  gboolean uses_digit[10];
  int n_colors;
} Text;

static gboolean
is_only_digits (const char *text)
{
  return text[strspn (text, DIGITS)] == '\0';
}

gboolean
ff_same_text_recognise (const FfSource *source)
{
  g_auto (FfLineReader) lines = FF_LINE_READER_INIT (source);
  const char *first = ff_line_reader_next (&lines);

  return first != NULL && is_only_digits (first);
}

/* Says what is wrong with the row, or returns NULL. */
static char *
add_row (Text *text, const char *row)
{
  gsize length = strspn (row, DIGITS);
  gsize width = text->n_rows > 0 ? strlen (text->rows[0]) : length;

  if (!is_only_digits (row))
    {
      g_autofree char *shown = ff_text_first_character (row + length);

      return g_strdup_printf (_ ("Column %zu: “%s” is not a digit."), length + 1, shown);
    }
  if (length > FF_SAME_MAX_SIDE || text->n_rows == FF_SAME_MAX_SIDE)
    return g_strdup_printf (_ ("The board is over the limit of %d×%d."), FF_SAME_MAX_SIDE,
                            FF_SAME_MAX_SIDE);
  if (length != width)
    return g_strdup_printf (ngettext ("This row has %zu ball, but the first has %zu.",
                                      "This row has %zu balls, but the first has %zu.", length),
                            length, width);

  for (const char *digit = row; *digit != '\0'; digit++)
    {
      text->n_colors += !text->uses_digit[*digit - '0'];
      text->uses_digit[*digit - '0'] = TRUE;
    }
  if (text->n_colors > FF_SAME_MAX_COLORS)
    return g_strdup_printf (_ ("The board is over the limit of %d colours."), FF_SAME_MAX_COLORS);

  g_strlcpy (text->rows[text->n_rows++], row, sizeof text->rows[0]);
  return NULL;
}

static gboolean
parse (const FfSource *source, Text *text, GError **error)
{
  g_auto (FfLineReader) lines = FF_LINE_READER_INIT (source);
  const char *row;

  while ((row = ff_line_reader_next (&lines)) != NULL)
    {
      g_autofree char *problem = add_row (text, row);

      if (problem != NULL)
        return ff_source_refuse (source, lines.number, error, "%s", problem);
    }

  return text->n_rows > 0 || ff_source_refuse (source, 1, error, _ ("The file is empty."));
}

static FfOptions
choose_options (const Text *text)
{
  FfOptions options = FF_SAME_TOURNAMENT;

  options.values[FF_SAME_COLUMNS] = (int) strlen (text->rows[0]);
  options.values[FF_SAME_ROWS] = text->n_rows;
  options.values[FF_SAME_COLORS] = MAX (text->n_colors, FF_SAME_MIN_COLORS);
  if (!ff_options_equal (&options, &FF_SAME_TOURNAMENT))
    {
      options.values[FF_SAME_SCORING] = FF_SAME_SCORING_CLASSIC;
      options.values[FF_SAME_BONUS] = 0;
    }

  return options;
}

/* Any digits may be used. The lowest is the first colour. */
static int
get_color (const Text *text, char digit)
{
  int color = 0;

  for (int i = 0; i <= digit - '0'; i++)
    color += text->uses_digit[i];

  return color;
}

FfGame *
ff_same_text_read (FfSource *source, FfWork *work, GError **error)
{
  FfSamePosition start = { 0 };
  Text text = { 0 };

  if (!parse (source, &text, error))
    return NULL;

  start.base.options = choose_options (&text);
  start.base.columns = start.base.options.values[FF_SAME_COLUMNS];
  start.base.rows = text.n_rows;
  for (int i = 0; i < ff_position_count_cells (&start.base); i++)
    {
      FfCell cell = ff_position_get_cell (&start.base, i);

      start.balls[i] = get_color (&text, text.rows[cell.row][cell.column]);
    }

  return FF_GAME (ff_board_game_new (FF_TYPE_SAME_GAME, &start.base));
}

GBytes *
ff_same_text_tidy (const FfSource *source, GError **error)
{
  Text text = { 0 };
  GString *tidy;

  if (!parse (source, &text, error))
    return NULL;

  tidy = g_string_new (NULL);
  for (int row = 0; row < text.n_rows; row++)
    g_string_append_printf (tidy, "%s\n", text.rows[row]);
  return g_string_free_to_bytes (tidy);
}
