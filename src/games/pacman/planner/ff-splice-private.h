#pragma once

#include "games/pacman/planner/ff-splice.h"

#define MOST_PIECES 4
#define MOST_RECIPES 2

/* Where a node is on its route. */
typedef struct
{
  int rank;                  /* 0 for the pacman */
  double arrival, departure; /* in metres */
} Mark;

struct _FfSplicer
{
  FfTours *tours;
  const FfProblem *problem;
  FfRandom *random;
  Mark *marks; /* by node */
  int *order;  /* room for all nodes */
};

/* A stretch of fruit on one route, which runs backwards if @first comes after @last. */
typedef struct
{
  int first, last;
} Piece;

#define NO_PIECE ((Piece){ FF_NO_NODE, FF_NO_NODE })

/* What a route is to become. */
typedef struct
{
  int route;
  Piece pieces[MOST_PIECES];
  int n_pieces;
} Recipe;

/* Fills in a recipe for each route that a random move changes, and returns how many. */
int ff_splicer_choose_move (FfSplicer *self, Recipe recipes[MOST_RECIPES]);
