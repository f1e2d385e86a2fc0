/* Who the two players are, and what they are called. */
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

/* A player who has given no name goes by the colour, and two of one name by both. */
FfGridsNames ff_grids_names_new (const FfPlayer players[2]);

/* For use in a sentence. */
const char *ff_grids_names_get (const FfGridsNames *self, FfGridsPlayer player);

/* Nobody is a person. */
FfGridsStrength ff_grids_names_get_strength (const FfGridsNames *self, FfGridsPlayer player);
