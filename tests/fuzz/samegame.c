/* SameGame positions as text. */

#include "fuzz.h"

#include "games/samegame/ff-same-text.h"

static GBytes *
rewrite (FfSource *source, GError **error)
{
  g_autoptr (FfGame) game = ff_same_text_read (source, NULL, error);

  if (game == NULL)
    return NULL;

  ff_fuzz_check_save (game);
  return ff_same_text_tidy (source, error);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite);
  return 0;
}
