#include "games/samegame/ff-same-network.h"

#include "games/samegame/ff-same-position.h"

const FfSameNetwork FF_SAME_NETWORK = {
#include "games/samegame/fitted-network.inc"
};

gboolean
ff_same_network_suits (const FfOptions *options)
{
  return memcmp (options, &FF_SAME_TOURNAMENT, sizeof *options) == 0;
}
