/* The moves of a chase, on an arena where a game can end in three ticks. */

#include "fuzz.h"

#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-moves.h"

static const char GAME[] = "P,0,32.1021,35.203,0,20,2\n"
                           "G,0,32.1031,35.205,0,10,1\n"
                           "F,0,32.10306,35.205,0,1\n"
                           "F,1,32.10215,35.203,0,1\n"
                           "B,0,32.104,35.204,0,32.105,35.206,0,1\n";

static GBytes *
rewrite (FfSource *source, GError **error)
{
  g_autoptr (FfSource) text = ff_fuzz_decode ((const uint8_t *) GAME, sizeof GAME - 1);
  g_autoptr (FfGame) game = ff_pacman_game_read (text, NULL, NULL);
  g_autoptr (FfArena) arena = ff_arena_new (ff_pacman_game_get_scene (FF_PACMAN_GAME (game)), NULL);
  g_autoptr (FfChaseRecording) recording = ff_moves_read (source, arena, error);
  g_autoptr (FfPacmanGame) played =
      recording != NULL ? ff_pacman_game_new_for_recording (recording) : NULL;

  return played != NULL ? ff_moves_write (FF_GAME (played), NULL, NULL, error) : NULL;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite);
  return 0;
}
