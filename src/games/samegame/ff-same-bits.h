/* Sets of cells, for a kernel's eyes only: a number for each column, whose lowest bit is the bottom
 * cell. The whole set is one vector, of FF_KERNEL_SIDE by FF_KERNEL_SIDE bits. */
#pragma once

#include "games/samegame/ff-same-kernel.h"

#if FF_KERNEL_SIDE == 16
typedef guint16 Column;
#define WORDS_BEFORE 4, 0, 1, 2
#define WORDS_AFTER 1, 2, 3, 4
#else
typedef guint32 Column;
#define WORDS_BEFORE 16, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14
#define WORDS_AFTER 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
#endif

#define SET_SIZE (FF_KERNEL_SIDE * FF_KERNEL_SIDE / 8)
#define N_WORDS (SET_SIZE / 8)
#define N_PLANES 3

/* Two views of the same bits. */
typedef Column Set __attribute__ ((vector_size (SET_SIZE), aligned (8)));
typedef guint64 Words __attribute__ ((vector_size (SET_SIZE), aligned (8)));

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

/* Each plane has one binary digit of every ball's colour. */
struct _FfSameBits
{
  Set planes[N_PLANES];
};

static inline Set
move_right (Set set)
{
  Words words = (Words) set, before = __builtin_shufflevector (words, (Words){ 0 }, WORDS_BEFORE);

  return (Set) (words << FF_KERNEL_SIDE | before >> (64 - FF_KERNEL_SIDE));
}

static inline Set
move_left (Set set)
{
  Words words = (Words) set, after = __builtin_shufflevector (words, (Words){ 0 }, WORDS_AFTER);

  return (Set) (words >> FF_KERNEL_SIDE | after << (64 - FF_KERNEL_SIDE));
}

/* The cells that share a side with one of the set. */
static inline Set
get_around (Set set)
{
  return set << 1 | set >> 1 | move_left (set) | move_right (set);
}

/* The cells of the set, and all below them. */
static inline Set
fill_down (Set set)
{
  for (int reach = 1; reach < FF_KERNEL_SIDE; reach *= 2)
    set |= set >> reach;
  return set;
}

static inline gboolean
is_empty (Set set)
{
  guint64 any = 0;

  for (int i = 0; i < N_WORDS; i++)
    any |= ((Words) set)[i];
  return any == 0;
}

static inline int
count (Set set)
{
  int sum = 0;

#pragma GCC unroll 16
  for (int i = 0; i < N_WORDS; i++)
    sum += __builtin_popcountll (((Words) set)[i]);
  return sum;
}

/* The lowest cell in the leftmost column of a set that is not empty. */
static inline FfSameSpot
find_first (Set set)
{
  int cell = 0;

#pragma GCC unroll 16
  for (int i = N_WORDS - 1; i >= 0; i--)
    cell = ((Words) set)[i] != 0 ? 64 * i + __builtin_ctzll (((Words) set)[i]) : cell;
  return (FfSameSpot){ cell / FF_KERNEL_SIDE, cell % FF_KERNEL_SIDE };
}

static inline Set
get_column_numbers (void)
{
  Set numbers = { 0 };

#pragma GCC unroll 32
  for (int i = 0; i < FF_KERNEL_SIDE; i++)
    numbers[i] = i;
  return numbers;
}

/* Those of @balls that are joined to the one at @spot. */
static inline Set
find_group (Set balls, FfSameSpot spot)
{
  Set group = (Set) (get_column_numbers () == spot.column) & (Column) (1U << spot.height), fresh;

  do
    {
      group |= get_around (group) & balls;
      fresh = get_around (group) & balls & ~group;
      group |= fresh;
    }
  while (!is_empty (fresh));

  return group;
}

static inline Set
get_color (const FfSameBits *board, int color)
{
  const Set *planes = board->planes;

  /* All ones where the colour's digit is 0. */
  return (planes[0] ^ (Column) ((color & 1) - 1)) & (planes[1] ^ (Column) ((color >> 1 & 1) - 1)) &
         (planes[2] ^ (Column) ((color >> 2) - 1));
}
