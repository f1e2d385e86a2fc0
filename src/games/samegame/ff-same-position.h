/* The rules of SameGame. A position is a plain value that may be copied to any thread. */
#pragma once

#include "engine/board/ff-position.h"

#define FF_SAME_MAX_SIDE 30
#define FF_SAME_MAX_CELLS (FF_SAME_MAX_SIDE * FF_SAME_MAX_SIDE)
#define FF_SAME_MIN_COLORS 2
#define FF_SAME_MAX_COLORS 6
#define FF_SAME_MAX_BONUS 100000

/* The options. */
enum
{
  FF_SAME_COLUMNS,
  FF_SAME_ROWS,
  FF_SAME_COLORS,
  FF_SAME_SCORING,
  FF_SAME_BONUS,  /* for an empty board */
  FF_SAME_PUZZLE, /* optional: its number */
};

typedef enum
{
  FF_SAME_SCORING_CLASSIC,    /* n² */
  FF_SAME_SCORING_TOURNAMENT, /* (n − 2)² */
} FfSameScoring;

#define FF_SAME_CLASSIC_VALUES 15, 10, 3, FF_SAME_SCORING_CLASSIC, 0
#define FF_SAME_TOURNAMENT_VALUES 15, 15, 5, FF_SAME_SCORING_TOURNAMENT, 1000
#define FF_SAME_CLASSIC ((FfOptions){ { FF_SAME_CLASSIC_VALUES } })
#define FF_SAME_TOURNAMENT ((FfOptions){ { FF_SAME_TOURNAMENT_VALUES } })

typedef struct
{
  FfPosition base;
  guint8 balls[FF_SAME_MAX_CELLS]; /* colours from 1, and 0 for none */
} FfSamePosition;

#define FF_SAME_POSITION(position) ((const FfSamePosition *) (position))

/* The balls of one colour that are joined by their sides. */
typedef struct
{
  int size;
  guint8 has[FF_SAME_MAX_CELLS];
} FfSameGroup;

/* Fills the board from its options and seed. */
void ff_same_deal (FfSamePosition *self);

/* 0 for an empty cell, and for one that is not on the board. */
int ff_same_get_ball (const FfSamePosition *self, FfCell cell);

/* Counts the balls of one @color, or with 0 all of them. */
int ff_same_count_balls (const FfSamePosition *self, int color);

/* A lone ball is a group of one, and an empty cell of none. */
void ff_same_find_group (const FfSamePosition *self, FfCell cell, FfSameGroup *group);

/* Fills @sizes with the size of each cell's group. */
void ff_same_measure_groups (const FfSamePosition *self, int *sizes);

/* The points for removing a group from among @n_balls, with the bonus if it is the last. */
static inline int
ff_same_score_move (const FfOptions *options, int group_size, int n_balls)
{
  const int *values = options->values;
  int n = values[FF_SAME_SCORING] == FF_SAME_SCORING_TOURNAMENT ? group_size - 2 : group_size;

  return n * n + (group_size == n_balls ? values[FF_SAME_BONUS] : 0);
}

/* The points for removing a group of that size from this position. */
int ff_same_get_points (const FfSamePosition *self, int group_size);

/* Removes the group at @cell, which must hold a ball, and closes the gaps. If @origins is not
 * NULL, it gets the former index of each remaining ball. */
void ff_same_remove (FfSamePosition *self, FfCell cell, int *origins);

gboolean ff_same_is_over (const FfSamePosition *self);

/* Whether no ball can fall, and no column can close. */
gboolean ff_same_is_settled (const FfSamePosition *self);
