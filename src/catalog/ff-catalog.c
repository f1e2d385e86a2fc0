#include "catalog/ff-catalog.h"

#include "games/grids/ff-grids-game.h"
#include "games/lines/ff-lines-game.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/samegame/ff-same-game.h"

GType
ff_catalog_get_board_game (guint n)
{
  const GType types[] = { FF_TYPE_PIPES_GAME, FF_TYPE_SAME_GAME, FF_TYPE_LINES_GAME,
                          FF_TYPE_GRIDS_GAME };

  return n < G_N_ELEMENTS (types) ? types[n] : G_TYPE_INVALID;
}
