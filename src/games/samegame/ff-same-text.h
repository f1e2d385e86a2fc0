/* Reads a SameGame position from text: lines of equal length with a digit for each colour, top row
 * first. Any thread may call these. */
#pragma once

#include "engine/ff-game.h"

gboolean ff_same_text_recognise (const FfSource *source);

/* Returns an FfSameGame: under tournament rules if the board is theirs, else scored classically. */
FfGame *ff_same_text_read (FfSource *source, FfWork *work, GError **error);

/* The same digits, with nothing around them. */
GBytes *ff_same_text_tidy (const FfSource *source, GError **error);
