/* Pacman's CSV. A game that can be played must also give KML that parses. */

#include "fuzz.h"

#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-kml.h"
#include "games/pacman/planner/ff-greedy-planner.h"

#include <libxml/parser.h>

static void
check_kml (FfScene *scene)
{
  g_autoptr (GDateTime) start = g_date_time_new_from_unix_utc (0);
  g_autoptr (FfPlan) plan = ff_greedy_plan (scene, NULL, NULL);
  g_autoptr (FfPacmanGame) planned = plan != NULL ? ff_pacman_game_new_for_plan (plan) : NULL;
  g_autoptr (GBytes) kml =
      plan != NULL
          ? ff_kml_write (FF_GAME (planned), &(FfWriteOptions){ "title", start }, NULL, NULL)
          : NULL;
  xmlDoc *document;

  if (kml == NULL)
    return;

  document =
      xmlReadMemory (g_bytes_get_data (kml, NULL), (int) g_bytes_get_size (kml), NULL, NULL, 0);
  g_assert_nonnull (document);
  xmlFreeDoc (document);
}

static GBytes *
rewrite (FfSource *source, GError **error)
{
  g_autoptr (FfGame) game = ff_pacman_game_read (source, NULL, error);

  if (game == NULL)
    return NULL;

  check_kml (ff_pacman_game_get_scene (FF_PACMAN_GAME (game)));
  return ff_game_write (game, NULL, error);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite);
  return 0;
}
