/* Writes a chase as timed KML. Any thread may call it. */
#pragma once

#include "engine/ff-format.h"
#include "games/pacman/chase/ff-chase-recording.h"

/* The game need not be over. It begins at the start time in @options. */
GBytes *ff_chase_kml_write (const FfChaseRecording *recording,
                            const FfWriteOptions *options,
                            FfWork *work,
                            GError **error);
