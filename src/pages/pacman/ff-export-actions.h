/* Exporting and printing the routes of the Pacman page. Main thread only. */
#pragma once

#include "pages/pacman/map/ff-map.h"
#include "pages/pacman/state/ff-plan-controller.h"
#include "widgets/ff-page.h"

/* Stands for the whole team where an action takes the index of a pacman. */
#define FF_ALL_PACMEN (-1)

/* Adds "export" (si), which takes the id of a format, and "print" (i) and its key, to @page. The
 * page disables both during a chase. */
void ff_export_actions_add (FfPage *page, FfMap *map, FfPlanController *plan_controller);

/* As FfPageClass.export_async(), for a format of routes and a page that has those actions. It plans
 * first if there is no plan. */
void ff_export_routes_async (FfPage *page,
                             const FfRequest *request,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Returns a menu of every way to export or print the routes of @pacman, or of FF_ALL_PACMEN. */
GMenuModel *ff_export_menu_new (int pacman);
