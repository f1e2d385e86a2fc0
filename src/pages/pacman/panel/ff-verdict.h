/* What the side panel says of a plan: its time, its gain over the greedy, a time that no plan can
 * beat, and a chart with a bar for each pacman and a notch for each meal. */
#pragma once

#include "games/pacman/ff-plan.h"

#include <gtk/gtk.h>

#define FF_TYPE_VERDICT (ff_verdict_get_type ())
G_DECLARE_FINAL_TYPE (FfVerdict, ff_verdict, FF, VERDICT, GtkBox)

/* It hides if @plan is NULL. */
void ff_verdict_show (FfVerdict *self, FfPlan *plan);
