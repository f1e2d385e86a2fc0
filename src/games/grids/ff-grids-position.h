/* The rules of Grids. A position is a plain value that may be copied to any thread. A cell is a
 * dot, and a square is identified by its top left dot. */
#pragma once

#include "base/ff-random.h"
#include "engine/board/ff-position.h"

#define FF_GRIDS_MIN_SIDE 4
#define FF_GRIDS_MAX_SIDE 12
#define FF_GRIDS_MAX_DOTS (FF_GRIDS_MAX_SIDE * FF_GRIDS_MAX_SIDE)
#define FF_GRIDS_CORNERS 4

/* Indices into FfOptions. */
enum
{
  FF_GRIDS_COLUMNS,
  FF_GRIDS_ROWS,
  FF_GRIDS_GAMES,      /* 1, or 2 for a match */
  FF_GRIDS_BOARD_KIND, /* an FfGridsBoardKind */
};

typedef enum
{
  FF_GRIDS_PLAIN,
  FF_GRIDS_DEALT,   /* with holes and neutral dots */
  FF_GRIDS_PROBLEM, /* the end of a game on such a board */
} FfGridsBoardKind;

enum
{
  FF_GRIDS_PICK,
  FF_GRIDS_SWAP, /* begins the second game of a match */
};

/* Who has a dot or a square. Red and Blue are also the colours of their balls. Saves hold these
 * numbers. */
typedef enum
{
  FF_GRIDS_NOBODY,
  FF_GRIDS_RED,
  FF_GRIDS_BLUE,
  FF_GRIDS_NEUTRAL, /* a dot that is taken from the start */
  FF_GRIDS_HOLE,    /* a missing dot. The squares around it are missing too */
} FfGridsPlayer;

typedef struct
{
  int red, blue;
} FfGridsCount;

/* One position covers a whole match. Its score counts the squares that both players have won by
 * its moves. */
typedef struct
{
  FfPosition base;
  int game;             /* from 1 */
  FfGridsCount earlier; /* the squares of the first game, once the second has begun */
  int n_picked;         /* the moves made in this game */
  int n_free;
  FfCell last;
  guint8 dots[FF_GRIDS_MAX_DOTS], squares[FF_GRIDS_MAX_DOTS]; /* of FfGridsPlayer */
} FfGridsPosition;

#define FF_GRIDS_POSITION(position) ((const FfGridsPosition *) (position))

/* Fills in a position that has only its options, with every dot free. */
void ff_grids_set_up (FfGridsPosition *self);

/* Makes the dots and squares, however they were set, the start of a game. */
void ff_grids_begin (FfGridsPosition *self);

FfGridsBoardKind ff_grids_get_board_kind (const FfGridsPosition *self);

/* These return the owner, which is FF_GRIDS_NOBODY off the board. */
FfGridsPlayer ff_grids_get_dot (const FfGridsPosition *self, FfCell dot);
FfGridsPlayer ff_grids_get_square (const FfGridsPosition *self, FfCell square);

/* For building a start position. No square changes hands. */
void ff_grids_set_dot (FfGridsPosition *self, FfCell dot, FfGridsPlayer owner);

/* Each of these is FALSE off the board and in a hole. */
gboolean ff_grids_has_dot (const FfGridsPosition *self, FfCell dot);
gboolean ff_grids_is_free (const FfGridsPosition *self, FfCell dot);
gboolean ff_grids_is_taken (const FfGridsPosition *self, FfCell dot);

/* Whether the board has all four corners of @square. */
gboolean ff_grids_has_square (const FfGridsPosition *self, FfCell square);
int ff_grids_count_taken_corners (const FfGridsPosition *self, FfCell square);

/* Returns one of the free dots, of which there must be some. Deals depend on the choice. */
FfCell ff_grids_choose_free (const FfGridsPosition *self, FfRandom *random);

/* Red begins the first game, and Blue the second. Nobody moves on a full board. */
FfGridsPlayer ff_grids_get_mover (const FfGridsPosition *self);

/* The squares that picking @dot would win. Returns how many; @squares may be NULL. */
int ff_grids_find_wins (const FfGridsPosition *self, FfCell dot, FfCell squares[FF_GRIDS_CORNERS]);

/* The mover takes @dot, which must be free, and wins the squares that it completes. */
void ff_grids_pick (FfGridsPosition *self, FfCell dot);

/* Starts the second game of a match, on the board on which the first began. */
void ff_grids_swap (FfGridsPosition *self);

gboolean ff_grids_awaits_swap (const FfGridsPosition *self);
gboolean ff_grids_is_over (const FfGridsPosition *self);

/* The squares on this board, and those of the whole match. */
FfGridsCount ff_grids_count (const FfGridsPosition *self);
FfGridsCount ff_grids_count_all (const FfGridsPosition *self);

/* Red's squares less Blue's, over the whole match. */
int ff_grids_get_lead (const FfGridsPosition *self);

/* Returns FF_GRIDS_NOBODY for a tie. */
FfGridsPlayer ff_grids_get_leader (FfGridsCount count);
