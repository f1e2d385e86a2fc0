/* What the two players are called. */
#pragma once

#include "engine/ff-player.h"
#include "games/grids/ff-grids-position.h"

#include <gio/gio.h>

typedef struct
{
  FfPlayerName red, blue;
} FfGridsNames;

/* A player who has given no name goes by the colour. */
FfGridsNames ff_grids_names_read (GSettings *settings);

const char *ff_grids_names_get (const FfGridsNames *self, FfGridsPlayer player);
