#include "engine/ff-player.h"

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
