#include "pages/pacman/chase/ff-chase-export.h"

#include "games/pacman/ff-pacman-game.h"
#include "pages/pacman/map/ff-map-export.h"

void
ff_chase_export_async (FfChaseRound *round,
                       FfMap *map,
                       const FfFormat *format,
                       GFile *file,
                       FfWork *work,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (FfChaseRecording) copy =
      ff_chase_recording_copy (ff_chase_round_get_recording (round));
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new_for_recording (copy);
  const FfMapChase chase = { copy, ff_chase_round_get_time (round),
                             ff_chase_round_get_snapshot (round)->player.heading,
                             .shows_route = TRUE };

  if (format->use == FF_FORMAT_IMAGE)
    ff_map_export_async (map, ff_map_frame_make_chase (ff_canvas_get_view (FF_CANVAS (map)), chase),
                         file, work, callback, user_data);
  else
    ff_format_save_async (format, FF_GAME (game), file, NULL, work, callback, user_data);
}
