/* Writes and reads the moves of a chase: a row "start,LAT,LON", and then a heading for each tick.
 * Numbers are written exactly, so moves replay to the same score. docs/command-line.md lists what
 * is accepted. Any thread may call these. */
#pragma once

#include "engine/ff-format.h"
#include "games/pacman/chase/ff-chase-recording.h"

/* Appends the moves of a game, which need not be over, as rows of CSV with commas. */
void ff_moves_append (GString *text, const FfChaseRecording *recording);

/* Plays a file of moves on @arena. They must last exactly to the end of the game. */
FfChaseRecording *ff_moves_read (FfSource *source, FfArena *arena, GError **error);

/* For the table of formats. Moves mean nothing without their game, so the reader only says so. The
 * writer takes an FfPacmanGame with a recording. */
gboolean ff_moves_recognise (const FfSource *source);
FfGame *ff_moves_refuse_to_open (FfSource *source, FfWork *work, GError **error);
GBytes *ff_moves_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error);
