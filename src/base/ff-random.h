/* Seeded random numbers that are the same on every machine. Unlike a GRand, the state is a small
 * value, so a position can hold it and undo can put it back.
 *
 * Saved games depend on this very sequence: it must never change.
 */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} FfRandom;

/* One seed has many unrelated streams. */
FfRandom ff_random_start (guint32 seed, guint32 stream);

/* From 0 to @limit - 1. */
int ff_random_below (FfRandom *self, int limit);

/* Only the digits of a number that fits. */
gboolean ff_random_parse_seed (const char *text, guint32 *seed);
