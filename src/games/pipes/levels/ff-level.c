#include "games/pipes/levels/ff-level.h"

#include <glib/gi18n.h>

static gboolean
has_piece (const FfLevel *self, FfPiece piece)
{
  return memchr (self->pieces, piece, sizeof self->pieces) != NULL;
}

const char *
ff_level_check (const FfLevel *self)
{
  gboolean has_tap = has_piece (self, FF_PIECE_TAP), has_sink = has_piece (self, FF_PIECE_SINK);

  if (!has_tap)
    return has_sink ? _ ("The level has no tap (B).")
                    : _ ("The level has no tap (B) and no sink (K).");
  return has_sink ? NULL : _ ("The level has no sink (K).");
}

gboolean
ff_level_equal (const FfLevel *a, const FfLevel *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

void
ff_level_write (const FfLevel *self, GString *text)
{
  const guint8 *piece = self->pieces;

  g_string_append_printf (text, "%d %d\n", self->rows, self->columns);
  for (int row = 0; row < self->rows; row++)
    {
      for (int column = 0; column < self->columns; column++)
        g_string_append_c (text, FF_PIECE_LETTERS[*piece++]);
      g_string_append_c (text, '\n');
    }
}

/* FNV-1a, which is quick enough to run for every level that scrolls by. */
int
ff_level_get_fingerprint (const FfLevel *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint64 hash = 0xcbf29ce484222325;

  ff_level_write (self, text);
  for (const char *c = text->str; *c != '\0'; c++)
    hash = (hash ^ *c) * 0x100000001b3;

  return (int) (hash % (FF_LEVEL_MAX_FINGERPRINT + 1));
}
