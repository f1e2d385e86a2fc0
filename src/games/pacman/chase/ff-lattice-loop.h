/* A random, symmetrical closed walk on a square lattice, in the eight directions. A generated arena
 * has its fruit along one. The arithmetic is in whole numbers, so every machine gives the same
 * walk. Any thread may use these. */
#pragma once

#include "base/ff-random.h"

/* Metres east and north of the centre. */
typedef struct
{
  int x, y;
} FfVector;

/* The nodes are centred on the origin. */
typedef struct
{
  FfVector corner;      /* the north-east node */
  int pitch;            /* the distance between neighbours, which is even */
  gboolean is_mirrored; /* east to west. Otherwise the symmetry is a half turn */
} FfLattice;

FfVector ff_lattice_pick_node (const FfLattice *self, FfRandom *random);

/* The image of @point under the symmetry. */
FfVector ff_lattice_reflect (const FfLattice *self, FfVector point);

/* Returns the FfVectors of a loop's nodes, each a neighbour of the next and the last of the first.
 * It touches all four sides, and grows toward @length metres. It may cross itself, but never takes
 * the same step twice and never turns by more than a right angle. */
GArray *ff_lattice_generate_loop (const FfLattice *self, int length, FfRandom *random);

static inline int
ff_vector_square_distance (FfVector a, FfVector b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}
