/* Parses positions that were pasted or typed, one to a line. Any thread may call it. */
#pragma once

#include "games/pacman/ff-item.h"

/* Returns at least one fruit, in an array from ff_items_new(). A position has any spelling of
 * ff_coordinates_parse(), or is two cells of a spreadsheet. A name may stand before or after it;
 * without one, the id is NULL. Blank lines and a header are skipped. An error is an FF_INPUT_ERROR,
 * and gives the line and the cause. */
GArray *ff_position_list_parse (const char *text, GError **error);
