#include "pages/pacman/chase/ff-chase-export.h"

#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-kml.h"
#include "pages/pacman/map/ff-map-export.h"

#include <glib/gi18n.h>

/* The recording is copied, because the game may go on while another thread draws it. */
static FfMapFrame
make_still_frame (FfChaseRound *round, FfMap *map)
{
  g_autoptr (FfChaseRecording) copy =
      ff_chase_recording_copy (ff_chase_round_get_recording (round));
  const FfMapChase chase = { copy, ff_chase_round_get_time (round),
                             ff_chase_round_get_snapshot (round)->player.heading,
                             .shows_route = TRUE };

  return ff_map_frame_make_chase (ff_canvas_get_view (FF_CANVAS (map)), chase);
}

void
ff_chase_export_async (FfChaseRound *round,
                       FfMap *map,
                       const FfRequest *request,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  const FfFormat *format = request->format;

  if (format->use == FF_FORMAT_IMAGE)
    ff_map_export_async (map, make_still_frame (round, map), request->file, request->work, callback,
                         user_data);
  else if (format->use == FF_FORMAT_MOVES || format->write == ff_kml_write)
    {
      g_autoptr (FfPacmanGame) game =
          ff_pacman_game_new_for_recording (ff_chase_round_get_recording (round));

      ff_format_save_async (format, FF_GAME (game), request->file, NULL, request->work, callback,
                            user_data);
    }
  else
    g_task_report_new_error (NULL, callback, user_data, NULL, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                             "%s",
                             _ ("A chase has no planned routes. Choose a name that ends in .kml."));
}
