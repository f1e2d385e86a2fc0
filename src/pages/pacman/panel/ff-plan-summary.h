/* What the side panel says of a plan: its time, its gain over the greedy, a time that no plan can
 * beat, and a chart with a bar for each pacman and a notch for each meal. */
#pragma once

#include "games/pacman/ff-plan.h"

#include <gtk/gtk.h>

#define FF_TYPE_PLAN_SUMMARY (ff_plan_summary_get_type ())
G_DECLARE_FINAL_TYPE (FfPlanSummary, ff_plan_summary, FF, PLAN_SUMMARY, GtkBox)

/* It hides if @plan is NULL. */
void ff_plan_summary_show (FfPlanSummary *self, FfPlan *plan);
