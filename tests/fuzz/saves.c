/* Saved games, by way of the catalogue, and the files that games are resumed from. */

#include "fuzz.h"

#include "catalog/ff-formats.h"
#include "engine/session/ff-resume.h"

static GBytes *
rewrite (FfSource *source, GError **error)
{
  g_autoptr (FfGame) game = NULL;
  GBytes *written;

  if (source->text->str[0] != '[')
    return ff_format_tidy (ff_format_find_by_content (FF_FORMATS, source), source, error);

  game = ff_resume_read (source, FF_TYPE_GAME, FF_FORMATS, error);
  if (game == NULL)
    return NULL;

  written = ff_resume_write (game, error);
  while (ff_game_can_undo (game))
    ff_game_undo (game);
  while (ff_game_can_redo (game))
    ff_game_redo (game);
  return written;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite);
  return 0;
}
