#include "pages/pacman/ff-edit-actions.h"

void
ff_edit_actions_add (FfPage *page, FfMap *map, FfEditor *editor)
{
}
