/* FfStatsRow: a name, a time, and the fruit eaten, score and distance. Its parent widget owns it.
 * Main thread only. */
#pragma once

#include "games/pacman/ff-plan.h"

#include <gtk/gtk.h>

#define FF_TYPE_STATS_ROW (ff_stats_row_get_type ())
G_DECLARE_FINAL_TYPE (FfStatsRow, ff_stats_row, FF, STATS_ROW, GtkGrid)

/* Shows the pacman's icon beside the name. */
void ff_stats_row_set_pacman (FfStatsRow *self, guint pacman);

/* The time reads as a clock if @rules have a start. */
void ff_stats_row_show (FfStatsRow *self,
                        const char *name,
                        const FfPacmanState *state,
                        const FfRouteRules *rules);
