/* Timetables. The game that is rebuilt from one can be saved, and its plan fits it. */

#include "fuzz.h"

#include "games/pacman/ff-packed-plan.h"
#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-timetable-reader.h"
#include "games/pacman/formats/ff-timetable-rows.h"

static void
check_plan (const FfPlan *plan)
{
  g_autoptr (GVariant) packed = ff_plan_pack (plan);
  g_autoptr (FfPlan) unpacked = ff_plan_unpack (packed, ff_plan_get_scene (plan));

  g_assert_nonnull (unpacked);
}

static GBytes *
rewrite (FfSource *source, GError **error)
{
  g_autoptr (FfGame) game = ff_timetable_read (source, NULL, error);

  if (game == NULL)
    return NULL;

  ff_fuzz_check_save (game);
  if (ff_pacman_game_get_plan (FF_PACMAN_GAME (game)) != NULL)
    check_plan (ff_pacman_game_get_plan (FF_PACMAN_GAME (game)));
  return ff_timetable_tidy (source, error);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite);
  return 0;
}
