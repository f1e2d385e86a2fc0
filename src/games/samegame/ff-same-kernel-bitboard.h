/* A bitboard is a set of cells with one integer for each column, whose lowest bit is the bottom
 * cell. The whole set is one SIMD vector, so a shift moves every cell at once: a flood fill
 * grows a group on all sides in a few instructions, and a feature is a population count. A board
 * is three such sets, one for each bit of a ball's colour.
 *
 * Only the kernels include this. The build defines FF_KERNEL_NAME for them, and FF_KERNEL_SIDE as
 * the side of the largest board. */
#pragma once

#include "games/samegame/ff-same-kernel.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

/* Bitboards */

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
struct _FfSameBitboard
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
static inline FfSameBitCell
find_first (Set set)
{
  int cell = 0;

#pragma GCC unroll 16
  for (int i = N_WORDS - 1; i >= 0; i--)
    cell = ((Words) set)[i] != 0 ? 64 * i + __builtin_ctzll (((Words) set)[i]) : cell;
  return (FfSameBitCell){ cell / FF_KERNEL_SIDE, cell % FF_KERNEL_SIDE };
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

/* Flood fill: returns those of @balls that are connected to @seed_cell. */
static inline Set
find_group (Set balls, FfSameBitCell seed_cell)
{
  Set group = (Set) (get_column_numbers () == seed_cell.column) & (Column) (1U << seed_cell.height),
      fresh;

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
get_color (const FfSameBitboard *board, int color)
{
  const Set *planes = board->planes;

  /* All ones where the colour's digit is 0. */
  return (planes[0] ^ (Column) ((color & 1) - 1)) & (planes[1] ^ (Column) ((color >> 1 & 1) - 1)) &
         (planes[2] ^ (Column) ((color >> 2) - 1));
}

/* Moves */

static inline void
pack (const FfSamePosition *position, FfSameBitboard *board)
{
  *board = (FfSameBitboard){ 0 };
  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    {
      FfCell cell = ff_position_get_cell (&position->base, i);

      for (int plane = 0; plane < N_PLANES; plane++)
        board->planes[plane][cell.column] |= (position->balls[i] >> plane & 1U)
                                             << (position->base.rows - 1 - cell.row);
    }
}

/* Removes the bits of @gone, and lets those above them fall. */
static inline Column
squeeze (guint32 column, guint32 gone)
{
#ifdef __BMI2__
  return _pext_u32 (column, ~gone);
#else
  for (; gone != 0; gone = (gone & (gone - 1)) >> 1)
    {
      const guint32 below = (gone & -gone) - 1;

      column = (column & below) | (column >> 1 & ~below);
    }
  return column;
#endif
}

static inline void
close_column (FfSameBitboard *board, int column)
{
  const Set stays = (Set) (get_column_numbers () < (Column) column);

  for (Set *plane = board->planes; plane < board->planes + N_PLANES; plane++)
    *plane = (*plane & stays) | (move_left (*plane) & ~stays);
}

/* @first is the group's leftmost column. */
static inline void
remove_group (const FfSameBitboard *board, Set group, int first, FfSameBitboard *after)
{
  for (int plane = 0; plane < N_PLANES; plane++)
    after->planes[plane] = board->planes[plane];
  for (int from = first, to = first; from < FF_KERNEL_SIDE && group[from] != 0; from++)
    {
      Column any = 0;

      for (int plane = 0; plane < N_PLANES; plane++)
        any |= after->planes[plane][to] = squeeze (board->planes[plane][from], group[from]);

      if (any != 0)
        to++;
      else
        close_column (after, to);
    }
}

/* @seed_cell must be its group's first cell, as expand() gives it. */
static inline int
play (const FfSameBitboard *board, FfSameBitCell seed_cell, FfSameBitboard *after)
{
  int color = 0;
  Set group;

  for (int plane = 0; plane < N_PLANES; plane++)
    color |= (board->planes[plane][seed_cell.column] >> seed_cell.height & 1) << plane;

  group = find_group (get_color (board, color), seed_cell);
  remove_group (board, group, seed_cell.column, after);
  return count (group);
}

/* Patterns */

/* Returns the balls whose colour matches the same cell of @other, after that is raised by @rise
 * rows. */
static inline Set
match (const FfSameBitboard *board, const FfSameBitboard *other, int rise)
{
  Set balls = { 0 }, differ = { 0 };

  for (int plane = 0; plane < N_PLANES; plane++)
    {
      balls |= board->planes[plane];
      differ |= board->planes[plane] ^
                (rise < 0 ? other->planes[plane] >> -rise : other->planes[plane] << rise);
    }

  return balls & ~differ;
}

/* Returns the balls with one of their colour diagonally adjacent or two cells above or below,
 * which a small fall could pair. */
static inline Set
find_near_pairs (const FfSameBitboard *board, const FfSameBitboard *shifted)
{
  const Set rising = match (board, shifted, 1), sinking = match (board, shifted, -1);
  const Set over = match (board, board, 2);

  return rising | sinking | move_left (rising >> 1 | sinking << 1) | over | over >> 2;
}

static inline guint32
hash_bottom_rows (Set tabu, const FfSameEvaluator *evaluator)
{
  const Words words = (Words) (tabu & (Column) evaluator->hashed_rows);
  guint64 hash = evaluator->salt;

  for (int i = 0; i < N_WORDS; i++)
    hash = ((hash >> 32 | hash << 32) ^ words[i]) * 0x9e3779b97f4a7c15;
  return hash >> 32;
}
