/* Pipes' map.txt. */

#include "fuzz.h"

#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/levels/ff-level-reader.h"

static GBytes *
rewrite (FfSource *source, GError **error)
{
  g_autoptr (FfGame) game = ff_pipes_game_read (source, NULL, error);

  if (game == NULL)
    return NULL;

  ff_fuzz_check_save (game);
  return ff_level_set_tidy (source, error);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite);
  return 0;
}
