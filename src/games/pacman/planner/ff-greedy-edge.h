/* The greedy edge heuristic, which makes a path about a sixth longer than the shortest.
 *
 * It takes the edges of the neighbour lists from the shortest up, unless one would give a node a
 * third edge or close a cycle. It then joins the fragments by the nearest-neighbour rule. It
 * ignores obstacles and radii, and takes about linear time. */
#pragma once

#include "games/pacman/planner/ff-problem.h"

/* @fruit lists all the problem's fruit, group by group, and @groups has each node's group, or -1
 * for a pacman. This reorders each group into a path. */
void ff_greedy_edge_sort (const FfProblem *problem, const int *groups, int *fruit);
