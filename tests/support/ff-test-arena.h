/* Arenas given in metres. Near latitude and longitude 0, a degree is the same number of metres
 * either way. */
#pragma once

#include "games/pacman/chase/ff-arena.h"

typedef struct
{
  FfKind kind;
  double east, north;
  double a, b; /* speed and radius; a weight; or the east and north of a box's other corner */
  double alt;
} FfTestPiece;

#define PLAYER(...)                                                                                \
  {                                                                                                \
    FF_KIND_PLAYER, __VA_ARGS__                                                                    \
  }
#define PACMAN(...)                                                                                \
  {                                                                                                \
    FF_KIND_PACMAN, __VA_ARGS__                                                                    \
  }
#define GHOST(...)                                                                                 \
  {                                                                                                \
    FF_KIND_GHOST, __VA_ARGS__                                                                     \
  }
#define FRUIT(...)                                                                                 \
  {                                                                                                \
    FF_KIND_FRUIT, __VA_ARGS__                                                                     \
  }
#define BOX(...)                                                                                   \
  {                                                                                                \
    FF_KIND_BOX, __VA_ARGS__                                                                       \
  }
#define PIECES(...)                                                                                \
  (FfTestPiece[]){ __VA_ARGS__ }, sizeof ((FfTestPiece[]){ __VA_ARGS__ }) / sizeof (FfTestPiece)

FfGpsLocation ff_test_at (double east, double north);
FfArena *ff_test_arena_new (const FfTestPiece *pieces, guint n_pieces);

/* A random arena with some of everything, in a square of 300 m. Its ghosts are slower than the
 * player. */
FfArena *ff_test_arena_new_random (guint32 seed);
