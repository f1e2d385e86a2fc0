/* The display names and strengths of the two players of Grids, Red first. It is a plain value,
 * which is made on the main thread. */
#pragma once

#include "games/grids/ff-grids-game.h"

/* Room for the marks of ff_name_isolate(). */
#define FF_GRIDS_MARKS_SIZE 9

typedef struct
{
  FfGridsStrength strengths[2];
  FfPlayerName plain[2];
  char isolated[2][sizeof (FfPlayerName) + FF_GRIDS_MARKS_SIZE];
} FfGridsNames;

/* A person without a name is called by the colour. If both names are equal, each is prefixed with
 * its colour. */
FfGridsNames ff_grids_names_new (const FfPlayer players[2]);

/* Returns the name with bidirectional isolation marks, for use within a sentence. */
const char *ff_grids_names_get (const FfGridsNames *self, FfGridsPlayer player);
