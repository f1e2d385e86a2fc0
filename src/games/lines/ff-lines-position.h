/* The rules of Lines. A position is a plain value, including its random generator, and may be
 * copied to any thread. */
#pragma once

#include "base/ff-random.h"
#include "engine/board/ff-position.h"

#define FF_LINES_SIDE 9
#define FF_LINES_CELLS (FF_LINES_SIDE * FF_LINES_SIDE)
#define FF_LINES_COMING 3
#define FF_LINES_SHORTEST 5

#define FF_LINES_MAX_COLORS 7

/* Reaching a challenge's goal brings the score up to this, which is more than its balls can score.
 */
#define FF_LINES_GOAL_SCORE 100

/* The options. All but the first are optional. */
enum
{
  FF_LINES_COLORS,
  FF_LINES_MOVES,     /* the limit, which passes count towards */
  FF_LINES_CHALLENGE, /* its number. No new balls arrive in a challenge */
  FF_LINES_GOAL,      /* an FfLinesGoal */
  FF_LINES_TARGET,    /* the number that the goal refers to */
};

typedef enum
{
  FF_LINES_GOAL_NONE,
  FF_LINES_GOAL_LINES,  /* at least so many lines with one move */
  FF_LINES_GOAL_LENGTH, /* a line of at least so many balls */
  FF_LINES_GOAL_COLOR,  /* remove the last ball of that colour */
  FF_LINES_GOAL_CLEAR,  /* remove every ball */
} FfLinesGoal;

#define FF_LINES_CLASSIC ((FfOptions){ { 5 } })
#define FF_LINES_98 ((FfOptions){ { 7 } })
#define FF_LINES_HUNDRED_VALUES 5, 100
#define FF_LINES_HUNDRED ((FfOptions){ { FF_LINES_HUNDRED_VALUES } })

/* The verbs. */
enum
{
  FF_LINES_TRAVEL, /* from one cell to another */
  FF_LINES_PASS,
};

/* The directions in which a line can run. */
static const FfCell FF_LINES_DIRECTIONS[] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

/* Colours from 1, and 0 for none. */
typedef struct
{
  guint8 at[FF_LINES_SIDE][FF_LINES_SIDE]; /* by row, then column */
} FfLinesBalls;

typedef struct
{
  int color;
  FfCell cell; /* FF_NO_CELL while the board has no room for it */
} FfComingBall;

typedef struct
{
  FfPosition base;
  FfLinesBalls balls;
  FfComingBall coming[FF_LINES_COMING];
  FfRandom random;
  int moves_left; /* 0 if there is no limit */
  gboolean has_reached_goal;
} FfLinesPosition;

#define FF_LINES_POSITION(position) ((const FfLinesPosition *) (position))

typedef struct
{
  FfCell first, last;
  int color;
} FfLine;

/* Part of a turn: either lines vanish or, if there are none, new balls arrive. */
typedef struct
{
  FfLine lines[4 * FF_LINES_COMING];
  int n_lines;
  int points;
  FfLinesBalls before, after;
} FfLinesEvent;

/* What happened after the ball moved. The longest case is that balls arrive, lines clear the
 * board, and more balls arrive. */
typedef struct
{
  FfLinesEvent events[3];
  int n_events;
} FfLinesTurn;

static inline gboolean
ff_lines_contains (FfCell cell)
{
  return MIN (cell.column, cell.row) >= 0 && MAX (cell.column, cell.row) < FF_LINES_SIDE;
}

static inline FfCell
ff_lines_get_cell (int index)
{
  return (FfCell){ index % FF_LINES_SIDE, index / FF_LINES_SIDE };
}

static inline int
ff_lines_get_index (FfCell cell)
{
  return cell.row * FF_LINES_SIDE + cell.column;
}

static inline gboolean
ff_lines_is_challenge (const FfOptions *options)
{
  return options->values[FF_LINES_CHALLENGE] > 0;
}

static inline gboolean
ff_lines_is_endless (const FfOptions *options)
{
  return options->values[FF_LINES_MOVES] == 0;
}

/* Both fill in a position that has only its options and seed. The first leaves the board empty. */
void ff_lines_set_up (FfLinesPosition *self);
void ff_lines_deal (FfPosition *position);

/* 0 for an empty cell, and for one that is not on the board. */
int ff_lines_get_ball (const FfLinesBalls *balls, FfCell cell);
int ff_lines_count_free (const FfLinesBalls *balls);
int ff_lines_count_balls (const FfLinesBalls *balls, int color);

gboolean ff_lines_is_over (const FfLinesPosition *self);

/* Whether a challenge's goal was reached, or else all the moves of a limit were survived. */
gboolean ff_lines_is_won (const FfLinesPosition *self);

/* The colour of the ball that is to come at @cell, or 0. */
int ff_lines_get_coming (const FfLinesPosition *self, FfCell cell);

/* Plays a legal move, and records in @turn what happened. */
void ff_lines_play (FfLinesPosition *self, FfMove move, FfLinesTurn *turn);
