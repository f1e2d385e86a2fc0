/* FfRandom is a seeded SplitMix64 generator, which gives the same numbers on every machine.
 * Unlike a GRand it is a small plain value, so a position can contain it and undo can restore
 * it. Each thread needs its own copy.
 *
 * Saved games depend on the exact sequence, so it must never change.
 */

#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  guint64 state;
} FfRandom;

/* Returns a generator. Different values of @stream give unrelated sequences for the same @seed. */
FfRandom ff_random_start (guint32 seed, guint32 stream);

/* Returns a number from 0 to @limit - 1. @limit must be positive. */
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

/* A faster ff_random_below() for searches. It multiplies and shifts instead of dividing, so it
 * returns different numbers. */
static inline int
ff_random_pick (FfRandom *self, int limit)
{
  return (int) ((ff_random_next (self) >> 32) * limit >> 32);
}

/* Returns a number that is at least 0 and less than 1. */
static inline double
ff_random_fraction (FfRandom *self)
{
  return (double) (ff_random_next (self) >> 11) * 0x1p-53;
}

/* Returns a number from the exponential distribution with a mean of 1. */
static inline double
ff_random_exponential (FfRandom *self)
{
  return -log (1 - ff_random_fraction (self));
}

/* Parses an unsigned 32-bit decimal number, ignoring white space around it. */
gboolean ff_random_parse_seed (const char *text, guint32 *seed);
