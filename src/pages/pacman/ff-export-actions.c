#include "pages/pacman/ff-export-actions.h"

void
ff_export_actions_add (FfPage *page, FfMap *map, FfPlanController *plan_controller)
{
}

GMenuModel *
ff_export_menu_new (int pacman)
{
  return G_MENU_MODEL (g_menu_new ());
}
