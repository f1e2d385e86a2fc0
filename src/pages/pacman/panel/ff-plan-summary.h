/* FfPlanSummary: a plan's time, its gain over the greedy plan, the lower bound, and a Gantt chart
 * with a bar for each pacman and a notch for each meal.
 *
 * FfRunStats's template owns it. Main thread only. */
#pragma once

#include "games/pacman/ff-plan.h"

#include <gtk/gtk.h>

#define FF_TYPE_PLAN_SUMMARY (ff_plan_summary_get_type ())
G_DECLARE_FINAL_TYPE (FfPlanSummary, ff_plan_summary, FF, PLAN_SUMMARY, GtkBox)

/* The widget hides if @plan is NULL or takes no time. */
void ff_plan_summary_show (FfPlanSummary *self, FfPlan *plan);
