/* Finds the shortest ways round boxes, by A* on the reduced visibility graph of their corners.
 * Edges are found when they are first needed and paths are cached, so each thread needs its own. */
#pragma once

#include "games/pacman/chase/bot/ff-flat-arena.h"

typedef struct _FfVisibilityGraph FfVisibilityGraph;

/* How a path begins. */
typedef struct
{
  enum
  {
    FF_PATH_NONE,
    FF_PATH_STRAIGHT,
    FF_PATH_BENT
  } kind;
  FfPoint first, second; /* the next two corners, or the goal in place of either */
  double length;         /* of the whole path, roughly; infinite if there is none */
} FfPathStart;

/* Both arguments must outlive the graph, which adds its work to @cost. */
FfVisibilityGraph *ff_visibility_graph_new (const FfFlatArena *arena, FfCost *cost);
void ff_visibility_graph_free (FfVisibilityGraph *self);

/* @from must be open. */
FfPathStart ff_visibility_graph_find_path (FfVisibilityGraph *self, FfPoint from, FfPoint to);

/* The exact length of the shortest path, or infinity. It is not cached. Both ends must be open. */
double ff_visibility_graph_measure_path (FfVisibilityGraph *self, FfPoint from, FfPoint to);
