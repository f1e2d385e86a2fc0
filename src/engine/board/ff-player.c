#include "engine/board/ff-player.h"

#include "base/ff-text.h"

void
ff_player_set_name (FfPlayerName name, const char *text)
{
  g_autofree char *printable = ff_text_printable (text);
  FfPlayerName shortened;
  const char *trimmed =
      ff_text_trim (g_utf8_strncpy (shortened, ff_text_trim (printable), FF_PLAYER_MAX_NAME));

  if (*trimmed != '\0')
    g_strlcpy (name, trimmed, sizeof shortened);
}

gboolean
ff_player_equal (const FfPlayer *a, const FfPlayer *b)
{
  return a->kind == b->kind && g_str_equal (a->name, b->name);
}

FfPlayer
ff_player_read (FfSaveReader *reader, const FfOption *kinds)
{
  FfPlayer player = { ff_save_reader_read_option (reader, kinds) };

  ff_player_set_name (player.name, ff_save_reader_read_text (reader));
  return player;
}

void
ff_player_write (const FfPlayer *self, const FfOption *kinds, GString *csv)
{
  ff_save_writer_add_option (csv, kinds, self->kind);
  ff_csv_add_text (csv, self->name);
}
