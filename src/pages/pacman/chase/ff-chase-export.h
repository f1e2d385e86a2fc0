/* Exports the game of an open round: as KML, as moves, or as a picture of the map. Call it on the
 * main thread. */
#pragma once

#include "engine/session/ff-session.h"
#include "pages/pacman/chase/ff-chase-round.h"
#include "pages/pacman/map/ff-map.h"

/* As FfPageClass.export_async(). A game under way is exported as far as it has come. */
void ff_chase_export_async (FfChaseRound *round,
                            FfMap *map,
                            const FfRequest *request,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
