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

/* SplitMix64, by Steele, Lea and Flood. */
static inline guint64
ff_random_next (FfRandom *self)
{
  guint64 bits = self->state += 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

/* For searches: as ff_random_below(), but without its slow division, and so another number. */
static inline int
ff_random_pick (FfRandom *self, int limit)
{
  return (int) ((ff_random_next (self) >> 32) * limit >> 32);
}

/* From 0 to just under 1. */
static inline double
ff_random_fraction (FfRandom *self)
{
  return (double) (ff_random_next (self) >> 11) * 0x1p-53;
}

/* Only the digits of a number that fits. */
gboolean ff_random_parse_seed (const char *text, guint32 *seed);
