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
ff_player_read (FfForm *form, const FfOption *kinds)
{
  FfPlayer player = { ff_form_take_option (form, kinds) };

  ff_player_set_name (player.name, ff_form_take_text (form));
  return player;
}

void
ff_player_write (const FfPlayer *self, const FfOption *kinds, GString *csv)
{
  ff_form_add_option (csv, kinds, self->kind);
  ff_csv_add_text (csv, self->name);
}
