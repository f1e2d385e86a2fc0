/* A random, symmetrical closed walk on a square lattice, in the eight directions. A generated arena
 * has its fruit along one. The arithmetic is in whole numbers, so every machine gives the same
 * walk. Any thread may use these. */
#pragma once

#include "base/ff-random.h"

/* Metres east and north of the centre. */
typedef struct
{
  int x, y;
} FfOffset;

/* The nodes are centred on the origin. */
typedef struct
{
  FfOffset corner;      /* the north-east node */
  int pitch;            /* the distance between neighbours, which is even */
  gboolean is_mirrored; /* east to west. Otherwise the symmetry is a half turn */
} FfLattice;

typedef struct
{
  int length; /* in metres */
  int n_turns, n_crossings;
} FfLoopShape;

FfOffset ff_lattice_pick_node (const FfLattice *self, FfRandom *random);

/* The image of @point under the symmetry. */
FfOffset ff_lattice_reflect (const FfLattice *self, FfOffset point);

/* Returns the FfOffsets of a loop's nodes, each a neighbour of the next and the last of the first.
 * It comes near the @wanted shape, and spans most of the lattice. It never takes
 * the same step twice and never turns by more than a right angle. */
GArray *
ff_lattice_generate_loop (const FfLattice *self, const FfLoopShape *wanted, FfRandom *random);
